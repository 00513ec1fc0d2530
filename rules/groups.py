"""House: several characters roll for one deed, and so many of them must succeed."""

from collections.abc import Sequence
from enum import StrEnum
from fractions import Fraction


class Need(StrEnum):
    ONE = "one"
    HALF = "half"
    ALL = "all"

    def of(self, members: int) -> int:
        return {Need.ONE: 1, Need.HALF: (members + 1) // 2, Need.ALL: members}[self]


def group_chance(need: Need, chances: Sequence[Fraction]) -> Fraction:
    """A member who has rolled has a chance of 1 or 0."""
    by_successes = [Fraction(1)]
    for chance in chances:
        if_they_fail, if_they_succeed = [*by_successes, Fraction(0)], [Fraction(0), *by_successes]
        by_successes = [a * (1 - chance) + b * chance for a, b in zip(if_they_fail, if_they_succeed, strict=True)]
    return sum(by_successes[need.of(len(chances)) :], Fraction(0))


def group_succeeds(need: Need, results: Sequence[bool | None]) -> bool | None:
    """None stands for a member who is still open, and is the answer until it is certain."""
    needed = need.of(len(results))
    if results and results.count(True) >= needed:
        return True
    return False if results and len(results) - results.count(False) < needed else None
