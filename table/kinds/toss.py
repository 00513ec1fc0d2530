from dataclasses import dataclass

from rest_framework import serializers

from campaigns.access import ViewerRole
from campaigns.models import Entry
from characters.sections.hexagram.models import Toss
from rules.dice import Throw
from rules.two_sides import hexagrams
from table.kinds import loading
from table.kinds.base import Card, CardSerializer, Common, EntryKind, Line, dice_in_words, line_saying


@dataclass(frozen=True)
class TossCard(Card):
    character: str | None
    character_name: str
    number: int
    dice: Throw
    real_dice: bool

    @property
    def line(self) -> hexagrams.Line:
        """As it fell, whether or not it has turned since."""
        return hexagrams.Line(sum(self.dice))


def toss_card(entry: Entry, role: ViewerRole, common: Common) -> Card:
    toss = entry.toss
    return TossCard(
        **common,
        character=toss.character_id,
        character_name=toss.character_name,
        number=toss.line,
        dice=toss.faces,
        real_dice=toss.real_coins,
    )


class TossSerializer(CardSerializer):
    character = serializers.CharField(allow_null=True)
    character_name = serializers.CharField()
    line = serializers.IntegerField(source="number", help_text="From 1, the bottom.")
    dice = serializers.ListField(child=serializers.IntegerField(), help_text="Heads is 3, and tails 2.")
    real_dice = serializers.BooleanField()


def _line(card: TossCard) -> Line:
    return line_saying(card, f"Line {card.number}: {card.line.name}", dice_in_words(card.dice, coins=True))


KIND = EntryKind(Toss.KIND, TossSerializer, toss_card, loading.related("toss"), _line)
