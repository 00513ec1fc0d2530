"""Use Language and Eavesdrop."""

from dataclasses import dataclass
from enum import StrEnum

from rules.dice import Dice, coin
from rules.refusal import Refusal
from rules.three_d6.library import FLUENT, Skill
from rules.three_d6.sheet import Sheet

TARGETS = range(2, 7)


class Use(StrEnum):
    SPEAK = "use"
    TALK_THROUGH = "talk_through"
    """With time and goodwill."""
    EAVESDROP = "eavesdrop"

    @property
    def label(self) -> str:
        return "Eavesdrop" if self is Use.EAVESDROP else "Use Language"

    def says(self, passed: bool) -> str:
        if self is Use.EAVESDROP:
            return "Understood, and unnoticed." if passed else "Misunderstood or found out, as you choose."
        return "Understood." if passed else "A misunderstanding, of your choosing."


@dataclass(frozen=True)
class Toss:
    passed: bool
    die: int | None = None


def without_a_flip(sheet: Sheet, language: Skill, use: Use) -> str:
    """Why no flip is needed, or nothing if one is."""
    rank = sheet.effective_rank(language)
    if not rank:
        raise Refusal(f"{sheet.name} has no {language.name}, so there is nothing to try. Learn it first.", "language")
    if use is Use.EAVESDROP:
        return ""
    if rank == FLUENT:
        return "Fluent, so it is understood."
    return "With time and goodwill, it is understood." if use is Use.TALK_THROUGH else ""


def toss(dice: Dice, target: int | None) -> Toss:
    """A coin; or, with a target, a d6 that must reach it."""
    if target is None:
        return Toss(coin(dice))
    if target not in TARGETS:
        raise Refusal("Linguistic difficulty is 2+, 3+, 4+, 5+ or 6.", "target")
    (die,) = dice(1)
    return Toss(die >= target, die)
