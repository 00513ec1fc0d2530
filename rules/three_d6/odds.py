"""Exact odds, from resolving every possible throw."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import lru_cache

from rules import odds
from rules.dice import every_throw
from rules.three_d6.roll import DICE, Outcome, Terms, resolve


class Extreme(StrEnum):
    """A roll so sure, one way or the other, that it is not normally made."""

    TRIVIAL = "trivial"
    PROHIBITIVE = "prohibitive"


@dataclass(frozen=True)
class Odds(odds.Odds[Outcome]):
    totals: Mapping[Outcome, frozenset[int]]
    """The sums of the dice that give each outcome."""

    @property
    def keys(self) -> list[list[tuple[Outcome, str, int]]]:
        named = [(outcome, outcome.capitalize(), count) for outcome, count in self.counts.items()]
        common = (Outcome.FAILURE, Outcome.WEAK, Outcome.STRONG)
        return [
            [outcome for outcome in named if outcome[0] in common],
            [outcome for outcome in named if outcome[0] not in common],
        ]

    @property
    def flawless(self) -> Fraction:
        return Fraction(sum(count for outcome, count in self.counts.items() if outcome.flawless), self.out_of)

    @property
    def extreme(self) -> Extreme | None:
        if self.failure < Fraction(10, 100):
            return Extreme.TRIVIAL
        return Extreme.PROHIBITIVE if self.failure > Fraction(60, 100) else None


@lru_cache(maxsize=512)
def odds_of(terms: Terms) -> Odds:
    outcomes = {throw: resolve(throw, terms).outcome for throw in every_throw(DICE)}
    counts = Counter(outcomes.values())
    return Odds(
        {outcome: counts[outcome] for outcome in Outcome},
        {outcome: frozenset(sum(throw) for throw, got in outcomes.items() if got is outcome) for outcome in Outcome},
    )
