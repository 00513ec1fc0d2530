"""The skills section of a sheet: what was chosen and bought, and what that is worth now."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from graphlib import TopologicalSorter

from rules.ratings import Part, Rating
from rules.three_d6.effects import Effect
from rules.three_d6.insanities import Symptom
from rules.three_d6.library import HIGHEST_TRAIT, LOWEST_TRAIT, Imposition, Library, Skill, SkillRank, Trait
from rules.three_d6.moves import Move
from rules.three_d6.requirements import NOTHING, Degree, Group, Requirement, path_in_use
from rules.words import name_key, signed

UNTRAINED = -1


@dataclass(frozen=True)
class Insanity:
    name: str
    degree: Degree
    id: str | None = None
    imposed_by: str = ""
    """The rank that imposed it, in words. Such an insanity cannot be cured."""


@dataclass(frozen=True)
class Sheet:
    library: Library
    name: str
    chosen_traits: Mapping[str, int] = field(default_factory=dict)
    trait_changes: Mapping[str, int] = field(default_factory=dict)
    purchases: Mapping[str, int] = field(default_factory=dict)
    """The highest rank bought in each skill and language, and 1 for each move bought."""
    own_insanities: tuple[Insanity, ...] = ()
    kept: frozenset[str] = frozenset()
    """Retired skills and moves that the character already held free, and so still does."""
    gifts: frozenset[SkillRank] = frozenset()
    """Ranks of languages that the GM granted or refunded. They cost nothing, and are never taken back."""
    untrained: int = UNTRAINED
    """What a skill is worth with no rank."""
    for_everything: int | None = None
    """A foe's one rating, which every roll takes in place of the sheet's."""

    def with_rank(self, skill: Skill, rank: int) -> "Sheet":
        return replace(self, purchases={**self.purchases, skill.id: rank})

    # Ranks

    def _offered(self, skill: Skill) -> bool:
        return not skill.retired or skill.id in self.kept

    def _owned_rank(self, skill: Skill) -> int:
        """The rank held whatever else is on the sheet."""
        return max(self.purchases.get(skill.id, 0), skill.starting_rank * self._offered(skill))

    @cached_property
    def _within_reach(self) -> list[Skill]:
        """In no other skill or language can the character hold a rank."""
        library = self.library.whole
        ids = {*self.purchases, *(skill.id for skill in library.unbought)} & library.places.keys()
        return [library.skills[skill_id] for skill_id in sorted(ids, key=library.places.__getitem__)]

    def free_rank(self, skill: Skill) -> int:
        with_related = skill.free and skill.minor_of is not None and self.rank_counts(skill.minor_of, 1)
        return max(skill.starting_rank, with_related) * self._offered(skill)

    def bought_rank(self, skill: Skill) -> int:
        """The highest rank held, free ones included, whether it counts or not."""
        return min(max(self.purchases.get(skill.id, 0), self.free_rank(skill)), skill.ranks[-1])

    def effective_rank(self, skill: Skill) -> int:
        """The highest bought rank whose own and lower ranks' requirements are all met, held to any limit."""
        return sum(self.rank_counts(skill.id, rank) for rank in skill.ranks)

    def rank_counts(self, skill_id: str, rank: int) -> bool:
        return (skill_id, rank) in self._counting

    @cached_property
    def _counting(self) -> set[SkillRank]:
        """Ranks are settled after those that they rest on, so no chain is too long."""
        held = {
            (skill.id, rank): list(skill.rests_on(rank))
            for skill in self._within_reach
            for rank in skill.ranks[: max(self._owned_rank(skill), skill.free)]
        }
        library = self.library.whole
        moves = [move for move in library.moves.values() if self._gained(move, lambda *rank: rank in held)]
        held |= {(move.id, 1): move.rests_on() for move in moves}
        counting: set[SkillRank] = set()
        # Requirements ask `rank_counts` while this is being filled; the order makes each answer final.
        self.__dict__["_counting"] = counting
        for skill_id, rank in TopologicalSorter(held).static_order():
            if move := library.moves.get(skill_id):
                if self._gained(move, self.rank_counts) and move.requires.met_by(self):
                    counting.add((move.id, 1))
                continue
            skill = library.skills[skill_id]
            if (
                (skill_id, rank) in held
                and rank <= self.bought_rank(skill)
                and (rank == 1 or (skill_id, rank - 1) in counting)
                and self.within_limit(skill, rank)
                and skill.requirement(rank).met_by(self)
            ):
                counting.add((skill_id, rank))
        return counting

    def within_limit(self, skill: Skill, rank: int) -> bool:
        return skill.limited_to is None or self.rank_counts(skill.limited_to, rank)

    def _paths(self, skill: Skill) -> Iterator[list[Requirement]]:
        """Those that carry its ranks, from the highest down."""
        favoured: set[str] = set()
        for rank in range(self.effective_rank(skill) if skill.requires else 0, 0, -1):
            yield (path := list(path_in_use(skill.requirement(rank), self, favoured)))
            favoured |= {step.subject for step in path if not isinstance(step, Group)}

    def path_note(self, skill: Skill) -> str:
        """How the skill behaves, by the path that carries its highest rank."""
        return next(
            filter(None, (" ".join(step.note for step in path if step.note) for path in self._paths(skill))), ""
        )

    def path_effects(self, skill: Skill) -> list[Effect]:
        """Those of the highest rank whose path has any."""
        return next(filter(None, ([step.effect for step in path if step.effect] for path in self._paths(skill))), [])

    @cached_property
    def standing_effects(self) -> list[Effect]:
        """What insanities and paths do, for as long as they hold."""
        effects = [effect for insanity in self.insanities if (effect := self.symptom_of(insanity).effect)]
        effects += [effect for skill in self._within_reach for effect in self.path_effects(skill)]
        for move in self.library.whole.moves.values():
            if move.requires is not NOTHING and self.can_make(move):
                effects += [step.effect for step in path_in_use(move.requires, self, set()) if step.effect]
        return effects

    # Moves

    def _gained(self, move: Move, has_rank: Callable[[str, int], bool]) -> bool:
        return move.for_everyone or move.id in self.purchases or any(has_rank(*grant) for grant in move.granted_by)

    def holds(self, move: Move) -> bool:
        """Dormant or not. A retired move that is open to all leaves the sheet, but still meets requirements."""
        if move.retired and move.id not in (*self.purchases, *self.kept):
            return False
        return self._gained(move, lambda skill, rank: self.bought_rank(self.library.skills[skill]) >= rank)

    def can_make(self, move: Move) -> bool:
        return self.holds(move) and self.rank_counts(move.id, 1)

    @property
    def moves(self) -> list[Move]:
        return [move for move in self.library.moves.values() if self.holds(move)]

    # What ranks impose follows the bought rank: a dormant rank does not lift it.

    def _impositions(self) -> Iterator[tuple[Skill, int, Imposition]]:
        for skill in self._within_reach:
            for rank, imposition in skill.imposes.items():
                if rank <= self._owned_rank(skill):
                    yield skill, rank, imposition

    @cached_property
    def insanities(self) -> tuple[Insanity, ...]:
        imposed: dict[str, Insanity] = {}
        for skill, rank, imposition in self._impositions():
            if imposition.insanity:
                name = imposition.name or f"Marked by {skill.name}"
                known = imposed.get(name_key(name))
                if known is None or known.degree < imposition.insanity:
                    imposed[name_key(name)] = Insanity(name, imposition.insanity, imposed_by=f"{skill.name} {rank}")
        return (*self.own_insanities, *imposed.values())

    def symptom_of(self, insanity: Insanity) -> Symptom:
        """Nothing, for one that the library does not list."""
        listed = self.library.find_insanity(insanity.name)
        return listed.at(insanity.degree) if listed else Symptom()

    def insanity_degree(self) -> int:
        return max((insanity.degree for insanity in self.insanities), default=0)

    # Traits

    @cached_property
    def _imposed_changes(self) -> list[tuple[str, Part]]:
        return [
            (imposition.trait, Part(f"Imposed by {skill.name} {rank}", imposition.change))
            for skill, rank, imposition in self._impositions()
            if imposition.trait
        ]

    def unheld_trait_parts(self, trait_id: str) -> list[Part]:
        parts = [Part("Chosen at creation", self.chosen_traits.get(trait_id, 0))]
        if change := self.trait_changes.get(trait_id, 0):
            parts.append(Part("Changed by the GM", change))
        return parts + [part for changed, part in self._imposed_changes if changed == trait_id]

    def trait_value(self, trait_id: str) -> int:
        return max(LOWEST_TRAIT, min(HIGHEST_TRAIT, sum(part.value for part in self.unheld_trait_parts(trait_id))))

    # Ratings

    @property
    def traits(self) -> list[Trait]:
        """A retired trait stays only where it has a value."""
        return [
            trait
            for trait in self.library.traits.values()
            if not trait.retired or any(part.value for part in self.unheld_trait_parts(trait.id))
        ]

    @cached_property
    def _held(self) -> list[Skill]:
        """Without what is hidden from the library's reader."""
        return [skill for skill in self._within_reach if skill.id in self.library.skills and self.bought_rank(skill)]

    @property
    def skills(self) -> list[Skill]:
        return [skill for skill in self._held if not skill.is_language]

    @property
    def languages(self) -> list[Skill]:
        return [skill for skill in self._held if skill.is_language]

    def ratings(self) -> list[Rating]:
        return [*map(self.trait_rating, self.traits), *map(self.skill_rating, self.skills)]

    def trait_rating(self, trait: Trait) -> Rating:
        parts = self.unheld_trait_parts(trait.id)
        if excess := self.trait_value(trait.id) - sum(part.value for part in parts):
            parts.append(Part(f"Held within {signed(LOWEST_TRAIT)} to {signed(HIGHEST_TRAIT)}", excess))
        return Rating(trait.id, trait.name, "trait", "trait", tuple(parts))

    def skill_rating(self, skill: Skill) -> Rating:
        effective = self.effective_rank(skill)
        if skill.minor_of and effective:
            related = self.library.skills[skill.minor_of]
            part = Part(f"Effective rank in {related.name}", self.effective_rank(related))
            standing = f"as {related.name}" if part.value else f"without {related.name}"
            return Rating(skill.id, skill.name, "skill", standing, (part,))
        bought, free = self.bought_rank(skill), self.free_rank(skill)
        gifts = sum((skill.id, rank) in self.gifts for rank in range(free + 1, bought + 1))
        parts = [
            Part("Common tongue" if skill.is_language else "Starting skill", free),
            Part("Bought", bought - free - gifts),
            Part("Granted or refunded by the GM", gifts),
            Part("Dormant", effective - bought),
        ]
        if not effective:
            parts.append(Part("Untrained", self.untrained))
        standing = skill.rank_names.get(effective, "untrained")
        return Rating(skill.id, skill.name, "skill", standing, tuple(part for part in parts if part.value))
