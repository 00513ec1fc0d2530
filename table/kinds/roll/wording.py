"""The sentences on a roll's card."""

from dataclasses import dataclass

from rules.three_d6.moves import Method
from rules.three_d6.roll import Outcome
from rules.two_sides.hexagrams import HEADS
from rules.words import added, counted, number
from table.kinds.roll.card import RollCard


@dataclass(frozen=True)
class Arithmetic:
    """The words around a roll's result, which is set in bold."""

    before: str
    result: int | None = None
    after: str = ""


def arithmetic(card: RollCard) -> Arithmetic | None:
    return _of_a_feat(card) if card.is_feat else _of_an_attempt(card)


def _sum_of(card: RollCard) -> str:
    return f"{card.total}{added(card.net)} =" if card.net else ""


def _of_an_attempt(card: RollCard) -> Arithmetic | None:
    if card.outcome == Outcome.FATES:
        return Arithmetic("a success beyond all reason")
    if card.outcome == Outcome.DEVILS:
        return Arithmetic("the worst possible failure")
    if card.method == Method.HALF_DIE:
        return Arithmetic(f"{card.total}, halved")
    if card.method == Method.TAKE:
        return Arithmetic("taken, with no dice:", card.result) if card.result else Arithmetic("taken, with no dice")
    if card.result is None:
        return None
    if card.unruled != card.result:
        return Arithmetic(f"{_sum_of(card)} {number(card.unruled)}, becomes", card.result)
    return Arithmetic(_sum_of(card), card.result)


def _of_a_feat(card: RollCard) -> Arithmetic | None:
    if card.target is None:
        return None
    if not card.rules.shows_sums:
        return Arithmetic(f"a chance of {card.basic_chance}")
    if card.counts:
        coins = counted(card.total, "head" if card.counts == HEADS else "tail")
        return Arithmetic(f"{coins}{added(card.net)} =", card.result) if card.net else Arithmetic(coins)
    if card.result is None:
        return Arithmetic(f"{card.total}{added(card.net or 0)} so far, against {card.target}")
    return Arithmetic(_sum_of(card), card.result, f"against {card.target}")


def headline(card: RollCard) -> str:
    if card.struck:
        return "Struck out"
    if card.double and card.double.open:
        return card.double.question
    if not card.outcome:
        return "Concealed"
    if card.result is None or card.method == Method.HALF_DIE or not card.rules.shows_sums:
        return card.outcome_name
    return f"{number(card.result)} · {card.outcome_name}"
