from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from django.db.models import QuerySet

from campaigns.access import Role, may_hear_of, role_towards
from campaigns.models import Change, Entry, Seat
from table.projection import completed, joined, project, whole
from table.projection.cards import Card
from web.prepared import prepared

LARGEST = 200


def _revised(among: QuerySet[Entry], since: int, counter: int) -> QuerySet[Entry]:
    return among.filter(revision__gt=since, revision__lte=counter).order_by("revision")[:LARGEST]


@prepared
def _all(campaign_id: str, since: int, counter: int) -> QuerySet[Entry]:
    return joined(_revised(Entry.objects.filter(campaign=campaign_id), since, counter))


@prepared
def _changes(campaign_id: str, since: int, upto: int) -> QuerySet[Change]:
    return Change.objects.filter(campaign=campaign_id, revision__gt=since, revision__lte=upto).order_by("revision")


@dataclass
class Batch:
    """What changed in a campaign after one revision, up to another."""

    since: int
    upto: int
    entries: list[Entry]
    changes: list[Change]
    _rendered: dict[tuple[str, Role, object], Any] = field(default_factory=dict)

    @classmethod
    def read(cls, campaign_id: str, since: int, counter: int, among: QuerySet[Entry] | None = None) -> "Batch":
        """Reads no further than `counter`, and not always that far."""
        if since == counter:
            return cls(since, counter, [], [])
        entries = (
            whole(_revised(among, since, counter))
            if among is not None
            else completed(_all(campaign_id, since, counter))
        )
        upto = entries[-1].revision if len(entries) == LARGEST else counter
        return cls(since, upto, entries, _changes(campaign_id, since, upto))

    def cards(self, viewer: Seat, render: Callable[[Card], Any]) -> list[tuple[Entry, Any]]:
        """Each entry is rendered once a role, however many are watching."""
        seen = [(entry, role) for entry in self.entries if (role := role_towards(entry, viewer))]
        for entry, role in seen:
            if (entry.pk, role, render) not in self._rendered:
                self._rendered[entry.pk, role, render] = render(project(entry, role))
        return [(entry, self._rendered[entry.pk, role, render]) for entry, role in seen]

    def heard_by(self, viewer: Seat) -> list[Change]:
        return [change for change in self.changes if may_hear_of(change, viewer)]
