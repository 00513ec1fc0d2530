"""From what a character tries to the terms of the roll, and what each outcome means."""

from dataclasses import dataclass, field
from enum import StrEnum

from rules.ratings import Part, Rating
from rules.refusal import Refusal
from rules.three_d6.difficulty import MOST_POINTS, Difficulty
from rules.three_d6.library import Skill, Trait
from rules.three_d6.odds import Extreme, Odds, odds_of
from rules.three_d6.roll import Outcome, Terms
from rules.three_d6.sheet import UNTRAINED, Sheet
from rules.words import counted, number


class Move(StrEnum):
    USE_SKILL = "use_skill"
    TRAIT = "trait"
    BASIC = "basic"

    @property
    def label(self) -> str:
        return {Move.USE_SKILL: "Use Skill", Move.TRAIT: "Trait", Move.BASIC: "Basic Move"}[self]

    def says(self, outcome: Outcome) -> str:
        """Remarkable and Fates fall back on the strong outcome; dismal and Devils on failure."""
        if not outcome.succeeds:
            return "It does not work."
        if self is Move.USE_SKILL:
            return "Faultless work." if outcome.flawless else "Passable work, with one flaw that the GM names."
        return "It works." if outcome.flawless else "It works, but there is a catch. The GM says what."


@dataclass(frozen=True)
class Ruling:
    """What only the GM may bring to a roll."""

    shift: int = 0
    floor: int | None = None
    cap: int | None = None

    def in_words(self) -> list[str]:
        words = [counted(abs(self.shift), "upshift" if self.shift > 0 else "downshift")] if self.shift else []
        bounds = (("floor", self.floor), ("cap", self.cap))
        return words + [f"{name} {number(value)}" for name, value in bounds if value is not None]


@dataclass(frozen=True)
class Attempt:
    """Names what is tried. Every value comes from the sheet."""

    rating: str = ""
    """A trait or a skill. Use Skill without one is something untrained that the library does not list."""
    move: Move | None = None
    """Follows from the rating when left out."""
    trait: str = ""
    """The Basic Move's trait, when its rating is a skill."""
    difficulty: Difficulty = field(default_factory=Difficulty)
    ruling: Ruling = field(default_factory=Ruling)


@dataclass(frozen=True)
class Plan:
    move: Move
    rated: tuple[Rating, ...]
    """What is taken from the sheet: a trait, a skill, the one and then the other, or nothing."""
    difficulty: Difficulty
    ruling: Ruling

    @property
    def title(self) -> str:
        return self.move.label if self.move is Move.BASIC else self.modifiers[0].source

    @property
    def modifiers(self) -> tuple[Part, ...]:
        unlisted = [Part("Something untrained", UNTRAINED, "no rank")] if self.move is Move.USE_SKILL else []
        return (*([rating.as_modifier() for rating in self.rated] or unlisted), *self.difficulty.modifiers())

    @property
    def terms(self) -> Terms:
        values = (modifier.value for modifier in self.modifiers)
        return Terms.of(*values, shift=self.ruling.shift, floor=self.ruling.floor, cap=self.ruling.cap)

    @property
    def odds(self) -> Odds:
        return odds_of(self.terms)

    @property
    def warning(self) -> str:
        match self.odds.extreme:
            case Extreme.TRIVIAL:
                return "This is trivial: it fails under 10% of the time, so the GM would normally rule it done."
            case Extreme.PROHIBITIVE:
                return "This is prohibitive: it fails over 60% of the time, so the GM would normally rule it out."
        return ""


def plan(sheet: Sheet, attempt: Attempt) -> Plan:
    if attempt.difficulty.points > MOST_POINTS:
        raise Refusal(f"A roll takes at most {MOST_POINTS} points of difficulty. Remove some.", "difficulty")
    entry = _on_offer(sheet, attempt.rating, "rating") if attempt.rating else None
    move = _move(attempt, entry)
    entries = [entry] if entry else []
    if attempt.trait:
        trait = _on_offer(sheet, attempt.trait, "trait")
        if move is not Move.BASIC or not isinstance(trait, Trait) or isinstance(entry, Trait):
            raise Refusal("Only the Basic Move adds a trait, and it takes at most one trait and one skill.", "trait")
        entries.insert(0, trait)
    ratings = [sheet.trait_rating(e) if isinstance(e, Trait) else sheet.skill_rating(e) for e in entries]
    return Plan(move, tuple(ratings), attempt.difficulty, attempt.ruling)


def _on_offer(sheet: Sheet, name_or_id: str, field: str) -> Trait | Skill:
    entry = sheet.library.find(name_or_id)
    if entry is None:
        raise Refusal(f"There is no trait or skill called “{name_or_id}”. Pick one from the sheet.", field)
    if entry.retired and entry not in (*sheet.traits, *sheet.skills):
        raise Refusal(f"The GM has retired {entry.name}. Pick something from the sheet.", field)
    return entry


def _move(attempt: Attempt, entry: Trait | Skill | None) -> Move:
    if entry is None and attempt.move in (None, Move.TRAIT):
        raise Refusal("Say which trait or skill to roll.", "rating")
    natural = Move.TRAIT if isinstance(entry, Trait) else Move.USE_SKILL
    if attempt.move not in (None, natural, Move.BASIC):
        raise Refusal(f"“{attempt.rating}” does not go with that move. Leave the move out.", "move")
    return attempt.move or natural
