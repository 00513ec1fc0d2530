"""Fetching what cards read, for many entries at once."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from django.db.models import Model, prefetch_related_objects

from campaigns.models import Entry
from characters.goals import library_known_to
from characters.models import Character
from characters.sheets import ComputedSheet, load_sheets
from libraries.access import library_of
from table.kinds.base import Loader
from web import rows


def own_row(model: type[Model], *further: str) -> Loader:
    """For a kind with a table of its own. `further` are lookups from the entry."""

    def load(entries: Sequence[Entry]) -> None:
        by_id = {entry.pk: entry for entry in entries}
        for row in rows.select_in(model, "entry_id", by_id):
            row.entry = by_id[row.pk]  # type: ignore[attr-defined]
        prefetch_related_objects(entries, *further)

    return load


def related(*lookups: str) -> Loader:
    return lambda entries: prefetch_related_objects(entries, *lookups)


def addressees(entries: Sequence[Entry]) -> None:
    by_id = {entry.pk: entry for entry in entries}
    for entry in entries:
        entry.addressee_ids = set()
    if by_id:
        sql = f"SELECT entry_id, seat_id FROM campaigns_entry_addressees WHERE entry_id IN ({rows.marks_for(by_id)})"
        for entry_id, seat_id in rows.tuples(sql, *by_id):
            by_id[entry_id].addressee_ids.add(seat_id)


def sheets_of(characters: Iterable[Character | None]) -> dict[str, ComputedSheet]:
    """Of one campaign, by id. Players read these cards, so each sheet is under the library that its player knows."""
    distinct = list({character.pk: character for character in characters if character}.values())
    if not distinct:
        return {}
    prefetch_related_objects(distinct, "campaign")
    library = library_of(distinct[0].campaign_id)
    sheets = load_sheets(distinct, library)
    if library.secrets:
        sheets = [replace(sheet, library=library_known_to(sheet.character)) for sheet in sheets]
    return {sheet.character.pk: sheet for sheet in sheets}
