from dataclasses import dataclass

from rest_framework import serializers

from campaigns.access import ViewerRole
from campaigns.models import Entry
from characters.models import Petition
from table.kinds import loading
from table.kinds.base import Card, CardSerializer, Common, EntryKind, Line, line_saying


@dataclass(frozen=True)
class PetitionCard(Card):
    character: str | None
    character_name: str
    skill: str | None
    rank: int | None
    xp: int | None
    asked_for: str
    trainer: str | None
    trainer_name: str
    state: str

    @property
    def may_answer(self) -> bool:
        return self.state == Petition.State.WAITING and (self.for_gm or self.waits)


def petition_card(entry: Entry, role: ViewerRole, common: Common) -> Card:
    petition = entry.petition
    return PetitionCard(
        **common,
        character=petition.character_id,
        character_name=petition.character_name,
        skill=petition.skill_id,
        rank=petition.rank,
        xp=petition.xp,
        asked_for=petition.asked_for,
        trainer=petition.trainer_id,
        trainer_name=petition.trainer_name,
        state=petition.state,
    )


class PetitionSerializer(CardSerializer):
    character = serializers.CharField(allow_null=True)
    character_name = serializers.CharField()
    skill = serializers.CharField(allow_null=True, help_text="Null for a proposed skill.")
    rank = serializers.IntegerField(allow_null=True)
    xp = serializers.IntegerField(allow_null=True, help_text="What the rank cost when it was asked for.")
    asked_for = serializers.CharField()
    text = serializers.CharField(help_text="The reason, or the proposed skill's description.")
    trainer = serializers.CharField(allow_null=True, help_text="The character who is asked to teach it.")
    trainer_name = serializers.CharField()
    state = serializers.ChoiceField(Petition.State.choices)


def _line(card: PetitionCard) -> Line:
    return line_saying(card, f"Asks for {card.asked_for} ({card.state})", card.text)


KIND = EntryKind(
    Petition.KIND, PetitionSerializer, petition_card, loading.own_row(Petition), _line, lambda card: [card.trainer_name]
)
