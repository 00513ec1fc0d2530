"""How an attempt comes out, by whatever means it is settled."""

from dataclasses import dataclass, replace

from rules.dice import Dice, Throw, coin, halved
from rules.three_d6.attempts import Plan, Verdict
from rules.three_d6.move_words import then_in_words
from rules.three_d6.moves import FAILS, Method, Move
from rules.three_d6.roll import DICE, Outcome, Resolution, resolve, rung_of

RULED_DONE = Resolution(Outcome.STRONG, 14)
"""House: what the GM rules done gives all that a strong success would."""
_NUMBERS = {1: "one", 2: "two", 3: "three"}


@dataclass(frozen=True)
class Fall:
    outcome: str
    name: str
    dice: Throw = ()
    result: int | None = None
    counts_as: Resolution | None = None
    """Its place on the ladder, if it has one."""
    text: str = ""
    void: bool = False
    """No clause applies: it was out of reach, or an effect has turned a take from success to failure, or back."""

    @property
    def clause(self) -> str | None:
        """The key of the move's clause that applies."""
        if self.void:
            return None
        return self.counts_as.outcome if self.counts_as else self.outcome


def fall(plan: Plan, dice: Dice) -> Fall:
    fell = _settled(plan, dice)
    if isinstance(plan.move, Move) and plan.move.take and fell.counts_as:
        meant_to_succeed = rung_of(plan.move.take).outcome.succeeds
        if fell.counts_as.outcome.succeeds != meant_to_succeed:
            return replace(fell, text=FAILS if meant_to_succeed else "It works.", void=True)
    if isinstance(plan.move, Move) and fell.clause:
        return replace(fell, text=then_in_words(plan.move.clause_for(fell.clause)))
    if not isinstance(plan.move, Move) and fell.counts_as:
        return replace(fell, text=plan.move.says(fell.counts_as.outcome))
    return fell


def _settled(plan: Plan, dice: Dice) -> Fall:
    if plan.on_the_ladder:
        throw = dice(DICE) if plan.method is Method.THREE_DICE else ()
        resolution = resolve(throw, plan.terms)
        return Fall(resolution.outcome, resolution.outcome.label, throw, resolution.result, resolution)
    if plan.method is Method.HALF_DIE:
        throw = dice(1)
        return Fall(_NUMBERS[halved(throw[0])], _NUMBERS[halved(throw[0])].capitalize(), throw, halved(throw[0]))
    if plan.method is Method.COIN:
        return Fall("heads", "Heads") if coin(dice) else Fall("tails", "Tails")
    if plan.attempt.ruling.verdict is Verdict.OUT_OF_REACH:
        return Fall(Verdict.OUT_OF_REACH, "Out of reach", void=True)
    return Fall(Verdict.DONE, "Done", counts_as=RULED_DONE if plan.method is Method.RULED else None)
