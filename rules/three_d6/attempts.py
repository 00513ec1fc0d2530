"""From what a character tries to the terms of the roll."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property

from rules.ratings import Part, Rating, for_everything
from rules.refusal import Refusal
from rules.three_d6.difficulty import MOST_POINTS, Difficulty
from rules.three_d6.effects import Effect, Twist
from rules.three_d6.explain import why_dormant
from rules.three_d6.library import Skill, Trait
from rules.three_d6.moves import CoreMove, Method, Move, core_move
from rules.three_d6.odds import Extreme, Odds, odds_of
from rules.three_d6.roll import Terms
from rules.three_d6.secrets import UNKNOWN
from rules.three_d6.sheet import UNTRAINED, Sheet
from rules.words import listed


class Verdict(StrEnum):
    """The GM's word, in place of a roll."""

    DONE = "done"
    OUT_OF_REACH = "out_of_reach"


@dataclass(frozen=True)
class Ruling(Twist):
    """What only the GM may bring to a roll."""

    bonus: int = 0
    verdict: Verdict | None = None


@dataclass(frozen=True)
class Attempt:
    """Names what is tried. Every value comes from the sheet."""

    rating: str = ""
    """A trait or a skill. Use Skill without one is something untrained that the library does not list."""
    move: str | None = None
    """A core move's key, or a library move's name or id. It follows from the rating when left out."""
    trait: str = ""
    """The Basic Move's trait, when its rating is a skill."""
    difficulty: Difficulty = field(default_factory=Difficulty)
    ruling: Ruling = field(default_factory=Ruling)
    subject: str = ""
    """What Consult Knowledge is about."""
    aimed_at: str = field(default="", repr=False)
    """The id of the character who is a move's target."""


@dataclass(frozen=True)
class Plan:
    sheet: Sheet
    move: CoreMove | Move
    rated: tuple[Rating, ...]
    """What is taken from the sheet: a trait, a skill, the one and then the other, or nothing."""
    attempt: Attempt
    in_force: tuple[Effect, ...] = ()
    advantages: tuple[Part, ...] = ()
    """Such as the first move, in a contest."""

    @property
    def title(self) -> str:
        if self.move in (CoreMove.USE_SKILL, CoreMove.TRAIT):
            return self.rated[0].name if self.rated else "Something untrained"
        return f"{self.move.label}: {self.attempt.subject}" if self.attempt.subject else self.move.label

    @property
    def on_the_ladder(self) -> bool:
        """Whether it has a result, for difficulty and effects to bear on."""
        usual = self.move.method if isinstance(self.move, Move) else Method.THREE_DICE
        return usual in (Method.THREE_DICE, Method.TAKE) and not self.attempt.ruling.verdict

    @property
    def method(self) -> Method:
        if self.on_the_ladder:
            return Method.THREE_DICE if self._take is None else Method.TAKE
        return self.move.method if isinstance(self.move, Move) and not self.attempt.ruling.verdict else Method.RULED

    def is_affected_by(self, effect: Effect) -> bool:
        return self.on_the_ladder and effect.bears_on(self.move.id, {rating.id for rating in self.rated})

    def uses_up(self, effect: Effect) -> bool:
        """A take adds no modifier, so it spares an effect that has nothing else to give."""
        return self.is_affected_by(effect) and (self.method is Method.THREE_DICE or effect.twist != Twist())

    @cached_property
    def effects(self) -> list[Effect]:
        return [effect for effect in self.in_force if self.is_affected_by(effect)]

    @property
    def _twists(self) -> list[Twist]:
        return [self.attempt.ruling, *(effect.twist for effect in self.effects)]

    @property
    def _take(self) -> int | None:
        own = self.move.take if isinstance(self.move, Move) else None
        return max(filter(None, [own, *(twist.take for twist in self._twists)]), default=None)

    @property
    def twists_in_words(self) -> list[str]:
        """Those of lasting effects. The GM's own are in the ruling."""
        return [f"{effect.name}: {listed(words)}" for effect in self.effects if (words := effect.twist.in_words())]

    @cached_property
    def modifiers(self) -> tuple[Part, ...]:
        if self.method is not Method.THREE_DICE:
            return ()
        parts = [rating.as_modifier() for rating in self.rated]
        if self.move in (CoreMove.USE_SKILL, CoreMove.CONSULT) and not parts:
            parts.append(Part("Something untrained", UNTRAINED, "no rank"))
        if self.sheet.for_everything is not None:
            parts = [for_everything(self.sheet.for_everything, listed(rating.name for rating in self.rated))]
        parts += [Part(effect.name, effect.modifier, "lasting effect") for effect in self.effects if effect.modifier]
        parts += self.advantages
        if self.attempt.ruling.bonus:
            parts.append(Part("From the GM", self.attempt.ruling.bonus))
        for effect in self.effects:
            if effect.bonus_limited_to:
                parts.append(self._limit(effect.name, self.sheet.library.skills[effect.bonus_limited_to], parts))
        return (*parts, *self.attempt.difficulty.modifiers())

    def _limit(self, source: str, skill: Skill, so_far: list[Part]) -> Part:
        rank = self.sheet.effective_rank(skill)
        bonuses = sum(part.value for part in so_far if part.value > 0 or part.detail.startswith(_LIMITED))
        return Part(source, min(0, rank - bonuses), f"{_LIMITED} {UNKNOWN if skill.secret else f'{skill.name} {rank}'}")

    @property
    def terms(self) -> Terms:
        return Terms(
            tuple(modifier.value for modifier in self.modifiers),
            sum(twist.shift for twist in self._twists),
            tuple(twist.floor for twist in self._twists if twist.floor is not None),
            tuple(twist.cap for twist in self._twists if twist.cap is not None),
            self._take,
        )

    @property
    def net(self) -> int:
        return self.terms.net

    @property
    def odds(self) -> Odds | None:
        return odds_of(self.terms) if self.on_the_ladder else None

    @property
    def extreme(self) -> Extreme | None:
        return odds_of(self.terms).extreme if self.method is Method.THREE_DICE else None

    @property
    def warning(self) -> str:
        match self.extreme:
            case Extreme.TRIVIAL:
                return "This is trivial: it fails under 10% of the time, so the GM would normally rule it done."
            case Extreme.PROHIBITIVE:
                return "This is prohibitive: it fails over 60% of the time, so the GM would normally rule it out."
        return ""


