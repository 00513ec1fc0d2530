"""Moves: when or if, then, until or for."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from typing import TYPE_CHECKING

from rules.three_d6.effects import Effect, Span
from rules.three_d6.requirements import NOTHING, Requirement, ranks_in
from rules.three_d6.roll import Outcome
from rules.words import fold

if TYPE_CHECKING:  # Its notation names moves in its turn.
    from rules.three_d6.changes import Change

USUAL_PRICE = 1
FAILS = "It does not work."


class Method(StrEnum):
    """How it is settled."""

    THREE_DICE = "3d6"
    TAKE = "take"
    HALF_DIE = "d6/2"
    COIN = "coin"
    NO_DICE = "none"
    RULED = "ruled"


class CoreMove(StrEnum):
    """The moves that every character has, whatever the library holds."""

    USE_SKILL = "use_skill"
    TRAIT = "trait"
    BASIC = "basic"
    CONSULT = "consult_knowledge"

    @property
    def id(self) -> str:
        return self.value

    @property
    def label(self) -> str:
        return "Basic Move" if self is CoreMove.BASIC else self.replace("_", " ").title()

    def says(self, outcome: Outcome) -> str:
        """Remarkable and Fates fall back on the strong outcome; dismal and Devils on failure."""
        strong, weak, failure = {
            CoreMove.USE_SKILL: ("Faultless work.", "Passable work, with one flaw that the GM names.", ""),
            CoreMove.CONSULT: (
                "Full knowledge, and the GM takes questions.",
                "A few fragments, and no questions.",
                "Nothing comes to mind.",
            ),
        }.get(self, ("It works.", "It works, but there is a catch. The GM says what.", ""))
        return strong if outcome.flawless else weak if outcome.succeeds else failure or FAILS


def core_move(name_or_key: str) -> CoreMove | None:
    return next((move for move in CoreMove if fold(name_or_key) in (move.value, fold(move.label))), None)


ALWAYS = "always"
"""The key of the one clause of a move that has no outcomes."""
OUTCOMES: Mapping[Method, tuple[tuple[str, ...], tuple[str, ...]]] = {
    Method.THREE_DICE: (("strong", "weak", "failure"), ("fates", "remarkable", "dismal", "devils")),
    Method.TAKE: ((ALWAYS,), ()),
    Method.HALF_DIE: ((ALWAYS,), ("one", "two", "three")),
    Method.COIN: (("heads", "tails"), ()),
    Method.NO_DICE: ((ALWAYS,), ()),
}
"""The clauses that a move needs, and those that it may add."""
_FALLBACKS = {"fates": "strong", "remarkable": "strong", "dismal": "failure", "devils": "failure"}


@dataclass(frozen=True)
class Option:
    text: str
    price: int = 1
    """In points."""
    effect: Effect | None = None


@dataclass(frozen=True)
class Stock:
    """So many tokens or points."""

    count: int | None
    """None is d6/2."""
    span: Span = field(default_factory=Span)


@dataclass(frozen=True)
class Clause:
    """A "then", and all that it gives."""

    then: str
    condition: str = ""
    """The "if" of a branch."""
    span: Span | None = None
    pick: int = 0
    pick_bad: int = 0
    gm_picks: bool = False
    tokens: Stock | None = None
    points: Stock | None = None
    effect: Effect | None = None
    branches: tuple["Clause", ...] = ()
    changes: tuple["Change", ...] = ()


@dataclass(frozen=True)
class Move:
    id: str
    name: str
    trigger: str = ""
    is_condition: bool = False
    """It reads "if", where others read "when"."""
    method: Method = Method.NO_DICE
    trait: str | None = None
    skill: str | None = None
    any_skill: bool = False
    take: int | None = None
    each_session: bool = False
    """It is never made: it happens at the start of each game session."""
    clauses: Mapping[str, Clause] = field(default_factory=dict)
    options: tuple[Option, ...] = ()
    bad_options: tuple[Option, ...] = ()
    for_everyone: bool = False
    cost: int | None = None
    granted_by: tuple[tuple[str, int], ...] = ()
    requires: Requirement = NOTHING
    retired: bool = False
    retired_at: datetime | None = None
    secret: bool = False

    @property
    def label(self) -> str:
        return self.name

    @property
    def price(self) -> int | None:
        """None if it is not for sale."""
        if self.for_everyone or (self.granted_by and self.cost is None):
            return None
        return USUAL_PRICE if self.cost is None else self.cost

    @property
    def has_a_target(self) -> bool:
        clauses = [part for clause in self.clauses.values() for part in (clause, *clause.branches)]
        return any(change.on_target for clause in clauses for change in clause.changes)

    def rests_on(self) -> list[tuple[str, int]]:
        return [*self.granted_by, *ranks_in(self.requires)]

    def clause_key(self, outcome: str) -> str:
        return next(key for key in (outcome, _FALLBACKS.get(outcome, ALWAYS), ALWAYS) if key in self.clauses)

    def clause_for(self, outcome: str) -> Clause:
        return self.clauses[self.clause_key(outcome)]

    def spent_on(self, clause: Clause, points: bool) -> tuple[Option, ...]:
        """What a clause's points or tokens buy. Tokens buy one option each, unless the options are put to other use."""
        if points:
            return self.options
        return () if clause.pick or clause.points else tuple(Option(o.text, 1, o.effect) for o in self.options)
