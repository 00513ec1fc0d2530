"""The lines of the skills section, ready for a template: pips, notes, and the button that lifts a lock."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from characters.sheets import ComputedSheet
from rules.ratings import Rating
from rules.refusal import Refusal
from rules.systems import Section
from rules.three_d6 import building, explain
from rules.three_d6.building import Lock
from rules.three_d6.dormancy import dormant_at, dormant_once_eased
from rules.three_d6.library import Skill, Trait
from rules.three_d6.requirements import Degree, NeedsInsanity, NeedsMove, NeedsSkill, NeedsTrait
from rules.three_d6.sheet import Insanity
from rules.words import listed, search_key

LONGEST_LIST = 30
"""Skills not yet held that a page offers at first."""


@dataclass(frozen=True)
class Pip:
    rank: int
    name: str
    state: str
    """One of: free, bought, dormant, open, locked."""
    held: bool
    leads_to: int
    """The rank that a tap asks for: a tap on the highest rank held undoes it."""

    @property
    def label(self) -> str:
        return f"{self.name}, {self.state}"

    @property
    def is_paid_for(self) -> bool:
        return self.state in ("bought", "dormant")


@dataclass(frozen=True)
class Remedy:
    skill: Skill | None = None
    rank: int = 0
    xp: int = 0
    trait: Trait | None = None
    section: str = ""

    @property
    def label(self) -> str:
        if self.skill:
            bought = f"Buy {self.skill.name} {self.rank}" if self.rank > 1 else f"Buy {self.skill.name}"
            return f"{bought} · {self.xp} XP" if self.xp else bought
        return f"Raise {self.trait.name}" if self.trait else f"Go to {self.section}"


@dataclass(frozen=True)
class SkillRow:
    sheet: ComputedSheet
    skill: Skill

    @cached_property
    def bought(self) -> int:
        return self.sheet.skill_sheet.bought_rank(self.skill)

    @cached_property
    def effective(self) -> int:
        return self.sheet.skill_sheet.effective_rank(self.skill)

    @property
    def dormant(self) -> bool:
        return self.effective < self.bought

    def price_to(self, rank: int) -> int:
        return building.price_to(self.sheet.skill_sheet, self.skill, rank, self.sheet.budget)

    @cached_property
    def rating(self) -> Rating:
        return self.sheet.skill_sheet.skill_rating(self.skill)

    @property
    def nature(self) -> list[str]:
        return explain.nature(self.skill, self.sheet.library)

    @property
    def path_note(self) -> str:
        return self.sheet.skill_sheet.path_note(self.skill)

    @cached_property
    def first_lock(self) -> Lock | None:
        return building.lock_on(self.sheet.skill_sheet, self.skill, self.skill.ranks[-1])

    @property
    def lock(self) -> Lock | None:
        """The lock worth a note: one on a bought rank, or on the very next."""
        return self.first_lock if self.first_lock and self.first_lock.rank <= self.bought + 1 else None

    @property
    def lock_heading(self) -> str:
        what = f"Rank {self.lock.rank}" if self.lock and not self.skill.minor else "It"
        return f"{what} is dormant." if self.dormant else f"{what} is locked."

    @property
    def later_lock(self) -> str:
        if self.first_lock is None or self.lock:
            return ""
        return f"Rank {self.first_lock.rank} needs {explain.described(self.first_lock.asked, self.sheet.library)}."

    @cached_property
    def pips(self) -> list[Pip]:
        free = self.sheet.skill_sheet.free_rank(self.skill)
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
            return "free" if rank <= free or (self.skill.id, rank) in self.sheet.skill_sheet.gifts else "bought"
        if rank <= self.bought:
            return "dormant"
        return "locked" if self.skill.retired or (self.first_lock and rank >= self.first_lock.rank) else "open"

    @cached_property
    def remedy(self) -> Remedy | None:
        """One click that helps, or else the section where something can be done."""
        needs = self.first_lock.unmet if self.first_lock else ()
        sheet, skill_sheet = self.sheet, self.sheet.skill_sheet
        for need in (
            need for need in needs if not (isinstance(need, NeedsSkill) and sheet.library.hides(need.subject))
        ):
            try:
                if isinstance(need, NeedsSkill):
                    other = sheet.library.skills[need.subject]
                    if costs := building.buy(skill_sheet, other, need.at_least, sheet.budget, sheet.xp):
                        return Remedy(skill=other, rank=need.at_least, xp=sum(costs.values()))
                elif isinstance(need, NeedsTrait) and sheet.character.is_draft:
                    trait = sheet.library.traits[need.subject]
                    building.check_chosen_trait(
                        skill_sheet, trait, skill_sheet.chosen_traits.get(trait.id, 0) + 1, sheet.budget
                    )
                    return Remedy(trait=trait)
            except Refusal:
                continue
        sections = {NeedsTrait: "traits", NeedsInsanity: "insanities", NeedsMove: "moves"}
        return next((Remedy(section=sections[type(need)]) for need in needs if type(need) in sections), None)

    @property
    def refundable(self) -> int:
        """The XP that it would give back as a dead language."""
        purchases = [purchase for purchase in self.sheet.purchases if purchase.skill_id == self.skill.id]
        spoken_for = self.sheet.character.is_draft or any(purchase.refunded_at for purchase in purchases)
        return 0 if spoken_for else sum(purchase.paid for purchase in purchases)


def held_rows(sheet: ComputedSheet) -> list[SkillRow]:
    return [SkillRow(sheet, skill) for skill in sheet.skill_sheet.skills]


def language_rows(sheet: ComputedSheet, offered: bool = False) -> list[SkillRow]:
    """Those held, and with `offered` those that could be."""
    if Section.SKILLS not in sheet.sections:
        return []
    return [
        SkillRow(sheet, language)
        for language in sheet.library.languages
        if sheet.skill_sheet.bought_rank(language) or (offered and not language.retired)
    ]


@dataclass(frozen=True)
class Offer:
    yours: list[SkillRow]
    others: list[SkillRow]
    left_off: int


def offered_rows(sheet: ComputedSheet, search: str, yours: Collection[str], most: int = LONGEST_LIST) -> Offer:
    """The skills that match. Those with the ids in `yours` come first, whether or not they are still held."""
    words, library = search_key(search).split(), sheet.library
    held = {skill.id: skill for skill in sheet.skill_sheet.skills}

    def match(found_by: str) -> bool:
        return all(word in found_by for word in words)

    offered = [skill for skill, found_by in library.on_offer if not words or match(found_by)]
    first = [
        library.skills[id] for id in yours if id in library.skills and (id in held or not library.skills[id].retired)
    ]
    rest = [skill for skill in offered if skill.id not in yours]
    shown = rest[:most] + [skill for skill in rest[most:] if skill.id in held]
    return Offer(
        [SkillRow(sheet, skill) for skill in first if match(search_key(f"{skill.name} {skill.description}"))],
        [SkillRow(sheet, skill) for skill in shown],
        len(rest) - len(shown),
    )


@dataclass(frozen=True)
class TraitRow:
    trait: Trait
    rating: Rating
    at_lowest: bool
    at_highest: bool


def trait_rows(sheet: ComputedSheet) -> list[TraitRow]:
    skill_sheet, draft = sheet.skill_sheet, sheet.character.is_draft
    allowed = building.trait_range(sheet.budget if draft else None)
    rows = []
    for trait in skill_sheet.traits:
        value = skill_sheet.chosen_traits.get(trait.id, 0) if draft else skill_sheet.trait_value(trait.id)
        rows.append(TraitRow(trait, skill_sheet.trait_rating(trait), value <= allowed[0], value >= allowed[-1]))
    return rows


def warning_before_lowering(sheet: ComputedSheet, trait: Trait) -> str:
    """Empty if nothing would go dormant."""
    lower = sheet.skill_sheet.trait_value(trait.id) - 1
    is_in_play = not sheet.character.is_draft and lower in building.TRAITS_IN_PLAY
    return _warning(dormant_at(sheet.skill_sheet, trait, lower)) if is_in_play else ""


def warning_before_easing(sheet: ComputedSheet, insanity: Insanity, degree: Degree | None = None) -> str:
    """With no degree, it is cured."""
    is_eased = not sheet.character.is_draft and (degree or 0) < insanity.degree
    return _warning(dormant_once_eased(sheet.skill_sheet, insanity.id or "", degree)) if is_eased else ""


def _warning(dormant: list[str]) -> str:
    return f"That makes {listed(dormant)} dormant. Go ahead?" if dormant else ""
