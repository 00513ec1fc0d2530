from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from random import Random
from typing import Any

from campaigns.models import Campaign, Seat
from characters.actions.skills import set_rank, set_trait
from characters.goals import goal_in_words
from characters.models import Award, Holding, Insanity, Purchase, TraitScore
from characters.move_rows import move_rows
from characters.ready_made.stock import Stock
from characters.rows import held_rows, language_rows
from characters.sections.base import SheetSection
from characters.sections.skills import files
from characters.sections.skills.changes import changes_in_words
from characters.sections.skills.surprising import spend_at_random
from characters.sections.unpacking import Unpacking
from characters.sheets import ComputedSheet, budget_of
from libraries.access import library_for
from libraries.contents import Contents
from rules.feats import Fault
from rules.refusal import Refusal
from rules.systems import Section
from rules.three_d6 import building
from rules.three_d6.library import Library, Skill
from rules.three_d6.moves import CoreMove
from rules.three_d6.ranks import Ranks

BASIC, UNTRAINED = "basic", "untrained"
"""Picks on a sheet. Consult Knowledge goes by its key, and a trait, skill, language or move by its id."""


class SkillsSection(SheetSection):
    key = Section.SKILLS
    related = ("purchases",)
    can_surprise = True

    def prefetch(self, sheets: Sequence[ComputedSheet]) -> None:
        sheets[0].stored.read(TraitScore, Purchase, Insanity, Award, Holding)

    def read(self, sheet: ComputedSheet) -> Ranks:
        faults = building.draft_faults(sheet.skill_sheet, sheet.budget, sheet.xp) if sheet.character.is_draft else []
        return Ranks(sheet.skill_sheet, tuple(Fault("skills", fault) for fault in faults))

    def api_fields(self, sheet: ComputedSheet) -> dict[str, Any]:
        return {
            "xp": sheet.xp,
            "ledger": sheet.ledger,
            "skills": held_rows(sheet),
            "languages": language_rows(sheet),
            "moves": move_rows(sheet),
            "insanities": sheet.skill_sheet.insanities,
            "goal": goal_in_words(sheet),
        }

    def library_pages(self, viewer: Seat) -> list[tuple[str, str]]:
        pages = [("library", "Skills")]
        if viewer.campaign.plays_3d6:
            pages.append(("moves", "Moves"))
        if viewer.campaign.plays_3d6 and viewer.is_gm:
            pages += [("lore", "Knowledge"), ("catches", "Catches")]
        if viewer.is_gm:
            pages.append(("listed-insanities", "Insanities"))
        return pages

    def effects_of_import(
        self, was: ComputedSheet, sheet: ComputedSheet, after: Contents, touched: set[str]
    ) -> list[str]:
        return list(changes_in_words(was, sheet, touched))

    def suits(self, stock: Stock, viewer: Seat) -> bool:
        """The library knows their trade."""
        trade = library_for(viewer).find(stock.ranks[0])
        return isinstance(trade, Skill) and trade.name == stock.ranks[0] and not trade.retired

    @property
    def steps(self) -> list[tuple[str, str]]:
        return [("traits", "Traits"), ("skills", "Skills"), ("extras", "Extras")]

    def surprise(self, actor: Seat, character_id: str, random: Random) -> None:
        spend_at_random(actor, character_id, random)

    def gist(self, stock: Stock, viewer: Seat) -> list[str]:
        """The first two that their XP reaches at this campaign's prices."""
        budget, library, ranks = budget_of(viewer.campaign), library_for(viewer), Counter[str]()
        left = budget.starting_xp
        for name in stock.ranks:
            skill = library.find(name)
            if isinstance(skill, Skill) and not skill.retired:
                rank = ranks[name] + 1
                if (price := building.price(rank, budget) if rank > skill.starting_rank else 0) <= left:
                    ranks[name], left = rank, left - price
        return list(ranks)[:2]

    def take_stock(self, actor: Seat, character_id: str, stock: Stock) -> None:
        library, ranks = library_for(actor), Counter[str]()
        for trait, value in stock.traits.items():
            with suppress(Refusal):
                set_trait(actor, character_id, library.trait(trait).id, value)
        for skill in stock.ranks:
            ranks[skill] += 1
            with suppress(Refusal):
                set_rank(actor, character_id, library.skill(skill).id, ranks[skill])

    def file_field(self) -> Any:
        return files.FiledSkillsSerializer(required=False)

    def pack(self, sheet: ComputedSheet, part: Ranks) -> Any:
        return files.pack(sheet)

    def left_behind(self, sheet: ComputedSheet) -> list[str]:
        return files.left_behind(sheet)

    def unpack(self, unpacking: Unpacking, given: Any) -> None:
        files.unpack(unpacking, given)

    def first_pick(self, campaign: Campaign) -> str:
        return BASIC if campaign.plays_3d6 else UNTRAINED

    def asked_for(self, campaign: Campaign, library: Library) -> list[tuple[str, str]]:
        skills = [skill for skill in library.skills.values() if not skill.is_language]
        rated = [(trait.id, trait.name) for trait in library.traits.values() if not trait.retired]
        rated += [(skill.id, skill.name) for skill in skills if not skill.retired]
        if not campaign.plays_3d6:
            return [(UNTRAINED, f"Whichever {self.picked} applies"), *rated]
        moves = [(move.id, move.name) for move in library.moves.values() if not (move.retired or move.each_session)]
        return [(BASIC, CoreMove.BASIC.label), *rated, (CoreMove.CONSULT.id, CoreMove.CONSULT.label), *moves]

    def pick_of(self, rating: str) -> str:
        return rating or super().pick_of("")
