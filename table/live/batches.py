from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from django.db.models import QuerySet

from campaigns.access import ViewerRole, may_hear_of, role_towards
from campaigns.models import Change, Entry, Seat
from table.kinds.base import Card
from table.projection import load_entries, project
from web import rows

LARGEST = 200

_BETWEEN = "campaign_id = %s AND revision > %s AND revision <= %s ORDER BY revision"


def _revised(campaign_id: str, since: int, counter: int, among: QuerySet[Entry] | None) -> list[Entry]:
    if among is not None:
        return list(among.filter(revision__gt=since, revision__lte=counter).order_by("revision")[:LARGEST])
    return rows.select(Entry, f"{_BETWEEN} LIMIT {LARGEST}", campaign_id, since, counter)


@dataclass
class Batch:
    """What changed in a campaign after one revision, up to another."""

    since: int
    upto: int
    entries: list[Entry]
    changes: list[Change]
    _rendered: dict[tuple[str, ViewerRole, object], Any] = field(default_factory=dict)

    @classmethod
    def read(cls, campaign_id: str, since: int, counter: int, among: QuerySet[Entry] | None = None) -> "Batch":
        """Reads no further than `counter`, and not always that far."""
        if since == counter:
            return cls(since, counter, [], [])
        entries = load_entries(_revised(campaign_id, since, counter, among))
        upto = entries[-1].revision if len(entries) == LARGEST else counter
        # Each revision belongs to an entry or to a change, so if the entries have them all there is no change.
        changes = rows.select(Change, _BETWEEN, campaign_id, since, upto) if len(entries) < upto - since else []
        return cls(since, upto, entries, changes)

    def cards(self, viewer: Seat, render: Callable[[Card], Any]) -> list[tuple[Entry, Any]]:
        """Each entry is rendered once a role, however many are watching."""
        seen = [(entry, role) for entry in self.entries if (role := role_towards(entry, viewer))]
        for entry, role in seen:
            if (entry.pk, role, render) not in self._rendered:
                self._rendered[entry.pk, role, render] = render(project(entry, role))
        return [(entry, self._rendered[entry.pk, role, render]) for entry, role in seen]

    def heard_by(self, viewer: Seat) -> list[Change]:
        return [change for change in self.changes if may_hear_of(change, viewer)]
