"""House: two characters each throw for a score, and the higher wins."""

import math
from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import Protocol

from rules.dice import Dice, Throw, every_throw
from rules.feats import FeatRoll
from rules.odds import Odds
from rules.systems import System
from rules.three_d6.roll import DICE, Outcome, Terms, resolve
from rules.words import number

FIRST_MOVE = 1
FATES, DEVILS = math.inf, -math.inf
"""As scores: each is further from any number than a decisive margin, and equal to itself."""
DECISIVE_BY: dict[str, int] = {
    System.THREE_D6: 4,
    System.BASIC_EDGE: 3,
    System.EDGE: 3,
    System.DOUBLE: 3,
    System.TWO_SIDES: 2,
}


class Verdict(StrEnum):
    """For one side."""

    DECISIVE_LOSS = "decisive_loss"
    LOSS = "loss"
    STAND_OFF = "stand_off"
    WIN = "win"
    DECISIVE_WIN = "decisive_win"

    @property
    def label(self) -> str:
        return "Stand-off" if self is Verdict.STAND_OFF else self.replace("_", " ").capitalize()

    @property
    def succeeds(self) -> bool:
        return self in (Verdict.WIN, Verdict.DECISIVE_WIN)

    @property
    def is_decisive(self) -> bool:
        return self in (Verdict.DECISIVE_LOSS, Verdict.DECISIVE_WIN)

    @property
    def opposite(self) -> "Verdict":
        return list(Verdict)[-1 - list(Verdict).index(self)]

    @property
    def without_its_margin(self) -> "Verdict":
        return Verdict(self.removeprefix("decisive_"))


class Entrant(Hashable, Protocol):
    """How one side comes by its score."""

    @property
    def value(self) -> int: ...

    @property
    def throws(self) -> list[Throw]:
        """All that can fall, each as likely as the next."""

    def throw(self, dice: Dice) -> Throw: ...

    def total(self, throw: Throw) -> int | None: ...

    def score(self, throw: Throw) -> float: ...


@dataclass(frozen=True)
class ThreeDice:
    terms: Terms

    @property
    def value(self) -> int:
        return self.terms.net

    @property
    def throws(self) -> list[Throw]:
        return list(every_throw(DICE)) if self.terms.take is None else [()]

    def throw(self, dice: Dice) -> Throw:
        return dice(DICE) if self.terms.take is None else ()

    def total(self, throw: Throw) -> int | None:
        return sum(throw) or None

    def score(self, throw: Throw) -> float:
        resolution = resolve(throw, self.terms)
        if resolution.result is None:
            return FATES if resolution.outcome is Outcome.FATES else DEVILS
        return resolution.result


@dataclass(frozen=True)
class DicePlusValue:
    """The roll's target, and any blunder, play no part."""

    roll: FeatRoll

    @property
    def value(self) -> int:
        return self.roll.value

    @property
    def throws(self) -> list[Throw]:
        return list(every_throw(self.roll.DICE, self.roll.FACES))

    def throw(self, dice: Dice) -> Throw:
        return self.roll.throw(dice, self.roll.DICE)

    def total(self, throw: Throw) -> int | None:
        return self.roll.total(throw)

    def score(self, throw: Throw) -> float:
        return self.roll.result(throw)


@dataclass(frozen=True)
class NoDice:
    value: int

    @property
    def throws(self) -> list[Throw]:
        return [()]

    def throw(self, dice: Dice) -> Throw:
        return ()

    def total(self, throw: Throw) -> int | None:
        return None

    def score(self, throw: Throw) -> float:
        return self.value


def verdict(own: float, other: float, decisive_by: int) -> Verdict:
    if own == other:
        return Verdict.STAND_OFF
    for_the_winner = Verdict.DECISIVE_WIN if abs(own - other) >= decisive_by else Verdict.WIN
    return for_the_winner if own > other else for_the_winner.opposite


@lru_cache(maxsize=512)
def contest_odds(own: Entrant, other: Entrant, decisive_by: int) -> Odds[Verdict]:
    counts = dict.fromkeys(Verdict, 0)
    others = Counter(map(other.score, other.throws))
    for score, ways in Counter(map(own.score, own.throws)).items():
        for other_score, other_ways in others.items():
            counts[verdict(score, other_score, decisive_by)] += ways * other_ways
    return Odds(counts)


def score_in_words(score: float) -> str:
    return number(int(score)) if math.isfinite(score) else "Fates" if score > 0 else "Devils"
