"""Whether dice look fair, and whether somebody has been lucky, in words that do not claim more than the rolls show."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from math import erfc, exp, lgamma, log, sqrt
from typing import NamedTuple

from rules.dice import FACES, every_throw
from rules.words import counted

THROWS = {"3d6": (3, FACES), "2d6": (2, FACES), "d6": (1, FACES), "coins": (3, (0, 1))}
"""By a roll's method: how many fall, and what each can count."""
FEWEST_TO_JUDGE = 50
LEAST_EXPECTED = 5
BAND = 1.96
"""Standard deviations that hold 19 in 20."""
FEWEST_FOR_LUCK = 10


@cache
def ways(method: str) -> dict[int, int]:
    return dict(sorted(Counter(map(sum, every_throw(*THROWS[method]))).items()))


def chi_square_tail(statistic: float, freedom: int) -> float:
    """The chance of a statistic at least so large. For a whole number of degrees of freedom, this sum is exact."""
    half, odd = statistic / 2, freedom % 2
    if not half:
        return 1.0
    powers = (step + odd / 2 for step in range(freedom // 2))
    return min(1.0, odd * erfc(sqrt(half)) + sum(exp(power * log(half) - half - lgamma(power + 1)) for power in powers))


class Total(NamedTuple):
    total: int
    seen: int
    expected: float


@dataclass(frozen=True)
class Spread:
    """How often each total fell."""

    method: str
    seen: Mapping[int, int]

    @property
    def rolls(self) -> int:
        return sum(self.seen.values())

    @property
    def totals(self) -> list[Total]:
        all_ways = ways(self.method)
        return [
            Total(total, self.seen.get(total, 0), self.rolls * n / sum(all_ways.values()))
            for total, n in all_ways.items()
        ]

    @property
    def mean(self) -> float:
        return sum(total * seen for total, seen, _ in self.totals) / self.rolls

    @property
    def fair_mean(self) -> float:
        return sum(total * expected for total, _, expected in self.totals) / self.rolls

    @property
    def p_value(self) -> float | None:
        """Pearson's test, with rare totals pooled with their neighbours. None for too few rolls."""
        if self.rolls < FEWEST_TO_JUDGE:
            return None
        pools = [[0.0, 0.0]]
        for _, seen, expected in self.totals:
            if pools[-1][1] >= LEAST_EXPECTED:
                pools.append([0.0, 0.0])
            pools[-1] = [pools[-1][0] + seen, pools[-1][1] + expected]
        if pools[-1][1] < LEAST_EXPECTED:
            pools[-2:] = [[pools[-2][0] + pools[-1][0], pools[-2][1] + pools[-1][1]]]
        return chi_square_tail(sum((seen - due) ** 2 / due for seen, due in pools), len(pools) - 1)

    @property
    def verdict(self) -> str:
        p, rolls = self.p_value, counted(self.rolls, "roll")
        if p is None:
            return f"Too few to say. With {rolls}, fair dice can look like anything: come back after {FEWEST_TO_JUDGE}."
        if p >= 0.05:
            small = " With so few rolls, only a strong bias would show." if self.rolls < 10 * FEWEST_TO_JUDGE else ""
            return f"They look fair. Fair dice stray this far or further {p:.0%} of the time.{small}"
        if p >= 0.001:
            return (
                f"A little odd, but fair dice do this about 1 time in {1 / p:.0f}. Somebody’s table has to be that one."
            )
        return (
            "This would be very rare for fair dice: less than 1 time in 1,000. Striking out or hiding rolls can do it."
        )


@dataclass(frozen=True)
class Luck:
    name: str
    rolls: int
    successes: int
    expected: float
    """The sum of the chances that the rolls really had."""
    variance: float

    @property
    def surplus(self) -> float:
        return self.successes - self.expected

    @property
    def band(self) -> float:
        return BAND * sqrt(max(self.variance, 0))

    @property
    def verdict(self) -> str:
        if self.rolls < FEWEST_FOR_LUCK:
            return "too few rolls to say"
        if abs(self.surplus) <= self.band + 0.5:  # Successes come whole.
            return "ordinary luck"
        return "lucky, so far" if self.surplus > 0 else "unlucky, so far"
