from dataclasses import replace
from random import Random
from typing import Any

from campaigns.models import Seat
from characters.models import Character
from characters.ready_made.stock import Stock
from characters.sections.base import SheetSection
from characters.sections.timeline import files, reading, urls
from characters.sections.timeline.actions import change_life, settle_pace, write_period
from characters.sections.timeline.surprising import live_at_random
from characters.sections.unpacking import Unpacking
from characters.sheets import ComputedSheet
from rules.edge.edges import DIVINE_USES, TOOL_USES
from rules.edge.life import Life
from rules.feats import Feat, Means, find
from rules.systems import Section


class TimelineSection(SheetSection):
    key = Section.TIMELINE
    related = ("lives", "chapters", "grants")
    can_surprise, step_label = True, "Life"
    pages, api = urls.pages, urls.api
    party_pages, party_api = urls.party_pages, urls.party_api

    def read(self, sheet: ComputedSheet) -> Life:
        return reading.read(sheet.character)

    def tools(self, part: Life, character: Character, viewer: Seat, query: dict[str, str]) -> dict[str, Any]:
        return reading.page(part, character, viewer, query)

    def settle(self, character: Character) -> None:
        settle_pace(character)

    def remark(self, part: Life) -> str:
        return "Some periods are kept, but do not count" if part.unlived else ""

    def library_pages(self, viewer: Seat) -> list[tuple[str, str]]:
        return [("edges", "Edges")]

    def surprise(self, actor: Seat, character_id: str, random: Random) -> None:
        live_at_random(actor, character_id, random)

    def gist(self, stock: Stock, viewer: Seat) -> list[str]:
        return [edge for _, edge, _ in stock.life]

    def take_stock(self, actor: Seat, character_id: str, stock: Stock) -> None:
        change_life(actor, character_id, age=len(stock.life) * actor.campaign.period_years)
        for number, (story, name, kind) in enumerate(stock.life, 1):
            promotion = {} if number % 2 else {"promotes": number // 2}
            write_period(actor, character_id, number, story=story, name=name, kind=kind, **promotion)

    def file_field(self) -> Any:
        return files.FiledTimelineSerializer(required=False)

    def pack(self, sheet: ComputedSheet, part: Life) -> Any:
        return files.pack(part)

    def unpack(self, unpacking: Unpacking, given: Any) -> None:
        files.unpack(unpacking, given)

    def means(self, part: Life, feat: Feat) -> list[Means]:
        picked = find(part.edges, feat.rating)
        if picked is None:
            return []
        terms = self.panel_terms(part, feat if picked.slot == "rating" else replace(feat, rating=""), feat)
        means = [Means("theory", "Theory: knowing it, not doing it", feat.theory)]
        for name, label, edges, used in terms["slots"]:
            if name != "base" and used != picked:
                among = (("", f"No {label}"), *((edge.id, f"With {edge.name} {edge.written}") for edge in edges))
                means.append(Means(name, label, used.id if used else "", among))
        if uses := tuple((use, words.capitalize()) for use, words in terms["tool_uses"]):
            means.append(Means("tool_use", "How the Tool comes into it", feat.tool_use, uses))
        if uses := tuple(terms["divine_uses"]):
            means.append(Means("divine_use", "What the Divine Edge does", feat.divine_use, uses))
        return means

    def panel_terms(self, part: Life, feat: Feat, bare: Feat) -> dict[str, Any]:
        picked = find(part.edges, bare.rating)
        if picked is None:
            return {}
        chosen = {"rating": feat.rating, "tool": feat.tool, "divine": feat.divine, picked.slot: picked.id}
        offered = {slot: [edge for edge in part.edges if edge.slot == slot] for slot in chosen}
        used = {slot: find(offered[slot], chosen[slot]) for slot in chosen}
        slots = (("rating", "base", "Skill or Talent"), ("tool", "tool", "Tool"), ("divine", "divine", "Divine Edge"))
        return {
            "picked": picked,
            "slots": [(name, label, offered[slot], used[slot]) for slot, name, label in slots if offered[slot]],
            "tool_uses": TOOL_USES.items() if used["tool"] and not feat.theory else (),
            "divine_uses": [(use, use.capitalize()) for use in DIVINE_USES if used["divine"] and not used["rating"]],
        }
