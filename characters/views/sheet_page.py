"""What the page of a character shows to its player or a GM."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from campaigns.access import seats_around
from campaigns.models import Seat
from characters import access
from characters.goals import Plan, aimed_at, pinned_goal, usual_rank
from characters.models import Belonging, Character, Petition
from characters.move_rows import MoveRow, move_rows
from characters.rows import LONGEST_LIST, Offer, offered_rows
from characters.sections.base import all_sections, sections_of, set_aside
from characters.sheets import ComputedSheet
from characters.steps import REVIEW, Outstanding, Step, outstanding, steps_of
from rules.refusal import Refusal
from rules.systems import Section
from rules.three_d6.library import Skill
from rules.three_d6.moves import Move
from web.forms import Refused
from web.templating import url

SHEET, GROW, ABOUT, ROUTE = "sheet", "grow", "about", "route"
"""With the steps of the builder, these are the parts of the page. Each has an address."""
MOST_SUGGESTED = 100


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

    @cached_property
    def has_skills(self) -> bool:
        return Section.SKILLS in self.sheet.sections and self.character.foe_rating is None

    @cached_property
    def steps(self) -> list[Step]:
        """Empty once it is in play."""
        return steps_of(self.seat.campaign) if self.character.is_draft and self.character.foe_rating is None else []

    @cached_property
    def part(self) -> str:
        """The one that was asked for, if it still has it. The name is known already, so a draft opens past Who."""
        parts = [step.key for step in self.steps] or [SHEET, ABOUT, *[GROW] * self.has_skills]
        if (asked := self.query.get("part", "")) in (*parts, *[ROUTE] * self.has_skills):
            return asked
        return parts[1] if self.steps else SHEET

    def url_of(self, part: str) -> str:
        if part in (GROW, ABOUT, ROUTE):
            return self.url(part)
        return self.url("character") if part == SHEET else self.url("build-step", part)

    def url_for_changing(self, what: str) -> str:
        """`what` is traits, insanities, skills or moves."""
        step = {"insanities": "traits", "moves": "extras"}.get(what, what)
        return f"{self.url_of(step if self.steps else GROW)}?open={what}#{what}"

    @cached_property
    def outstanding(self) -> list[Outstanding]:
        return outstanding(self.sheet)

    @cached_property
    def neighbours(self) -> tuple[Step | None, Step | None]:
        """The steps before and after. There is none after once nothing is left to do but Ready."""
        keys = [step.key for step in self.steps]
        if self.part not in keys:
            return self.steps[keys.index("skills")], None
        place = keys.index(self.part)
        is_done = not self.outstanding and (not self.character.is_npc or place == len(keys) - 2)
        return self.steps[place - 1] if place else None, None if is_done or self.part == REVIEW else self.steps[
            place + 1
        ]

    @property
    def may_surprise(self) -> bool:
        has_chance = any(section.can_surprise for section in sections_of(self.seat.campaign))
        return has_chance and bool(self.outstanding) and self.may_build

    @cached_property
    def yours(self) -> list[str]:
        """The skills that were held when the page was opened, so that no row jumps away from under a finger."""
        if "yours" in self.query:
            return list(dict.fromkeys(self.query["yours"].split()))
        return [skill.id for skill in self.sheet.skill_sheet.skills]

    @cached_property
    def most_offered(self) -> int:
        asked = self.query.get("most", "")
        return int(asked) if re.fullmatch(r"[0-9]{1,3}", asked) else LONGEST_LIST

    @cached_property
    def offer(self) -> Offer:
        return offered_rows(self.sheet, self.search, self.yours, self.most_offered)

    @cached_property
    def pinned(self) -> Plan | None:
        goal = pinned_goal(self.sheet) if self.has_skills else None
        return Plan(self.seat, self.sheet, goal) if goal else None

    @cached_property
    def aim(self) -> tuple[Plan | None, str]:
        """What the route is drawn to, or else why what was typed is no goal."""
        if not (name := self.query.get("aim", "").strip()):
            return self.pinned, ""
        try:
            entry, rank = aimed_at(self.sheet.library, name), self.query.get("aim_rank", "")
        except Refusal as refusal:
            return None, refusal.message
        goal = entry.id, int(rank) if re.fullmatch(r"[1-4]", rank) else usual_rank(self.sheet, entry)
        return Plan(self.seat, self.sheet, goal), ""

    @property
    def aims(self) -> list[str]:
        """Names to suggest for a goal."""
        library = self.sheet.library
        moves = [move for move in library.moves.values() if not (move.for_everyone or move.retired)]
        skills = [skill for skill, _ in library.on_offer[:MOST_SUGGESTED]]
        entries: list[Skill | Move] = [*skills, *library.languages, *moves * self.seat.campaign.plays_3d6]
        return [entry.name for entry in entries if not entry.retired][: 2 * MOST_SUGGESTED]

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
        return own or "A draft, saved as you go"

    @property
    def verdict(self) -> str:
        """On a sheet with no faults."""
        remarks = (all_sections()[key].remark(part) for key, part in self.sheet.sections.items())
        return next(filter(None, remarks), "Nothing is missing")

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
    def states(self) -> list[Character.State]:
        """Only the GM declares a death."""
        barred = {Character.State.DRAFT}
        if not self.seat.is_gm and self.character.state != Character.State.DEAD:
            barred.add(Character.State.DEAD)
        return [state for state in Character.State if state not in barred]

    @property
    def seats(self) -> list[Seat]:
        return list(seats_around(self.seat))
