from typing import Any

from campaigns.models import Seat
from characters.models import Character
from rules.grid.sheet import Grid


def read(character: Character) -> Grid:
    campaign, rows = character.campaign, character.attributes.all()
    return Grid(
        name=character.name,
        shape=campaign.grid_shape,
        scores={row.key: row.score for row in rows},
        lost={row.key: row.lost for row in rows},
        descriptors={row.key: row.word for row in character.descriptors.all()} if campaign.descriptors else None,
        burn_bonus=campaign.burn_bonus,
        second_wind=campaign.second_wind,
        winded=bool(character.second_winds.all()),
        is_npc=character.is_npc,
        reallocated=frozenset(row.key for row in rows if row.reallocated),
        adjusted={row.key: row.adjusted for row in rows if row.adjusted},
        undoable=frozenset(row.key for row in rows if row.undoable),
    )


def changeable(grid: Grid, character: Character, viewer: Seat) -> set[str]:
    """By the places that their faults would have. In play, a player may mend only what no longer fits."""
    free, faulty = viewer.is_gm or character.is_draft, {fault.place for fault in grid.faults}
    ids = {place for descriptor in grid.descriptor_ids if (place := f"descriptor-{descriptor}") in faulty or free}
    open_sets = [point_set for point_set in grid.shape.point_sets if free or not grid.is_whole(point_set)]
    return ids | {attribute.id for point_set in open_sets for attribute in point_set.attributes}


def page(grid: Grid, character: Character, viewer: Seat, query: dict[str, str]) -> dict[str, Any]:
    return {"changeable": changeable(grid, character, viewer), "budget": _budget_in_words(grid)}


def _budget_in_words(grid: Grid) -> str:
    shape = grid.shape
    if grid.is_npc:
        return "The GM’s own characters keep to no budget"
    sharers = f"Each {'row' if shape.by_rows else 'column'} shares" if len(shape.point_sets) > 1 else "These share"
    return f"{sharers} exactly {shape.point_sets[0].points} points, {shape.lowest} to {shape.highest} apiece"
