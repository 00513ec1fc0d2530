"""A stored character, worked out under today's library and settings."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from django.db.models import prefetch_related_objects

from campaigns.models import Campaign
from characters.models import Character
from rules.ratings import Part
from rules.three_d6 import building
from rules.three_d6.building import Budget
from rules.three_d6.explain import rank_name
from rules.three_d6.library import Library, Skill
from rules.three_d6.requirements import Degree
from rules.three_d6.sheet import Insanity, Sheet

STARTING_XP = "Starting XP"


@dataclass(frozen=True)
class Reckoning:
    character: Character
    library: Library

    @property
    def budget(self) -> Budget | None:
        if self.character.is_npc:
            return None
        campaign = self.character.campaign
        return Budget(campaign.starting_xp, campaign.rank_cost == Campaign.RankCost.ESCALATING, campaign.trait_total)

    @cached_property
    def sheet(self) -> Sheet:
        character = self.character
        scores = character.trait_scores.all()
        return Sheet(
            library=self.library,
            name=character.name,
            chosen_traits={score.trait_id: score.chosen for score in scores},
            trait_changes={score.trait_id: score.changed for score in scores},
            purchases={p.skill_id: p.rank for p in sorted(character.purchases.all(), key=lambda p: p.rank)},
            own_insanities=tuple(Insanity(i.name, Degree(i.degree), i.pk) for i in character.insanities.all()),
            kept=frozenset(skill.id for skill in self.library.skills.values() if self._held_free_when_retired(skill)),
        )

    def _held_free_when_retired(self, skill: Skill) -> bool:
        """A draft keeps nothing: it follows today's library."""
        entered, retired = self.character.entered_play_at, skill.retired_at
        if self.character.is_draft or entered is None or retired is None or retired < entered:
            return False
        if skill.starting or skill.minor_of is None or self.library.skills[skill.minor_of].starting:
            return True
        return any(p.skill_id == skill.minor_of and p.created_at <= retired for p in self.character.purchases.all())

    @cached_property
    def paid(self) -> dict[tuple[str, int], int]:
        """XP by skill and rank: today's prices for a draft, and what was paid once in play."""
        if not self.character.is_draft:
            return {(purchase.skill_id, purchase.rank): purchase.paid for purchase in self.character.purchases.all()}
        return {
            (skill.id, rank): xp
            for skill in self.sheet.skills
            for rank, xp in building.prices(self.sheet, skill, self.budget).items()
        }

    @cached_property
    def income(self) -> list[Part]:
        awards = [Part(award.reason or "Awarded by the GM", award.xp) for award in self.character.awards.all()]
        return (
            [Part(STARTING_XP, self.budget.starting_xp), *awards] if self.character.is_draft and self.budget else awards
        )

    @property
    def ledger(self) -> list[Part]:
        spent = [
            Part(rank_name(self.library.skills[skill_id], rank), -xp)
            for (skill_id, rank), xp in self.paid.items()
            if xp
        ]
        return [*self.income, *sorted(spent, key=lambda part: part.source)]

    @property
    def earned(self) -> int:
        return sum(part.value for part in self.income)

    @property
    def spent(self) -> int:
        return sum(self.paid.values())

    @property
    def xp(self) -> int:
        return self.earned - self.spent

    @property
    def faults(self) -> list[str]:
        return building.draft_faults(self.sheet, self.budget, self.xp) if self.character.is_draft else []


def reckon_all(characters: Sequence[Character], library: Library) -> list[Reckoning]:
    prefetch_related_objects(characters, "trait_scores", "purchases", "insanities", "awards")
    return [Reckoning(character, library) for character in characters]


def reckon(character: Character, library: Library) -> Reckoning:
    return reckon_all([character], library)[0]
