from dataclasses import dataclass

from campaigns.access import Role
from campaigns.models import Entry
from rules.dice import Throw
from rules.two_sides.hexagrams import Line
from table.projection.cards import Card, Common


@dataclass(frozen=True)
class TossCard(Card):
    character: str | None
    character_name: str
    number: int
    dice: Throw
    real_dice: bool

    @property
    def line(self) -> Line:
        """As it fell, whether or not it has turned since."""
        return Line(sum(self.dice))


def toss_card(entry: Entry, role: Role, common: Common) -> Card:
    toss = entry.toss
    return TossCard(
        **common,
        character=toss.character_id,
        character_name=toss.character_name,
        number=toss.line,
        dice=toss.faces,
        real_dice=toss.real_coins,
    )
