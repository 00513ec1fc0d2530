"""Points of difficulty, and what time and help do to them."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from rules.ratings import Part
from rules.three_d6.odds import Odds, odds_of
from rules.three_d6.roll import LOWEST_NET, Terms
from rules.words import counted, listed

MOST_POINTS = 20


class Time(StrEnum):
    TOO_LITTLE = "too_little"
    ENOUGH = "enough"
    PLENTY = "plenty"


class Help(StrEnum):
    LACKING = "lacking"
    AS_USUAL = "as_usual"
    USEFUL = "useful"


@dataclass(frozen=True)
class Difficulty:
    named: tuple[str, ...] = ()
    unnamed: int = 0
    time: Time = Time.ENOUGH
    help: Help = Help.AS_USUAL

    @property
    def _lacks(self) -> list[str]:
        return ["too little time"] * (self.time is Time.TOO_LITTLE) + ["no help"] * (self.help is Help.LACKING)

    @property
    def _waivers(self) -> list[str]:
        return ["plenty of time"] * (self.time is Time.PLENTY) + ["help"] * (self.help is Help.USEFUL)

    @property
    def points(self) -> int:
        return len(self.named) + self.unnamed + len(self._lacks)

    @property
    def total(self) -> int:
        return max(0, self.points - len(self._waivers))

    def modifiers(self) -> tuple[Part, ...]:
        """One line for all that was stated, even if it comes to nothing, so that the log shows it."""
        if not (self.points or self._waivers):
            return ()
        if not self.points:
            return (Part("Difficulty", 0, f"nothing for {listed(self._waivers, 'or')} to waive"),)
        detail = ", ".join([*self.named, *[counted(self.unnamed, "point")] * bool(self.unnamed), *self._lacks])
        if self._waivers:
            verb = "waives" if len(self._waivers) == 1 else "waive"
            detail += f"; {listed(self._waivers)} {verb} {self.points - self.total}"
        return (Part("Difficulty", -self.total, detail),)


def nearest_difficulty(rank: int, chance: Fraction, of: Callable[[Odds], Fraction]) -> int:
    """The difficulty at which a rank comes nearest to a wished-for chance, such as that of failing."""
    return min(range(rank - LOWEST_NET + 1), key=lambda points: abs(of(odds_of(Terms.of(rank, -points))) - chance))
