"""House: an action counts the coins that show its side."""

from dataclasses import dataclass
from enum import StrEnum

from rules.dice import Dice, Throw
from rules.feats import FeatRoll
from rules.two_sides.hexagrams import COINS, HEADS, TAILS, toss

AT_A_COST = 2


class Outcome(StrEnum):
    FAILURE = "failure"
    COST = "cost"
    SUCCESS = "success"

    @property
    def label(self) -> str:
        return "Success at a cost" if self is Outcome.COST else self.capitalize()

    @property
    def says(self) -> str:
        return _SAYS[self]

    @property
    def succeeds(self) -> bool:
        return self is not Outcome.FAILURE


_SAYS = {
    Outcome.FAILURE: "It does not work.",
    Outcome.COST: "It works, and the GM says what it costs.",
    Outcome.SUCCESS: "It works.",
}


@dataclass(frozen=True)
class CoinRoll(FeatRoll):
    DICE = COINS
    FACES = (TAILS, HEADS)
    OUTCOMES = tuple(Outcome)

    target: int = AT_A_COST
    yang: bool = True

    @property
    def method(self) -> str:
        return "coins"

    def throw(self, dice: Dice, count: int) -> Throw:
        return toss(dice, count)

    def total(self, throw: Throw) -> int:
        return throw.count(HEADS if self.yang else TAILS)

    def outcome(self, throw: Throw) -> Outcome:
        margin = self.result(throw) - self.target
        return Outcome.SUCCESS if margin > 0 else Outcome.COST if margin == 0 else Outcome.FAILURE
