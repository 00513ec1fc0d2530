"""Exact odds in any system: how many of all possible throws give each outcome."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Generic, Protocol, TypeVar


class Graded(Protocol):
    @property
    def succeeds(self) -> bool: ...

    @property
    def label(self) -> str: ...


T = TypeVar("T", bound=Graded)


@dataclass(frozen=True)
class Odds(Generic[T]):
    counts: Mapping[T, int]
    """Worst first."""

    @property
    def out_of(self) -> int:
        return sum(self.counts.values())

    @property
    def successes(self) -> int:
        return sum(count for outcome, count in self.counts.items() if outcome.succeeds)

    @property
    def success(self) -> Fraction:
        return Fraction(self.successes, self.out_of)

    @property
    def failure(self) -> Fraction:
        return 1 - self.success

    @property
    def keys(self) -> list[list[tuple[T, str, int]]]:
        """The lines of a chart's key: each outcome, its short name and its count."""
        return [[(outcome, outcome.label, count) for outcome, count in self.counts.items() if count]]
