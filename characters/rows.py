"""The lines of the skills section, ready for a template: pips, notes, and the button that lifts a lock."""

from dataclasses import dataclass
from functools import cached_property

from characters.reckoning import Reckoning
from rules.ratings import Rating
from rules.refusal import Refusal
from rules.three_d6 import building, explain
from rules.three_d6.building import Lock
from rules.three_d6.library import Skill, Trait
from rules.three_d6.requirements import NeedsInsanity, NeedsMove, NeedsSkill, NeedsTrait
from rules.words import fold

LONGEST_LIST = 60
"""Skills not yet held that one page offers. Searching finds the rest."""


@dataclass(frozen=True)
class Pip:
    rank: int
    name: str
    state: str
    """One of: free, bought, dormant, open, locked."""
    held: bool
    leads_to: int
    """The rank that a tap asks for: a tap on the highest rank held undoes it."""


@dataclass(frozen=True)
class Remedy:
    skill: Skill | None = None
    rank: int = 0
    xp: int = 0
    trait: Trait | None = None
    section: str = ""


@dataclass(frozen=True)
class SkillRow:
    now: Reckoning
    skill: Skill

    @cached_property
    def bought(self) -> int:
        return self.now.sheet.bought_rank(self.skill)

    @cached_property
    def effective(self) -> int:
        return self.now.sheet.effective_rank(self.skill)

    @property
    def dormant(self) -> bool:
        return self.effective < self.bought

    @cached_property
    def rating(self) -> Rating:
        return self.now.sheet.skill_rating(self.skill)

    @property
    def nature(self) -> list[str]:
        return explain.nature(self.skill, self.now.library)

    @property
    def path_note(self) -> str:
        return self.now.sheet.path_note(self.skill)

    @cached_property
    def first_lock(self) -> Lock | None:
        return building.lock_on(self.now.sheet, self.skill, self.skill.ranks[-1])

    @property
    def lock(self) -> Lock | None:
        """The lock worth a note: one on a bought rank, or on the very next."""
        return self.first_lock if self.first_lock and self.first_lock.rank <= self.bought + 1 else None

    @property
    def later_lock(self) -> str:
        if self.first_lock is None or self.lock:
            return ""
        return f"Rank {self.first_lock.rank} needs {explain.described(self.first_lock.asked, self.now.library)}."

    @cached_property
    def pips(self) -> list[Pip]:
        free = self.now.sheet.free_rank(self.skill)
        return [
            Pip(
                rank,
                self.skill.rank_names[rank],
                self._state(rank, free),
                held=rank <= self.bought,
                leads_to=rank - 1 if rank == self.bought else rank,
            )
            for rank in self.skill.ranks
        ]

    def _state(self, rank: int, free: int) -> str:
        if rank <= self.effective:
            return "free" if rank <= free or (self.skill.id, rank) in self.now.sheet.gifts else "bought"
        if rank <= self.bought:
            return "dormant"
        return "locked" if self.skill.retired or (self.first_lock and rank >= self.first_lock.rank) else "open"

    @cached_property
    def remedy(self) -> Remedy | None:
        """One click that helps, or else the section where something can be done."""
        needs = self.first_lock.unmet if self.first_lock else ()
        now, sheet = self.now, self.now.sheet
        for need in needs:
            try:
                if isinstance(need, NeedsSkill):
                    other = now.library.skills[need.subject]
                    if costs := building.buy(sheet, other, need.at_least, now.budget, now.xp):
                        return Remedy(skill=other, rank=need.at_least, xp=sum(costs.values()))
                elif isinstance(need, NeedsTrait) and now.character.is_draft:
                    trait = now.library.traits[need.subject]
                    building.check_chosen_trait(sheet, trait, sheet.chosen_traits.get(trait.id, 0) + 1, now.budget)
                    return Remedy(trait=trait)
            except Refusal:
                continue
        sections = {NeedsTrait: "traits", NeedsInsanity: "insanities", NeedsMove: "moves"}
        return next((Remedy(section=sections[type(need)]) for need in needs if type(need) in sections), None)

    @property
    def refundable(self) -> int:
        """The XP that it would give back as a dead language."""
        purchases = [purchase for purchase in self.now.character.purchases.all() if purchase.skill_id == self.skill.id]
        spoken_for = self.now.character.is_draft or any(purchase.refunded_at for purchase in purchases)
        return 0 if spoken_for else sum(purchase.paid for purchase in purchases)


def held_rows(now: Reckoning) -> list[SkillRow]:
    return [SkillRow(now, skill) for skill in now.sheet.skills]


def language_rows(now: Reckoning, offered: bool = False) -> list[SkillRow]:
    """Those held, and with `offered` those that could be."""
    languages = [skill for skill in now.library.skills.values() if skill.is_language]
    return [SkillRow(now, it) for it in languages if now.sheet.bought_rank(it) or (offered and not it.retired)]


def offered_rows(now: Reckoning, search: str, held_first: bool) -> tuple[list[SkillRow], int]:
    """The skills that match, and how many more were left off."""
    words = fold(search).split()
    held = {skill.id for skill in now.sheet.skills}
    matches = [
        skill
        for skill in now.library.skills.values()
        if (skill.id in held or not (skill.retired or skill.is_language))
        and all(word in fold(f"{skill.name} {skill.description}") for word in words)
    ]
    left_off = set([skill.id for skill in matches if skill.id not in held][LONGEST_LIST:])
    rows = [SkillRow(now, skill) for skill in matches if skill.id not in left_off]
    return sorted(rows, key=lambda row: held_first and not row.bought), len(left_off)


@dataclass(frozen=True)
class TraitRow:
    trait: Trait
    rating: Rating
    at_lowest: bool
    at_highest: bool


def trait_rows(now: Reckoning) -> list[TraitRow]:
    sheet, draft = now.sheet, now.character.is_draft
    allowed = building.trait_range(now.budget if draft else None)
    rows = []
    for trait in sheet.traits:
        value = sheet.chosen_traits.get(trait.id, 0) if draft else sheet.trait_value(trait.id)
        rows.append(TraitRow(trait, sheet.trait_rating(trait), value <= allowed[0], value >= allowed[-1]))
    return rows
