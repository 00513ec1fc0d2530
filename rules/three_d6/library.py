"""The traits, skills, languages and moves that a campaign offers."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from functools import cached_property
from graphlib import CycleError, TopologicalSorter
from typing import TypeVar

from rules.refusal import Refusal
from rules.three_d6.insanities import ListedInsanity
from rules.three_d6.moves import CoreMove, Move
from rules.three_d6.requirements import NOTHING, Degree, Requirement, ranks_in
from rules.words import first_few, fold, name_key, nearest, search_key

RANKS = {1: "Apprentice", 2: "Journeyman", 3: "Adept", 4: "Master"}
PASSING, FLUENT = 1, 2
LANGUAGE_RANKS = {PASSING: "Passing", FLUENT: "Fluent"}
LOWEST_TRAIT, HIGHEST_TRAIT = -3, 4

SkillRank = tuple[str, int]
Entry = TypeVar("Entry")


@dataclass(frozen=True)
class Trait:
    id: str
    name: str
    description: str = ""
    retired: bool = False


@dataclass(frozen=True)
class Imposition:
    """What buying a rank does to a character, for good."""

    insanity: Degree | None = None
    name: str = ""
    trait: str | None = None
    change: int = 0


class Kind(StrEnum):
    SKILL = "skill"
    LANGUAGE = "language"
    ETIQUETTE = "etiquette"
    CODE = "code"


@dataclass(frozen=True)
class Skill:
    """Languages, etiquettes and codes are bought like skills, so they are skills of another kind."""

    id: str
    name: str
    description: str = ""
    kind: Kind = Kind.SKILL
    starting: bool = False
    """For a language: it is the common tongue."""
    minor_of: str | None = None
    free: bool = False
    limited_to: str | None = None
    requires: Mapping[int, Requirement] = field(default_factory=dict)
    imposes: Mapping[int, Imposition] = field(default_factory=dict)
    retired: bool = False
    retired_at: datetime | None = None
    secret: bool = False

    @property
    def minor(self) -> bool:
        return self.minor_of is not None

    @property
    def is_language(self) -> bool:
        return self.kind is not Kind.SKILL

    @property
    def rank_names(self) -> Mapping[int, str]:
        """A minor skill is held or not, which is kept as a single rank."""
        return {1: "Held"} if self.minor else LANGUAGE_RANKS if self.is_language else RANKS

    @property
    def ranks(self) -> range:
        return range(1, len(self.rank_names) + 1)

    @property
    def starting_rank(self) -> int:
        return self.starting * (FLUENT if self.is_language else 1)

    def requirement(self, rank: int) -> Requirement:
        return self.requires.get(rank, NOTHING)

    def rests_on(self, rank: int) -> Iterator[SkillRank]:
        """The ranks that must be settled before it is known whether this one counts."""
        if rank > 1:
            yield self.id, rank - 1
        if self.limited_to:
            yield self.limited_to, rank
        if self.minor_of and self.free:
            yield self.minor_of, 1
        yield from ranks_in(self.requirement(rank))


class Unsound(Refusal):
    """A fault in how entries hang together. `about` has the ids of those that it concerns."""

    def __init__(self, refusal: Refusal, *about: str) -> None:
        super().__init__(refusal.message, refusal.field)
        self.about = about


def _named(by_name: Mapping[str, Entry], name: str) -> Entry | None:
    """As it is spelt first, since a library may hold two names that differ only by an apostrophe."""
    return by_name.get(fold(name)) or by_name.get(name_key(name))


def _unknown(kind: str, name: str, among: Iterable[Trait | Skill | Move], field: str) -> Refusal:
    remedy = nearest(name, (entry.name for entry in among)) or " Pick one that it lists."
    return Refusal(f"The library has no {kind} called “{name}”.{remedy}", field)


@dataclass(frozen=True)
class Library:
    traits: Mapping[str, Trait]
    skills: Mapping[str, Skill]
    moves: Mapping[str, Move] = field(default_factory=dict)
    insanities: Mapping[str, ListedInsanity] = field(default_factory=dict)
    with_stand_ins: "Library | None" = field(default=None, repr=False)
    """If some entries are hidden from its reader: see `rules.three_d6.secrets`."""

    @property
    def whole(self) -> "Library":
        """What sheets are worked out under. What is hidden from the reader is in it, with no name."""
        return self.with_stand_ins or self

    def hides(self, entry_id: str) -> bool:
        return entry_id not in self.skills and entry_id not in self.moves

    @cached_property
    def secrets(self) -> dict[str, Skill | Move]:
        entries: list[Skill | Move] = [*self.skills.values(), *self.moves.values()]
        return {entry.id: entry for entry in entries if entry.secret}

    @cached_property
    def places(self) -> dict[str, int]:
        """Of its skills, in its own order."""
        return {skill_id: place for place, skill_id in enumerate(self.skills)}

    @cached_property
    def unbought(self) -> list[Skill]:
        """The skills and languages that can be held without buying them."""
        return [skill for skill in self.skills.values() if skill.starting or skill.free]

    @cached_property
    def languages(self) -> list[Skill]:
        return [skill for skill in self.skills.values() if skill.is_language]

    @cached_property
    def on_offer(self) -> list[tuple[Skill, str]]:
        """The skills that can be bought, each with the words that find it."""
        offered = (skill for skill in self.skills.values() if not (skill.retired or skill.is_language))
        return [(skill, search_key(f"{skill.name} {skill.description}")) for skill in offered]

    @cached_property
    def _insanities_by_name(self) -> dict[str, ListedInsanity]:
        return {name_key(insanity.name): insanity for insanity in self.insanities.values()}

    def find_insanity(self, name: str) -> ListedInsanity | None:
        return self._insanities_by_name.get(name_key(name))

    @cached_property
    def _by_name(self) -> dict[str, Trait | Skill]:
        entries: list[Trait | Skill] = [*self.traits.values(), *self.skills.values()]
        return {key(entry.name): entry for key in (name_key, fold) for entry in reversed(entries)}

    @cached_property
    def _moves_by_name(self) -> dict[str, Move]:
        return {key(move.name): move for key in (name_key, fold) for move in self.moves.values()}

    @cached_property
    def grants(self) -> dict[str, list[tuple[int, Move]]]:
        """By skill: the moves that its ranks grant."""
        grants: dict[str, list[tuple[int, Move]]] = {}
        for move in self.moves.values():
            for skill, rank in move.granted_by:
                grants.setdefault(skill, []).append((rank, move))
        return grants

    def find(self, name_or_id: str) -> Trait | Skill | None:
        return self.traits.get(name_or_id) or self.skills.get(name_or_id) or _named(self._by_name, name_or_id)

    def name_of(self, entry_id: str) -> str:
        entry = self.traits.get(entry_id) or self.whole.skills.get(entry_id) or self.whole.moves.get(entry_id)
        return entry.name if entry else CoreMove(entry_id).label

    def id_of(self, kind: str, reference: str) -> str:
        return (self.trait if kind == "trait" else self.move if kind == "move" else self.skill)(reference).id

    def find_move(self, name_or_id: str) -> Move | None:
        return self.moves.get(name_or_id) or _named(self._moves_by_name, name_or_id)

    def move(self, name_or_id: str, field: str = "move") -> Move:
        if move := self.find_move(name_or_id):
            return move
        raise _unknown("move", name_or_id, self.moves.values(), field)

    def language(self, name_or_id: str, field: str = "language") -> Skill:
        entry = self.find(name_or_id)
        if not (isinstance(entry, Skill) and entry.is_language):
            raise _unknown(
                "language", name_or_id, (other for other in self.skills.values() if other.is_language), field
            )
        return entry

    def trait(self, name_or_id: str, field: str = "trait") -> Trait:
        entry = self.find(name_or_id)
        if not isinstance(entry, Trait):
            raise _unknown("trait", name_or_id, self.traits.values(), field)
        return entry

    def skill(self, name_or_id: str, field: str = "skill") -> Skill:
        entry = self.find(name_or_id)
        if not isinstance(entry, Skill):
            raise _unknown("skill", name_or_id, self.skills.values(), field)
        return entry

    def check(self) -> None:
        """Refuse a library whose skills and moves cannot all be reached."""
        entries: list[Skill | Move] = [*self.skills.values(), *self.moves.values()]
        for entry in entries:
            try:
                self._check_minors(entry) if isinstance(entry, Skill) else self._check_move(entry)
            except Refusal as refusal:
                others = (entry.minor_of, entry.limited_to) if isinstance(entry, Skill) else ()
                raise Unsound(refusal, entry.id, *filter(None, others)) from None
        graph = {(s.id, rank): list(s.rests_on(rank)) for s in self.skills.values() for rank in s.ranks}
        graph |= {(move.id, 1): move.rests_on() for move in self.moves.values()}
        try:
            TopologicalSorter(graph).prepare()
        except CycleError as circle:
            around = reversed(circle.args[1])
            ranks = [f"{self.name_of(id)} {rank}" if id in self.skills else self.name_of(id) for id, rank in around]
            steps = " needs ".join(first_few(ranks))
            circular = Refusal(f"These requirements go round in a circle: {steps}. Take one away.", "requires")
            raise Unsound(circular, *(id for id, _ in circle.args[1])) from None

    def _check_move(self, move: Move) -> None:
        self._check_ranks(move.name, move.rests_on())
        if move.skill and self.skills[move.skill].is_language:
            raise Refusal(f"{self.name_of(move.skill)} is not rolled with three dice. Pick a skill.", "roll")

    def _check_minors(self, skill: Skill) -> None:
        for link, wording in (("minor_of", "a minor skill of"), ("limited_to", "limited to")):
            other = self.skills.get(getattr(skill, link))
            if other and other.id == skill.id:
                raise Refusal(f"{skill.name} cannot be {wording} itself. Pick another skill.", link)
            if other and other.is_language:
                raise Refusal(f"{skill.name} cannot be {wording} a {other.kind}. Pick a skill.", link)
            if other and other.minor:
                raise Refusal(
                    f"{skill.name} cannot be {wording} {other.name}, since a minor skill has no ranks. "
                    "Link it to a skill with ranks.",
                    link,
                )
        if skill.minor and skill.limited_to:
            raise Refusal("A minor skill has no ranks to limit. Take the limit away.", "limited_to")
        if skill.free and skill.imposes:
            raise Refusal("A free minor skill is never bought, so it imposes nothing. Clear one of the two.", "free")
        if any(rank not in skill.ranks for rank in (*skill.requires, *skill.imposes)):
            raise Refusal("A minor skill has no ranks past the first. Clear ranks 2 to 4.", "requires")
        for rank in skill.ranks:
            self._check_ranks(skill.name, list(skill.rests_on(rank)))

    def _check_ranks(self, asker: str, asked: list[SkillRank]) -> None:
        for other_id, needed in asked:
            if (other := self.skills.get(other_id)) and needed not in other.ranks:
                rule = "a minor skill has no ranks. Ask for rank 1, which means holding it"
                if other.is_language:
                    rule = "it has two ranks. Ask for 1 (Passing) or 2 (Fluent)"
                raise Refusal(f"{asker} asks for {other.name} {needed}, but {rule}.", "requires")
