from random import Random
from typing import Any

from django.http import HttpRequest, HttpResponse
from rest_framework import serializers

from campaigns.models import Campaign, Seat
from characters.access import character_for
from characters.models import Character
from characters.ready_made.stock import Stock, whole_stock
from characters.sections.base import SheetSection
from characters.sections.unpacking import Unpacking
from characters.sections.villager import reading, urls, views
from characters.sections.villager.actions import change_villager
from characters.sheets import ComputedSheet
from libraries.access import kit_of
from libraries.contents import Contents
from rules.after_dark.roles import Role
from rules.after_dark.sheet import POINTS, STATUSES, Standing
from rules.refusal import Refusal
from rules.systems import Section
from web.api import Strict
from web.text import LONGEST_NAME


class FiledVillagerSerializer(Strict):
    status = serializers.IntegerField(required=False)
    role = serializers.CharField(required=False, max_length=LONGEST_NAME)


def _role_for(stock: Stock, viewer: Seat) -> Role | None:
    """Their own, or else one that is free, and that no other of the stock would want."""
    wanted = {other.role for other in whole_stock(kit_of(viewer.campaign_id)).values()}
    return min(
        reading.free_roles(viewer), key=lambda role: (role.name != stock.role, role.name in wanted), default=None
    )


class VillagerSection(SheetSection):
    key = Section.VILLAGER
    related = ("villagers__role",)
    can_surprise = True
    is_rolled = False
    pages, api = urls.pages, urls.api

    def read(self, sheet: ComputedSheet) -> Standing:
        return reading.read(sheet.character)

    def tools(self, part: Standing, character: Character, viewer: Seat, query: dict[str, str]) -> dict[str, Any]:
        return reading.page(part, character, viewer, query)

    def title(self, part: Standing) -> str:
        return part.role.name if part.role else ""

    def quick_start(self, request: HttpRequest, seat: Seat) -> HttpResponse:
        return views.quick_start(request, seat)

    def require_free_to_drop(self, campaign: Campaign) -> None:
        if campaign.games.filter(ending=None).exists():
            raise Refusal("A game of After Dark is under way. End it on the table first.", "preset")

    def library_pages(self, viewer: Seat) -> list[tuple[str, str]]:
        return [("roles", "Roles")]

    def effects_of_import(
        self, was: ComputedSheet, sheet: ComputedSheet, after: Contents, touched: set[str]
    ) -> list[str]:
        held = [villager.role_id or "" for villager in was.character.villagers.all() if villager.role_id in touched]
        return [f"Is the {after.roles[role].name}, which changes." for role in held]

    def surprise(self, actor: Seat, character_id: str, random: Random) -> None:
        character = character_for(actor, character_id)
        standing, free = reading.read(character), reading.free_roles(actor, character)
        role = random.choice(free).id if free and not standing.role else None
        change_villager(actor, character_id, standing.status or random.choice(STATUSES), role)

    def gist(self, stock: Stock, viewer: Seat) -> list[str]:
        words = [f"Status {stock.status}, Power {POINTS - stock.status}"]
        if role := _role_for(stock, viewer):
            words.append(f"{role.name}: {role.means}")
        return words

    def take_stock(self, actor: Seat, character_id: str, stock: Stock) -> None:
        role = _role_for(stock, actor)
        change_villager(actor, character_id, stock.status, role.id if role else None)

    def file_field(self) -> Any:
        return FiledVillagerSerializer(required=False)

    def pack(self, sheet: ComputedSheet, part: Standing) -> Any:
        known = {"status": part.status, "role": part.role.name if part.role else None}
        return {key: value for key, value in known.items() if value is not None}

    def unpack(self, unpacking: Unpacking, given: Any) -> None:
        for key, value in given.items():
            with unpacking.trying(f"The {key}"):
                change_villager(unpacking.gm, unpacking.character_id, **{key: value})
