"""Three dice, their modifiers, and the ladder."""

from dataclasses import dataclass
from enum import StrEnum

from rules.dice import Throw

DICE = 3
LOWEST_NET, HIGHEST_NET = -3, 4


class Outcome(StrEnum):
    DEVILS = "devils"
    DISMAL = "dismal"
    FAILURE = "failure"
    WEAK = "weak"
    STRONG = "strong"
    REMARKABLE = "remarkable"
    FATES = "fates"

    @property
    def label(self) -> str:
        if self is Outcome.DISMAL:
            return "Dismal failure"
        graded = self.succeeds and self is not Outcome.FATES
        return f"{self.capitalize()} success" if graded else self.capitalize()

    @property
    def succeeds(self) -> bool:
        return self is Outcome.WEAK or self.flawless

    @property
    def flawless(self) -> bool:
        return self in (Outcome.STRONG, Outcome.REMARKABLE, Outcome.FATES)


@dataclass(frozen=True)
class Rung:
    outcome: Outcome
    lowest: int | None
    highest: int | None

    def nearest(self, result: int) -> int:
        if self.lowest is not None and result < self.lowest:
            return self.lowest
        if self.highest is not None and result > self.highest:
            return self.highest
        return result


LADDER = (
    Rung(Outcome.DISMAL, None, 3),
    Rung(Outcome.FAILURE, 4, 9),
    Rung(Outcome.WEAK, 10, 13),
    Rung(Outcome.STRONG, 14, 17),
    Rung(Outcome.REMARKABLE, 18, None),
)


@dataclass(frozen=True)
class Terms:
    """All that bears on a roll besides its dice."""

    modifiers: tuple[int, ...] = ()
    shift: int = 0
    """Upshifts less downshifts."""
    floors: tuple[int, ...] = ()
    caps: tuple[int, ...] = ()
    take: int | None = None
    """A stated result. House: no modifier is added to it, but shifts, floors and caps still apply."""

    @classmethod
    def of(cls, *modifiers: int, shift: int = 0, floor: int | None = None, cap: int | None = None) -> "Terms":
        return cls(modifiers, shift, () if floor is None else (floor,), () if cap is None else (cap,))

    @property
    def net(self) -> int:
        return max(LOWEST_NET, min(HIGHEST_NET, sum(self.modifiers)))

    @property
    def held(self) -> bool:
        return self.net != sum(self.modifiers)


@dataclass(frozen=True)
class Resolution:
    outcome: Outcome
    result: int | None
    """Fates and Devils have none: no number bears on them."""


def rung_of(result: int) -> Rung:
    return next(rung for rung in LADDER if rung.nearest(result) == result)


def shifted(result: int, shift: int) -> int:
    place = LADDER.index(rung_of(result)) + shift
    return LADDER[max(0, min(len(LADDER) - 1, place))].nearest(result)


def resolve(dice: Throw, terms: Terms) -> Resolution:
    if terms.take is None and dice == (1, 1, 1):
        return Resolution(Outcome.FATES, None)
    if terms.take is None and dice == (6, 6, 6):
        return Resolution(Outcome.DEVILS, None)
    result = shifted(terms.take or sum(dice) + terms.net, terms.shift)
    result = max((result, *terms.floors))
    result = min((result, *terms.caps))
    return Resolution(rung_of(result).outcome, result)
