"""What the page of a character shows to its player or a GM."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from campaigns.access import seats_around
from campaigns.models import Seat
from characters import access
from characters.models import Belonging, Character, Petition
from characters.move_rows import MoveRow, move_rows
from characters.sections.base import all_sections, sections_of, set_aside
from characters.sheets import ComputedSheet
from rules.systems import Section
from web.forms import Refused
from web.templating import url


@dataclass(frozen=True)
class SheetPage:
    belonging_kinds = tuple(Belonging.Kind)

    seat: Seat
    sheet: ComputedSheet
    query: dict[str, str]
    refused: Refused

    @cached_property
    def character(self) -> Character:
        return self.sheet.character

    def url(self, name: str, *ids: object) -> str:
        return url(name, self.character.campaign_id, self.character.pk, *ids)

    def tools_for(self, section: str) -> dict[str, Any]:
        return all_sections()[section].tools(self.sheet.sections[section], self.character, self.seat, self.query)

    @cached_property
    def may_build(self) -> bool:
        return (self.character.is_draft or self.seat.is_gm) and not self.seat.campaign.archived

    @cached_property
    def refunds(self) -> bool:
        """Taking a rank back gives XP back."""
        return not self.character.is_draft and self.sheet.budget is not None

    @cached_property
    def may_reopen(self) -> bool:
        if self.character.is_draft or self.character.is_npc or not self.sheet.is_rolled:
            return False
        return access.may_reopen(self.character, self.seat)

    @cached_property
    def may_delete(self) -> bool:
        return access.may_delete(self.character, self.seat)

    @property
    def introduction(self) -> str:
        if not self.character.is_draft:
            return self.character.description
        own = " ".join(filter(None, (section.draft_introduction for section in sections_of(self.seat.campaign))))
        return own or "Every tap is saved, and can be undone until you are ready."

    @property
    def verdict(self) -> str:
        """On a sheet with no faults."""
        remarks = (all_sections()[key].remark(part) for key, part in self.sheet.sections.items())
        return next(filter(None, remarks), "Nothing is missing" if self.character.is_draft else "The sheet is in order")

    @property
    def search(self) -> str:
        return self.query.get("search", "")

    @cached_property
    def set_aside(self) -> list[str]:
        return [section.label for section in set_aside(self.character)]

    @property
    def waiting_petitions(self) -> list[Petition]:
        if Section.SKILLS not in self.sheet.sections:
            return []
        return access.waiting_petitions_of(self.character, self.seat)

    @cached_property
    def move_rows(self) -> list[MoveRow]:
        return move_rows(self.sheet, offered=True)

    @property
    def shows_holdings(self) -> bool:
        may_give = self.seat.is_gm and self.seat.campaign.plays_3d6 and not self.character.is_draft
        return may_give or bool(self.sheet.holdings)

    @property
    def contents(self) -> list[tuple[str, str]]:
        """The anchors of a sheet with skills, which on a phone is long."""
        parts = [(str(section), section.capitalize()) for section in self.sheet.sections if section != Section.SKILLS]
        parts += [("skills", "Skills"), ("languages", "Languages")]
        if self.move_rows:
            parts.append(("moves", "Moves"))
        parts += [("insanities", "Insanities"), ("paper", "Things"), ("about", "Name and notes")]
        if self.sheet.budget:
            parts.append(("ledger", "XP"))
        return [*parts, ("standing", "More")]

    @property
    def states(self) -> list[Character.State]:
        """Only the GM declares a death."""
        barred = {Character.State.DRAFT}
        if not self.seat.is_gm and self.character.state != Character.State.DEAD:
            barred.add(Character.State.DEAD)
        return [state for state in Character.State if state not in barred]

    @property
    def seats(self) -> list[Seat]:
        return list(seats_around(self.seat))
