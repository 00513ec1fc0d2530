"""The two rolls of one die: the Edge roll, and the one for basic Edges."""

from dataclasses import dataclass
from enum import StrEnum

from rules.dice import Throw
from rules.feats import FeatRoll

USUAL_TARGET = 6
BASIC_TARGET = 5


class Outcome(StrEnum):
    FUMBLE = "fumble"
    FAILURE = "failure"
    SUCCESS = "success"
    CRITICAL = "critical"

    @property
    def label(self) -> str:
        return "Critical success" if self is Outcome.CRITICAL else self.capitalize()

    @property
    def says(self) -> str:
        return _SAYS[self]

    @property
    def succeeds(self) -> bool:
        return self in (Outcome.SUCCESS, Outcome.CRITICAL)


_SAYS = {
    Outcome.FUMBLE: "It goes as wrong as it could.",
    Outcome.FAILURE: "It does not work.",
    Outcome.SUCCESS: "It works.",
    Outcome.CRITICAL: "It works better than anyone hoped.",
}


@dataclass(frozen=True)
class EdgeRoll(FeatRoll):
    DICE = 1
    OUTCOMES = (Outcome.FAILURE, Outcome.SUCCESS)

    def outcome(self, throw: Throw) -> Outcome:
        return Outcome.SUCCESS if self.result(throw) >= self.target else Outcome.FAILURE


@dataclass(frozen=True)
class BasicRoll(EdgeRoll):
    """Against 5, values of 0, 2 and 4 give the game's 2, 4 and 6 in 6."""

    OUTCOMES = tuple(Outcome)  # type: ignore[assignment]

    target: int = BASIC_TARGET
    criticals: bool = False

    def outcome(self, throw: Throw) -> Outcome:
        plain = super().outcome(throw)
        if self.criticals and throw == (6,):
            return Outcome.CRITICAL
        return Outcome.FUMBLE if self.criticals and throw == (1,) and not plain.succeeds else plain
