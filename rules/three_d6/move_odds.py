"""How often each outcome of a move comes up."""

from collections import Counter
from fractions import Fraction

from rules.three_d6.moves import ALWAYS, Method, Move
from rules.three_d6.odds import odds_of
from rules.three_d6.roll import Terms

_EVEN = {Method.COIN: ("heads", "tails"), Method.HALF_DIE: ("one", "two", "three")}


def clause_chances(move: Move, net: int = 0) -> dict[str, Fraction]:
    """By the key of each clause that is written. An outcome with none counts for the one that it falls back on."""
    ways: dict[str, int] = dict.fromkeys(_EVEN.get(move.method, [ALWAYS]), 1)
    if move.method is Method.THREE_DICE:
        ways = {outcome.value: count for outcome, count in odds_of(Terms.of(net)).counts.items()}
    by_clause = Counter[str]()
    for outcome, count in ways.items():
        by_clause[move.clause_key(outcome)] += count
    return {key: Fraction(by_clause[key], by_clause.total()) for key in move.clauses}
