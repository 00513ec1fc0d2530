"""The log's cards as JSON."""

from typing import Any

from drf_spectacular.utils import PolymorphicProxySerializer
from rest_framework import serializers

from campaigns.models import Entry
from characters.api.serializers import PartSerializer
from characters.models import Petition
from play.models import Message, Roll, Visibility
from table.projection import Card
from web.api import Strict


class ModifierSerializer(PartSerializer):
    detail = serializers.CharField()


class RulingSerializer(Strict):
    shift = serializers.IntegerField(required=False, min_value=-4, max_value=4, help_text="Upshifts less downshifts.")
    floor = serializers.IntegerField(required=False, allow_null=True, min_value=0, max_value=30)
    cap = serializers.IntegerField(required=False, allow_null=True, min_value=0, max_value=30)


class _CardSerializer(serializers.Serializer):
    id = serializers.CharField()
    kind = serializers.CharField()
    created_at = serializers.DateTimeField()
    author = serializers.CharField(help_text="The name of whoever did it.")
    author_seat = serializers.CharField(allow_null=True, help_text="Null once they have left.")
    by_gm = serializers.BooleanField()
    public = serializers.BooleanField(help_text="Whether everyone at the table sees it now.")


class NoticeSerializer(_CardSerializer):
    text = serializers.CharField()


class RollSerializer(_CardSerializer):
    system = serializers.CharField()
    character = serializers.CharField(allow_null=True)
    character_name = serializers.CharField()
    rolled_for = serializers.CharField(help_text="The player, when a GM rolled in their place.")
    move = serializers.CharField(help_text="Its key, as a request gives it.")
    move_name = serializers.CharField()
    rating = serializers.CharField()
    note = serializers.CharField(source="text")
    visibility = serializers.ChoiceField(Visibility.choices, help_text="As chosen when rolling.")
    dice = serializers.ListField(child=serializers.IntegerField(), allow_null=True, help_text="Null if concealed.")
    real_dice = serializers.BooleanField()
    modifiers = ModifierSerializer(many=True)
    net = serializers.IntegerField(allow_null=True, help_text="The sum of the modifiers, held within −3 to +4.")
    ruling = RulingSerializer(allow_null=True)
    chance = serializers.FloatField(allow_null=True, help_text="Of success, from 0 to 1.")
    extreme = serializers.CharField(help_text="trivial, prohibitive, or empty.")
    result = serializers.IntegerField(allow_null=True, help_text="Null for Fates and Devils, or if hidden from you.")
    outcome = serializers.CharField(allow_null=True, help_text="Null if concealed.")
    outcome_name = serializers.CharField()
    outcome_text = serializers.CharField()
    struck = serializers.BooleanField()
    strike_reason = serializers.CharField()


class MessageSerializer(_CardSerializer):
    text = serializers.CharField()
    speaker = serializers.CharField(help_text="The character who spoke, or empty.")
    whispered_to = serializers.ListField(child=serializers.CharField(), help_text="Names. Empty if said to everyone.")
    removed = serializers.BooleanField()


class PetitionSerializer(_CardSerializer):
    character = serializers.CharField(allow_null=True)
    character_name = serializers.CharField()
    skill = serializers.CharField(allow_null=True, help_text="Null for a proposed skill.")
    rank = serializers.IntegerField(allow_null=True)
    xp = serializers.IntegerField(allow_null=True, help_text="What the rank cost when it was asked for.")
    asked_for = serializers.CharField()
    text = serializers.CharField(help_text="The reason, or the proposed skill's description.")
    state = serializers.ChoiceField(Petition.State.choices)


_BY_KIND: dict[str, Any] = {
    Entry.NOTICE: NoticeSerializer,
    Roll.KIND: RollSerializer,
    Message.KIND: MessageSerializer,
    Petition.KIND: PetitionSerializer,
}


class LogSerializer(serializers.Serializer):
    """Describes a page of the log in the schema."""

    results = PolymorphicProxySerializer(
        component_name="Entry", serializers=_BY_KIND, resource_type_field_name="kind", many=True
    )
    next = serializers.URLField(allow_null=True)


def serialized(card: Card) -> dict[str, Any]:
    return dict(_BY_KIND[card.kind](card).data)
