"""The traditional casting of a hexagram."""

import unicodedata
from dataclasses import dataclass

from rules.dice import Dice, Throw, coin

HEADS, TAILS = 3, 2
COINS, LINES = 3, 6
OLD_YIN, YOUNG_YANG, YOUNG_YIN, OLD_YANG = 6, 7, 8, 9

# Bottom first, with 1 for a solid line.
TRIGRAMS = {
    "111": "Heaven",
    "100": "Thunder",
    "010": "Water",
    "001": "Mountain",
    "000": "Earth",
    "011": "Wind",
    "101": "Fire",
    "110": "Lake",
}
# A row for each lower trigram and a column for each upper, both in the order above.
_KING_WEN = (
    (1, 34, 5, 26, 11, 9, 14, 43),
    (25, 51, 3, 27, 24, 42, 21, 17),
    (6, 40, 29, 4, 7, 59, 64, 47),
    (33, 62, 39, 52, 15, 53, 56, 31),
    (12, 16, 8, 23, 2, 20, 35, 45),
    (44, 32, 48, 18, 46, 57, 50, 28),
    (13, 55, 63, 22, 36, 37, 30, 49),
    (10, 54, 60, 41, 19, 61, 38, 58),
)
_BEFORE_THE_FIRST = 0x4DBF
_SMALL_WORDS = ("at", "the", "of", "to", "on")


def toss(dice: Dice, count: int = COINS) -> Throw:
    return tuple(HEADS if coin(dice) else TAILS for _ in range(count))


@dataclass(frozen=True)
class Line:
    sum: int
    turned: bool = False

    @property
    def solid(self) -> bool:
        return (self.sum in (YOUNG_YANG, OLD_YANG)) != self.turned

    @property
    def changing(self) -> bool:
        return self.sum in (OLD_YIN, OLD_YANG) and not self.turned

    @property
    def becomes_solid(self) -> bool:
        return self.solid != self.changing

    @property
    def name(self) -> str:
        return f"{'old' if self.changing else 'young'} {'yang' if self.solid else 'yin'}"


def trigram(solid: tuple[bool, ...]) -> str:
    return TRIGRAMS["".join(str(int(line)) for line in solid)]


@dataclass(frozen=True)
class Hexagram:
    solid: tuple[bool, ...]
    """Bottom first."""

    @property
    def lower(self) -> str:
        return trigram(self.solid[:3])

    @property
    def upper(self) -> str:
        return trigram(self.solid[3:])

    @property
    def number(self) -> int:
        order = list(TRIGRAMS.values())
        return _KING_WEN[order.index(self.lower)][order.index(self.upper)]

    @property
    def name(self) -> str:
        first, *rest = unicodedata.name(chr(_BEFORE_THE_FIRST + self.number)).lower().split()[2:]
        return " ".join([first.capitalize(), *(word if word in _SMALL_WORDS else word.capitalize() for word in rest)])

    @property
    def title(self) -> str:
        return f"{self.number}, {self.name}"
