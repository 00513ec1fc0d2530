"""Free dice, for all that the games do not cover: "/r 2d6+3 damage"."""

import re
import secrets
from collections.abc import Callable
from dataclasses import dataclass

from rules import dice_notation
from rules.dice_notation import EXAMPLES as EXAMPLES
from rules.dice_notation import LARGEST_NUMBER as LARGEST_NUMBER
from rules.dice_notation import MOST_DICE as MOST_DICE
from rules.dice_notation import MOST_SIDES as MOST_SIDES
from rules.dice_notation import MOST_TERMS as MOST_TERMS
from rules.dice_notation import Term as Term
from rules.dice_notation import as_on_a_plain_keyboard, label_in
from rules.words import number

MOST_EXPLOSIONS = 100
COIN = "coin"

Die = Callable[[int], int]
"""Throws one die with so many sides."""


def server_die(sides: int) -> int:
    return secrets.randbelow(sides) + 1


@dataclass(frozen=True)
class Fallen:
    """One term, thrown."""

    written: str
    sides: int
    """0 for Fudge dice, and for a plain number."""
    faces: tuple[int, ...]
    dropped: tuple[int, ...]
    """Places in `faces`."""
    value: int


@dataclass(frozen=True)
class FreeRoll:
    expression: str
    terms: tuple[Fallen, ...]
    total: int | None
    """None for a coin, and for several results."""
    coin: str = ""
    results: tuple[int, ...] = ()
    """Of a roll that was asked for several times over. `terms` has those of each in turn."""
    is_count: bool = False

    @property
    def throws(self) -> list[tuple[tuple[Fallen, ...], int]]:
        """Each of several results, with its terms."""
        each = len(self.terms) // max(len(self.results), 1)
        return [(self.terms[place * each :][:each], result) for place, result in enumerate(self.results)]

    @property
    def outcome(self) -> str:
        """What came of it, where that is no single number."""
        return self.coin.capitalize() or ", ".join(map(number, self.results))


def is_command(typed: str) -> bool:
    return re.match(r"(?i)/r(oll)?(?![a-ce-z]|d(?!f\b)[a-z])", as_on_a_plain_keyboard(typed)) is not None


def roll(typed: str, die: Die = server_die) -> tuple[FreeRoll, str]:
    """From "/r 2d6+3 damage": the roll, and its label."""
    start = re.match(rf"(?i)(/r(oll)?)?\s*(?P<coin>{COIN}(?=$|[\s#]))?", as_on_a_plain_keyboard(typed))
    assert start
    asked = typed[start.end() :]
    if start["coin"]:
        label = label_in(asked)
        return FreeRoll(COIN, (), None, "heads" if die(2) == 1 else "tails"), label
    notation = dice_notation.read(asked)
    throws = [[_throw(term, die) for term in notation.terms] for _ in range(notation.repeats)]
    results = tuple(sum(term.value for term in throw) for throw in throws)
    rolled = FreeRoll(
        notation.written,
        tuple(term for throw in throws for term in throw),
        total=results[0] if len(results) == 1 else None,
        results=results if len(results) > 1 else (),
        is_count=notation.terms[0].counted is not None,
    )
    return rolled, notation.label


def _throw(term: Term, die: Die) -> Fallen:
    faces: list[int] = []
    owed = term.count
    while len(faces) < min(owed, term.count + MOST_EXPLOSIONS):
        faces.append(die(term.sides) - 2 * term.fudge)
        owed += term.explodes and faces[-1] == term.sides
    worst_first = sorted(range(len(faces)), key=faces.__getitem__, reverse=term.keep_lowest)
    dropped = set(worst_first[: term.count - term.keep])
    if term.counted:
        dropped |= {place for place, face in enumerate(faces) if face not in term.counted}
    kept = [face for place, face in enumerate(faces) if place not in dropped]
    value = len(kept) if term.counted else term.number + sum(kept)
    if term.halved:
        value = (value + 1) // 2
    sides = 0 if term.fudge else term.sides
    return Fallen(term.written, sides, tuple(faces), tuple(sorted(dropped)), term.sign * term.factor * value)
