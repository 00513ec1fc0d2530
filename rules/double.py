"""Double: two dice and a value against a target, recklessly or carefully."""

from dataclasses import dataclass
from enum import StrEnum

from rules.dice import Throw
from rules.feats import FeatRoll

STANDARD, LOWEST_TARGET = 10, 2
TARGETS = {8: "Easy", STANDARD: "Standard", 12: "Hard", 15: "Very hard"}


class Way(StrEnum):
    RECKLESS = "reckless"
    CAREFUL = "careful"


class Outcome(StrEnum):
    SCREW_UP = "screw_up"
    JUST_FAILED = "just_failed"
    STUCK = "stuck"
    JUST = "just"
    WELL = "well"
    STOPPED = "stopped"

    @property
    def label(self) -> str:
        return _WORDS[self][0]

    @property
    def says(self) -> str:
        return _WORDS[self][1]

    @property
    def succeeds(self) -> bool:
        return self in (Outcome.JUST, Outcome.WELL)


_WORDS = {
    Outcome.SCREW_UP: ("Screw-up", "It goes badly wrong."),
    Outcome.JUST_FAILED: ("Just fails", "It fails, by a hair."),
    Outcome.STUCK: ("Stuck", "Stuck part-way. The whole roll has to be made again."),
    Outcome.JUST: ("Just succeeds", "It works, by a hair."),
    Outcome.WELL: ("Done well", "It works, with room to spare."),
    Outcome.STOPPED: ("Stopped", "No harm is done."),
}


@dataclass(frozen=True)
class DoubleRoll(FeatRoll):
    DICE = 2
    OUTCOMES = tuple(outcome for outcome in Outcome if outcome is not Outcome.STOPPED)

    way: Way = Way.RECKLESS
    blunder_hits: Way = Way.CAREFUL

    def blunders(self, throw: Throw) -> bool:
        return self.way == self.blunder_hits and throw[0] == 1

    def outcome(self, throw: Throw) -> Outcome:
        if len(throw) < self.DICE:
            return Outcome.STOPPED
        margin = self.result(throw) - self.target
        if margin < 0:
            return Outcome.JUST_FAILED if margin == -1 else Outcome.SCREW_UP
        if self.blunders(throw):
            return Outcome.STUCK
        return Outcome.WELL if margin else Outcome.JUST

    def time(self, throw: Throw) -> int:
        """In units of game time."""
        return len(throw) if self.way == Way.CAREFUL else 1
