from collections.abc import Sequence
from dataclasses import dataclass, replace

from django.db.models import prefetch_related_objects
from rest_framework import serializers

from campaigns.access import ViewerRole
from campaigns.models import Entry
from play.models import Message
from play.records import free_roll_from
from play.village.channels import TEAM
from rules.free_dice import FreeRoll
from rules.words import listed, number
from table.kinds.base import Card, CardSerializer, Common, EntryKind, Line
from table.kinds.loading import own_row
from table.own_tables import own_table_of


@dataclass(frozen=True)
class MessageCard(Card):
    speaker: str
    whispered_to: list[str]
    channel: str
    covered: bool
    """A whisper in After Dark, which a neighbour must not read off the screen."""
    free_roll: FreeRoll | None
    removed: bool

    @property
    def tone(self) -> str:
        if self.channel == TEAM and not self.for_gm:
            return "quiet secret"
        return "" if self.public else "quiet"


def message_card(entry: Entry, role: ViewerRole, common: Common) -> Card:
    message = entry.message
    whispered_to = message.whispered_to.split("\n") if message.whispered_to else []
    reads_a_whisper = bool(whispered_to) and not message.channel and role is not ViewerRole.GM
    own_table = own_table_of(entry.campaign) if reads_a_whisper else None
    return MessageCard(
        **common,
        speaker=message.speaker,
        whispered_to=whispered_to,
        channel=message.channel,
        covered=own_table is not None and own_table.covers_whispers,
        free_roll=free_roll_from(message.free_roll) if message.free_roll else None,
        removed=message.removed,
    )


def _load(entries: Sequence[Entry]) -> None:
    own_row(Message)(entries)
    prefetch_related_objects([entry for entry in entries if entry.message.whispered_to], "campaign")


class FallenSerializer(serializers.Serializer):
    written = serializers.CharField()
    faces = serializers.ListField(child=serializers.IntegerField())
    dropped = serializers.ListField(child=serializers.IntegerField(), help_text="Places in `faces`, from 0.")
    value = serializers.IntegerField(help_text="What it adds to the total.")


class FreeRollSerializer(serializers.Serializer):
    expression = serializers.CharField()
    terms = FallenSerializer(many=True)
    total = serializers.IntegerField(allow_null=True, help_text="Null for a coin, and for several results.")
    results = serializers.ListField(child=serializers.IntegerField(), help_text="Of a roll such as 6x4d6. Else empty.")
    is_count = serializers.BooleanField(help_text="Dice were counted, as in 8d10>=8. Those that missed are `dropped`.")
    coin = serializers.CharField(help_text="heads, tails, or empty.")


class MessageSerializer(CardSerializer):
    text = serializers.CharField()
    speaker = serializers.CharField(help_text="The character who spoke, or empty.")
    whispered_to = serializers.ListField(child=serializers.CharField(), help_text="Names. Empty if said to everyone.")
    channel = serializers.CharField(help_text="In After Dark, team or dead. Otherwise empty.")
    free_roll = FreeRollSerializer(allow_null=True, help_text="With one, `text` is its label.")
    removed = serializers.BooleanField()


def _line(card: MessageCard) -> Line:
    heard = f"To {listed(card.whispered_to)}" if card.whispered_to else ""
    said = "A message that the GM removed" if card.removed else card.text
    line = Line(card, card.speaker or card.author, said, remarks=heard, covered=card.covered)
    if not (roll := card.free_roll):
        return replace(line, is_speech=True)
    dice = " ".join(
        f"({number(face)})" if place in term.dropped else number(face)
        for term in roll.terms
        for place, face in enumerate(term.faces)
    )
    what = f"Free roll: {roll.expression}"
    return replace(line, what=what, note=card.text, dice=dice, result=roll.total, outcome=roll.outcome, free_roll=roll)


KIND = EntryKind(Message.KIND, MessageSerializer, message_card, _load, _line)
