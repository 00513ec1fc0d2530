"""A stored character, worked out under today's library and settings."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Any, TypeVar

from django.db.models import Model

from campaigns.models import Campaign
from characters.models import Award, Belonging, Character, Holding, Purchase, Refund, TraitScore
from characters.models import Insanity as StoredInsanity
from characters.models.holdings import IN_FORCE_SQL
from characters.sections.base import all_sections, sections_of
from rules import feats
from rules.ratings import Part, Rating, for_everything
from rules.systems import Section
from rules.three_d6 import building
from rules.three_d6.building import Budget
from rules.three_d6.effects import Effect
from rules.three_d6.explain import rank_name
from rules.three_d6.library import Library, Skill
from rules.three_d6.moves import Move
from rules.three_d6.requirements import Degree
from rules.three_d6.sheet import UNTRAINED, Insanity, Sheet
from web import rows

STARTING_XP = "Starting XP"


Row = TypeVar("Row", bound=Model)


class StoredRows:
    """The rows of characters who are loaded together. Each table is read once for them all, when it is first needed."""

    def __init__(self, character_ids: list[str]) -> None:
        self._character_ids = character_ids
        self._tables: dict[type[Model], dict[str, list[Any]]] = {}

    def read(self, *models: type[Model]) -> None:
        for model in models:
            if model not in self._tables:
                only = IN_FORCE_SQL if model is Holding else "TRUE"
                self._tables[model] = rows.grouped(model, "character_id", self._character_ids, only)

    def of(self, character: Character, model: type[Row]) -> list[Row]:
        self.read(model)
        return self._tables[model][character.pk]


@dataclass(frozen=True)
class ComputedSheet:
    character: Character
    library: Library
    stored: StoredRows

    @property
    def purchases(self) -> list[Purchase]:
        return self.stored.of(self.character, Purchase)

    @property
    def awards(self) -> list[Award]:
        return self.stored.of(self.character, Award)

    @property
    def budget(self) -> Budget | None:
        if self.character.is_npc:
            return None
        campaign = self.character.campaign
        return budget_of(campaign)

    @cached_property
    def skill_sheet(self) -> Sheet:
        character = self.character
        scores = self.stored.of(character, TraitScore)
        insanities = self.stored.of(character, StoredInsanity)
        return Sheet(
            library=self.library,
            name=character.name,
            chosen_traits={score.trait_id: score.chosen for score in scores},
            trait_changes={score.trait_id: score.changed for score in scores},
            purchases=dict(sorted(purchase.key for purchase in self.purchases)),
            own_insanities=tuple(Insanity(row.name, Degree(row.degree), row.pk) for row in insanities),
            kept=frozenset(
                [skill.id for skill in self.library.whole.unbought if self._held_free_when_retired(skill)]
                + [move.id for move in self.library.whole.moves.values() if self._granted_when_retired(move)]
            ),
            gifts=frozenset(purchase.key for purchase in self.purchases if purchase.is_gift),
            untrained=UNTRAINED if character.campaign.plays_3d6 else 0,
            for_everything=character.foe_rating,
        )

    @property
    def sheet(self) -> Sheet:
        """The name of `skill_sheet` in 0.1.0."""
        return self.skill_sheet

    @cached_property
    def sections(self) -> dict[str, feats.SectionSheet]:
        """Those that the campaign uses."""
        return {section.key: section.read(self) for section in sections_of(self.character.campaign)}

    @property
    def ratings(self) -> list[Rating]:
        if (value := self.character.foe_rating) is not None:
            written = "" if self.character.campaign.plays_3d6 else str(value)
            return [Rating("everything", "Everything", "foe", "foe", (for_everything(value),), written)]
        return [rating for section in self.sections.values() for rating in section.ratings()]

    @property
    def tallies(self) -> list[feats.Tally]:
        sections = self.sections.values() if self.character.foe_rating is None else ()
        return [section.tally for section in sections if section.tally]

    @property
    def shows_xp(self) -> bool:
        return Section.SKILLS in self.sections and self.budget is not None

    @property
    def is_rolled(self) -> bool:
        return any(section.is_rolled for section in sections_of(self.character.campaign))

    @property
    def spare_trait_points(self) -> int:
        return building.spare_trait_points(self.skill_sheet, self.budget) if self.budget else 0

    @property
    def belongings(self) -> list[Belonging]:
        return self.stored.of(self.character, Belonging)

    def has_fault_at(self, place: str) -> bool:
        return any(fault.place == place for section in self.sections.values() for fault in section.faults)

    def _had_by(self, when: datetime | None, skill: Skill | None = None, rank: int = 1) -> bool:
        """Whether it was in play by then, with that rank. A draft keeps nothing: it follows today's library."""
        entered = self.character.entered_play_at
        if self.character.is_draft or entered is None or when is None or when < entered:
            return False
        if skill is None or skill.starting_rank >= rank:
            return True
        return any(p.key == (skill.id, rank) and p.created_at <= when for p in self.purchases)

    def _held_free_when_retired(self, skill: Skill) -> bool:
        related = None if skill.starting else self.library.whole.skills.get(skill.minor_of or "")
        return self._had_by(skill.retired_at, related)

    def _granted_when_retired(self, move: Move) -> bool:
        return any(self._had_by(move.retired_at, self.library.skills[skill], rank) for skill, rank in move.granted_by)

    @cached_property
    def paid(self) -> dict[tuple[str, int], int]:
        """XP by what was bought and its rank: today's prices for a draft, and what was paid once in play."""
        purchases = self.purchases
        if not self.character.is_draft:
            return {purchase.key: 0 if purchase.is_gift else purchase.paid for purchase in purchases}
        ranks = {
            (skill.id, rank): xp
            for skill in (*self.skill_sheet.skills, *self.skill_sheet.languages)
            for rank, xp in building.prices(self.skill_sheet, skill, self.budget).items()
        }
        moves = {p.key: building.move_price(self.library.moves[p.move_id], self.budget) for p in purchases if p.move_id}
        return {p.key: 0 for p in purchases if p.is_gift} | ranks | moves

    @property
    def holdings(self) -> list[Holding]:
        return self.stored.of(self.character, Holding)

    @property
    def effects(self) -> list[Effect]:
        held = [holding.effect for holding in self.holdings if holding.effect]
        return [*held, *self.effects_of_conditions, *self.standing_effects]

    @property
    def standing_effects(self) -> list[Effect]:
        return self.skill_sheet.standing_effects if Section.SKILLS in self.sections else []

    @property
    def conditions(self) -> list[Belonging]:
        """With the counters that bring one now."""
        return [thing for thing in self.belongings if thing.condition]

    @property
    def effects_of_conditions(self) -> list[Effect]:
        return [thing.effect for thing in self.conditions if thing.effect]

    @property
    def counters(self) -> list[Belonging]:
        return [thing for thing in self.belongings if thing.kind == Belonging.Kind.COUNTER]

    @property
    def gauges(self) -> list[feats.Meter]:
        parts = self.sections.items() if self.character.foe_rating is None else ()
        return [gauge for key, part in parts for gauge in all_sections()[key].gauges(part)]

    def worth(self, feat: feats.Feat) -> feats.Worth:
        section, value = self.sections[feat.section], self.character.foe_rating
        if value is None:
            return section.worth(feat)
        feat.refuse_all_but()
        named = section.worth(feat) if section.lists(feat.rating) else feats.Worth("Their rating", ())
        return feats.Worth(named.title, (for_everything(value, named.rating_name),), named.rating, named.rating_name)

    def name_of(self, bought: str, rank: int) -> str:
        skill = self.library.skills.get(bought)
        return rank_name(skill, rank) if skill else self.library.name_of(bought)

    @property
    def _unsettled_start(self) -> list[Part]:
        return [Part(STARTING_XP, self.budget.starting_xp)] if self.character.is_draft and self.budget else []

    @property
    def ledger(self) -> list[Part]:
        """All that was gained, spent and given back, oldest first. It adds up to `xp`."""
        character = self.character
        began = character.created_at
        lines = [
            (began if a.starting else a.created_at, Part(a.reason or "Awarded by the GM", a.xp)) for a in self.awards
        ]
        bought_at = {purchase.key: purchase.created_at for purchase in self.purchases}
        lines += [
            (bought_at.get(key, began), Part(self.name_of(*key), -xp))
            for key, xp in sorted(self.paid.items(), key=lambda payment: payment[0][1])
            if xp
        ]
        given_back = [
            (refund.what, refund.xp, refund.bought_at, refund.created_at, "undone by the GM")
            for refund in self.stored.of(character, Refund)
        ]
        given_back += [
            (self.name_of(*p.key), p.paid, p.created_at, p.refunded_at, "a dead language")
            for p in self.purchases
            if p.refunded_at and p.paid
        ]
        for what, xp, bought, refunded, why in given_back:
            lines += [(bought, Part(what, -xp)), (refunded, Part(f"Refund of {what}", xp, why))]
        return [*self._unsettled_start, *(part for _, part in sorted(lines, key=lambda line: line[0]))]

    @property
    def earned(self) -> int:
        return sum(part.value for part in self._unsettled_start) + sum(a.xp for a in self.awards)

    @property
    def spent(self) -> int:
        return sum(self.paid.values())

    @property
    def xp(self) -> int:
        return self.earned - self.spent

    @property
    def faults(self) -> list[str]:
        """They keep a draft out of play. In play, they are what a change has left to fill in or mend."""
        if self.character.foe_rating is not None:
            return []
        return [fault.message for section in self.sections.values() for fault in section.faults]


def load_sheets(characters: Sequence[Character], library: Library) -> list[ComputedSheet]:
    """Of one campaign. What a write may go on to change is read at once."""
    if not characters:
        return []
    stored = StoredRows([character.pk for character in characters])
    sheets = [ComputedSheet(character, library, stored) for character in characters]
    for section in sections_of(characters[0].campaign):
        section.prefetch(sheets)
    return sheets


def load_sheet(character: Character, library: Library) -> ComputedSheet:
    return load_sheets([character], library)[0]


def budget_of(campaign: Campaign) -> Budget:
    return Budget(campaign.starting_xp, campaign.rank_cost == Campaign.RankCost.ESCALATING, campaign.trait_total)
