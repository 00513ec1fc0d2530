"""The traits and skills that a campaign offers."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from graphlib import CycleError, TopologicalSorter

from rules.refusal import Refusal
from rules.three_d6.requirements import NOTHING, Degree, NeedsSkill, Requirement, needs_in
from rules.words import fold

RANKS = {1: "Apprentice", 2: "Journeyman", 3: "Adept", 4: "Master"}
LOWEST_TRAIT, HIGHEST_TRAIT = -3, 4

SkillRank = tuple[str, int]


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


@dataclass(frozen=True)
class Skill:
    id: str
    name: str
    description: str = ""
    starting: bool = False
    minor_of: str | None = None
    free: bool = False
    limited_to: str | None = None
    requires: Mapping[int, Requirement] = field(default_factory=dict)
    imposes: Mapping[int, Imposition] = field(default_factory=dict)
    retired: bool = False
    retired_at: datetime | None = None

    @property
    def minor(self) -> bool:
        return self.minor_of is not None

    @property
    def ranks(self) -> range:
        """A minor skill is held or not, which is kept as a single rank."""
        return range(1, 2 if self.minor else len(RANKS) + 1)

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
        for need in needs_in(self.requirement(rank)):
            if isinstance(need, NeedsSkill):
                yield need.subject, need.at_least


@dataclass(frozen=True)
class Library:
    traits: Mapping[str, Trait]
    skills: Mapping[str, Skill]

    def find(self, name_or_id: str) -> Trait | Skill | None:
        if entry := self.traits.get(name_or_id) or self.skills.get(name_or_id):
            return entry
        entries: list[Trait | Skill] = [*self.traits.values(), *self.skills.values()]
        wanted = fold(name_or_id)
        return next((entry for entry in entries if fold(entry.name) == wanted), None)

    def name_of(self, entry_id: str) -> str:
        return (self.traits.get(entry_id) or self.skills[entry_id]).name

    def trait(self, name_or_id: str, field: str = "trait") -> Trait:
        entry = self.find(name_or_id)
        if not isinstance(entry, Trait):
            raise Refusal(f"The library has no trait called “{name_or_id}”. Pick one that it lists.", field)
        return entry

    def skill(self, name_or_id: str, field: str = "skill") -> Skill:
        entry = self.find(name_or_id)
        if not isinstance(entry, Skill):
            raise Refusal(f"The library has no skill called “{name_or_id}”. Pick one that it lists.", field)
        return entry

    def check(self) -> None:
        """Refuse a library whose skills cannot all be reached."""
        for skill in self.skills.values():
            self._check_minors(skill)
        graph = {(s.id, rank): list(s.rests_on(rank)) for s in self.skills.values() for rank in s.ranks}
        try:
            TopologicalSorter(graph).prepare()
        except CycleError as circle:
            steps = " needs ".join(f"{self.name_of(skill_id)} {rank}" for skill_id, rank in reversed(circle.args[1]))
            raise Refusal(f"These requirements go round in a circle: {steps}. Take one away.", "requires") from None

    def _check_minors(self, skill: Skill) -> None:
        for link, wording in (("minor_of", "a minor skill of"), ("limited_to", "limited to")):
            other = self.skills.get(getattr(skill, link))
            if other and other.id == skill.id:
                raise Refusal(f"{skill.name} cannot be {wording} itself. Pick another skill.", link)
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
            for other_id, needed in skill.rests_on(rank):
                if needed not in self.skills[other_id].ranks:
                    raise Refusal(
                        f"{skill.name} asks for {self.name_of(other_id)} {needed}, but a minor skill has no ranks. "
                        "Ask for rank 1, which means holding it.",
                        "requires",
                    )
