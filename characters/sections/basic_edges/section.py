from random import Random
from typing import Any

from django.http import HttpRequest, HttpResponse

from campaigns.models import Seat
from characters.access import character_for
from characters.models import Character
from characters.ready_made.stock import Stock, whole_stock
from characters.sections.base import SheetSection
from characters.sections.basic_edges import reading, urls, views
from characters.sections.basic_edges.actions import set_edges
from characters.sections.basic_edges.api import BasicEdgeSerializer
from characters.sections.unpacking import Unpacking, list_field
from characters.sheets import ComputedSheet
from libraries.access import suggested_edges
from rules.edge.basic import BasicEdges
from rules.systems import Section


class BasicEdgesSection(SheetSection):
    key = Section.BASIC_EDGES
    related = ("basic_edges",)
    can_surprise, step_label = True, "Edges"
    pages, api = urls.pages, urls.api

    def read(self, sheet: ComputedSheet) -> BasicEdges:
        return reading.read(sheet.character)

    def tools(self, part: BasicEdges, character: Character, viewer: Seat, query: dict[str, str]) -> dict[str, Any]:
        return reading.page(part, character, viewer, query)

    def quick_start(self, request: HttpRequest, seat: Seat) -> HttpResponse:
        return views.quick_start(request, seat)

    def library_pages(self, viewer: Seat) -> list[tuple[str, str]]:
        return [("edges", "Edges")]

    def surprise(self, actor: Seat, character_id: str, random: Random) -> None:
        if reading.read(character_for(actor, character_id)).edges:
            return
        offered = [edge.name for edge in suggested_edges(actor, supernatural=False)]
        names = random.sample(offered, 2) if offered[1:] else random.choice(list(whole_stock().values())).edges
        set_edges(actor, character_id, [{"name": name} for name in names])

    def gist(self, stock: Stock, viewer: Seat) -> list[str]:
        return stock.edges

    def take_stock(self, actor: Seat, character_id: str, stock: Stock) -> None:
        set_edges(actor, character_id, [{"name": name} for name in stock.edges])

    def file_field(self) -> Any:
        return list_field(BasicEdgeSerializer, 2)

    def pack(self, sheet: ComputedSheet, part: BasicEdges) -> Any:
        return [{"name": edge.name, "supernatural": edge.supernatural} for edge in part.edges]

    def unpack(self, unpacking: Unpacking, given: Any) -> None:
        with unpacking.trying("Each Edge"):
            set_edges(unpacking.gm, unpacking.character_id, given)
            unpacking.notes += [f"{edge['name']} is supernatural." for edge in given if edge["supernatural"]]
