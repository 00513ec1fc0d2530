"""House: each line of a character's hexagram is a pair of opposite ways to act."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.feats import Fault, Feat, Tally, Worth, find
from rules.ratings import Part, Rating
from rules.refusal import Refusal
from rules.two_sides.hexagrams import LINES, Hexagram, Line, trigram
from rules.words import listed

PAIRS = (
    ("Force", "Endure"),
    ("Rush", "Wait"),
    ("Show", "Hide"),
    ("Reason", "Sense"),
    ("Command", "Persuade"),
    ("Defy", "Accept"),
)
"""Yang and yin, from the bottom line up."""
YANG, YIN = "yang", "yin"


def side_id(number: int, *, yang: bool) -> str:
    return f"{YANG if yang else YIN}_{number}"


def is_yang(side: str) -> bool:
    return side.startswith(YANG)


def line_of(side: str) -> int:
    return int(side[-1])


@dataclass(frozen=True)
class Side:
    id: str
    name: str
    leaning: bool


@dataclass(frozen=True)
class Pair:
    number: int
    yang: Side
    yin: Side
    line: Line | None
    """None until it is cast."""

    @property
    def sides(self) -> tuple[Side, Side]:
        return self.yang, self.yin

    @property
    def leans(self) -> Side:
        return self.yang if self.yang.leaning else self.yin

    @property
    def against(self) -> Side:
        return self.yin if self.yang.leaning else self.yang


@dataclass(frozen=True)
class Cast:
    name: str
    lines: tuple[Line, ...]
    """Bottom first, as far as they have been tossed."""
    names: Sequence[tuple[str, str]] = PAIRS

    @property
    def complete(self) -> bool:
        return len(self.lines) == LINES

    @property
    def next_line(self) -> int | None:
        return None if self.complete else len(self.lines) + 1

    @property
    def hexagram(self) -> Hexagram | None:
        return Hexagram(tuple(line.solid for line in self.lines)) if self.complete else None

    @property
    def becoming(self) -> Hexagram | None:
        return Hexagram(tuple(line.becomes_solid for line in self.lines)) if self.complete else None

    @property
    def lower(self) -> str:
        """The trigram that is known halfway."""
        return trigram(tuple(line.solid for line in self.lines[:3])) if len(self.lines) >= 3 else ""

    @property
    def pairs(self) -> list[Pair]:
        lines: list[Line | None] = [*self.lines, *[None] * (LINES - len(self.lines))]
        return [
            Pair(
                number,
                Side(side_id(number, yang=True), yang, bool(line and line.solid)),
                Side(side_id(number, yang=False), yin, bool(line and not line.solid)),
                line,
            )
            for number, ((yang, yin), line) in enumerate(zip(self.names, lines, strict=True), 1)
        ]

    @property
    def sides(self) -> list[Side]:
        return [side for pair in self.pairs for side in pair.sides]

    def pair_of(self, side: str) -> Pair:
        return self.pairs[line_of(side) - 1]

    @property
    def faults(self) -> list[Fault]:
        return [] if self.complete else [Fault("hexagram", f"Toss the coins for all six of {self.name}’s lines.")]

    @property
    def tally(self) -> Tally | None:
        left = LINES - len(self.lines)
        return Tally(left, f"{'line' if left == 1 else 'lines'} to toss") if left else None

    def ratings(self) -> list[Rating]:
        return [
            Rating(option.id, option.name, "side", _standing(option.leaning), (Part(option.name, int(option.leaning)),))
            for pair in reversed(self.pairs)
            for option in pair.sides
            if pair.line
        ]

    def lists(self, name_or_id: str) -> bool:
        return find(self.sides, name_or_id) is not None

    def worth(self, feat: Feat) -> Worth:
        feat.refuse_all_but("turn")
        side = find(self.sides, feat.rating)
        if side is None:
            raise Refusal(f"Name a side of one pair: {listed((option.name for option in self.sides), 'or')}.", "rating")
        pair = self.pair_of(side.id)
        if feat.turn and not (pair.line and pair.line.changing):
            raise Refusal(f"The line of {pair.yang.name} and {pair.yin.name} is not changing, so it stays.", "turn")
        leaning = side.leaning != feat.turn
        part = Part(side.name, int(leaning), _standing(leaning) + (", by turning the line" if feat.turn else ""))
        lacks = "" if self.complete else self.faults[0].message
        return Worth(side.name, (part,), side.id, side.name, turns=pair.number if feat.turn else 0, lacks=lacks)


def _standing(leaning: bool) -> str:
    return "leaning" if leaning else "against the grain"
