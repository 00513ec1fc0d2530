"""Sentences that the table's pages put together."""

from dataclasses import dataclass

from play.feat_plans import FeatPlan
from play.models import Handout
from rules.systems import System
from rules.three_d6.attempts import Plan
from rules.three_d6.moves import Method
from rules.three_d6.roll import Outcome
from rules.two_sides.hexagrams import HEADS
from rules.words import added, counted, listed, number, signed
from table.projection.rolls import RollCard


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
    if card.system == System.BASIC_EDGE:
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
    if card.result is None or card.method == Method.HALF_DIE or card.system == System.BASIC_EDGE:
        return card.outcome_name
    return f"{number(card.result)} · {card.outcome_name}"


def roll_words(plan: Plan) -> str:
    """For the button that makes the roll."""
    match plan.method:
        case Method.THREE_DICE:
            return f"Roll 3d6{added(plan.net)}"
        case Method.TAKE:
            return f"Take {plan.terms.take}"
        case Method.HALF_DIE:
            return "Roll d6/2"
        case Method.COIN:
            return "Flip a coin"
    return "Make the move"


def twists_of(plan: Plan | FeatPlan) -> str:
    """All that bends a roll, besides its modifiers."""
    if isinstance(plan, FeatPlan):
        return ""
    sentences = [f"Held to {signed(plan.net)}"] if plan.terms.held else []
    sentences += plan.twists_in_words
    if ruling := plan.attempt.ruling.in_words():
        sentences.append(f"With {listed(ruling)}")
    return " ".join(f"{sentence}." for sentence in sentences)


def pinned_for(handout: Handout) -> str:
    if handout.for_everyone:
        return "Pinned for everyone"
    readers = ", ".join(seat.name for seat in handout.seats.all())
    return f"Pinned for {readers}" if readers else "Not pinned: only GMs see it"
