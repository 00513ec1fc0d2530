"""Fetching what cards read, for many entries at once."""

from collections.abc import Sequence

from django.db.models import Model, prefetch_related_objects

from campaigns.models import Entry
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