_LIMITED = "bonuses limited to"


def plan(sheet: Sheet, attempt: Attempt, in_force: Sequence[Effect] = ()) -> Plan:
    if replace(attempt.difficulty, obscurity=0, tenuous=False).points > MOST_POINTS:
        raise Refusal(f"A roll takes at most {MOST_POINTS} points of difficulty. Remove some.", "difficulty")
    entry = on_offer(sheet, attempt.rating, "rating") if attempt.rating else None
    move: CoreMove | Move
    if attempt.move and not core_move(attempt.move):
        move = _library_move(sheet, attempt)
        entry = _added_by(move, entry, sheet)
    else:
        move = _core_move(attempt, entry)
    if attempt.subject and move is not CoreMove.CONSULT:
        raise Refusal("Only Consult Knowledge has a subject. Leave it out.", "subject")
    entries = [entry] if entry else []
    if attempt.trait:
        trait = on_offer(sheet, attempt.trait, "trait")
        if move is not CoreMove.BASIC or not isinstance(trait, Trait) or isinstance(entry, Trait):
            raise Refusal("Only the Basic Move adds a trait, and it takes at most one trait and one skill.", "trait")
        entries.insert(0, trait)
    ratings = [sheet.trait_rating(e) if isinstance(e, Trait) else sheet.skill_rating(e) for e in entries]
    return Plan(sheet, move, tuple(ratings), attempt, tuple(in_force))


def on_offer(sheet: Sheet, name_or_id: str, field: str) -> Trait | Skill:
    entry = sheet.library.find(name_or_id)
    if entry is None:
        raise Refusal(f"There is no trait or skill called “{name_or_id}”. Pick one from the sheet.", field)
    if isinstance(entry, Skill) and entry.is_language:
        raise Refusal(f"{entry.name} is not rolled with three dice. Use Language or Eavesdrop instead.", field)
    if entry.retired and entry not in (*sheet.traits, *sheet.skills):
        raise Refusal(f"The GM has retired {entry.name}. Pick something from the sheet.", field)
    return entry


def _core_move(attempt: Attempt, entry: Trait | Skill | None) -> CoreMove:
    asked = core_move(attempt.move or "")
    if entry is None and asked in (None, CoreMove.TRAIT):
        raise Refusal("Say which trait or skill to roll.", "rating")
    suited = [CoreMove.TRAIT] if isinstance(entry, Trait) else [CoreMove.USE_SKILL, CoreMove.CONSULT]
    if asked not in (None, CoreMove.BASIC, *suited):
        raise Refusal(
            f"{entry and entry.name} does not go with that move. Pick another, or leave the move out.", "move"
        )
    return asked or suited[0]


def _library_move(sheet: Sheet, attempt: Attempt) -> Move:
    move = sheet.library.move(attempt.move or "")
    if not sheet.holds(move):
        why = f"The GM has retired {move.name}" if move.retired else f"{sheet.name} does not have {move.name}"
        raise Refusal(f"{why}. Pick another move.", "move")
    if not sheet.can_make(move):
        raise Refusal(f"{move.name} is dormant. It needs {why_dormant(move, sheet)}.", "move")
    if move.each_session:
        raise Refusal(f"{move.name} happens by itself, when the GM starts a game session.", "move")
    if move.method is not Method.THREE_DICE and attempt.difficulty.points:
        raise Refusal(f"{move.name} rolls no three dice, so it takes no difficulty. Leave that out.", "difficulty")
    if move.method is not Method.THREE_DICE and attempt.ruling.verdict is Verdict.DONE:
        raise Refusal(f"{move.name} rolls no three dice, so there is nothing to rule done. Just make it.", "ruling")
    return move


def _added_by(move: Move, chosen: Trait | Skill | None, sheet: Sheet) -> Trait | Skill | None:
    if move.any_skill:
        if not isinstance(chosen, Skill):
            raise Refusal(f"Choose the skill that {move.name} rolls with.", "rating")
        return chosen
    fixed = sheet.library.whole.find(move.trait or move.skill or "")
    if chosen not in (None, fixed):
        raise Refusal(f"{move.name} says what it rolls with. Leave the rating out.", "rating")
    return fixed
