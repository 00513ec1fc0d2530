"""Sentences that the table's pages put together."""

from play.feat_plans import FeatPlan
from rules.three_d6.attempts import Plan
from rules.three_d6.moves import Method
from rules.words import added, listed, signed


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
