"""Which serializer each kind of log entry takes."""

from typing import Any

from drf_spectacular.utils import PolymorphicProxySerializer
from rest_framework import serializers

from campaigns.models import Entry
from characters.models import Arrival, Petition
from characters.sections.grid.models import REFLECTION
from characters.sections.hexagram.models import Toss
from play.access import PAUSE
from play.models import Ask, Fight, Finding, Flip, Game, Message, Morning, Period, Roll, Vote
from table.api import cards
from table.api.village import cards as village
from table.projection.cards import Card

_BY_KIND: dict[str, Any] = {
    Entry.NOTICE: cards.NoticeSerializer,
    Roll.KIND: cards.RollSerializer,
    Message.KIND: cards.MessageSerializer,
    Petition.KIND: cards.PetitionSerializer,
    Ask.KIND: cards.AskSerializer,
    Flip.KIND: cards.FlipSerializer,
    Finding.TELLING: cards.TellingSerializer,
    Period.DIVIDER: cards.DividerSerializer,
    PAUSE: cards.PauseSerializer,
    REFLECTION: cards.ReflectionSerializer,
    Arrival.KIND: cards.ArrivalSerializer,
    Toss.KIND: cards.TossSerializer,
    Fight.KIND: village.FightSerializer,
    Vote.KIND: village.VoteSerializer,
    Game.NIGHTFALL: village.NightfallSerializer,
    Morning.KIND: village.MorningSerializer,
    Game.NEWS: village.NightNewsSerializer,
    Game.ENDING: village.EndingSerializer,
}


class LogSerializer(serializers.Serializer):
    """Describes a page of the log in the schema."""

    results = PolymorphicProxySerializer(
        component_name="Entry", serializers=_BY_KIND, resource_type_field_name="kind", many=True
    )
    next = serializers.URLField(allow_null=True)


def serialized(card: Card) -> dict[str, Any]:
    return dict(_BY_KIND[card.kind](card).data)
