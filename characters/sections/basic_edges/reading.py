from typing import Any

from campaigns.models import Seat
from characters.models import Character
from libraries.access import suggested_edges
from rules.edge.basic import MOST_EDGES, BasicEdge, BasicEdges


def read(character: Character) -> BasicEdges:
    edges = tuple(BasicEdge(row.pk, row.name, row.supernatural, row.from_gm) for row in character.basic_edges.all())
    return BasicEdges(character.name, edges, character.campaign.pick_supernatural, character.is_npc)


def may_change(sheet: BasicEdges, character: Character, viewer: Seat) -> bool:
    return viewer.is_gm or character.is_draft or bool(sheet.faults)


def offered(viewer: Seat) -> dict[str, Any]:
    supernatural = viewer.is_gm or viewer.campaign.pick_supernatural
    return {"supernatural": supernatural, "suggested": suggested_edges(viewer, supernatural=supernatural)}


def page(sheet: BasicEdges, character: Character, viewer: Seat, query: dict[str, str]) -> dict[str, Any]:
    slots = [*sheet.edges, *[None] * (MOST_EDGES - len(sheet.edges))]
    return {"editable": may_change(sheet, character, viewer), "slots": slots, **offered(viewer)}
