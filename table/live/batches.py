from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from django.db.models import QuerySet

from campaigns.access import Role, may_hear_of, role_towards
from campaigns.models import Campaign, Change, Entry, Seat
from table.projection import project, whole
from table.projection.cards import Card

LARGEST = 200


@dataclass
class Batch:
    """What changed in a campaign after one revision, up to another."""

    since: int
    upto: int
    entries: list[Entry]
    changes: list[Change]
    _rendered: dict[tuple[str, Role, object], Any] = field(default_factory=dict)

    @classmethod
    def read(cls, campaign: Campaign, since: int, among: QuerySet[Entry] | None = None) -> "Batch":
        """Reads no further than the counter that `campaign` was loaded with, and not always that far."""
        among = campaign.entries.all() if among is None else among
        changed = among.filter(revision__gt=since, revision__lte=campaign.counter).order_by("revision")
        entries = whole(changed[:LARGEST])
        upto = entries[-1].revision if len(entries) == LARGEST else campaign.counter
        changes = campaign.changes.filter(revision__gt=since, revision__lte=upto).order_by("revision")
        return cls(since, upto, entries, list(changes))

    def cards(self, viewer: Seat, render: Callable[[Card], Any]) -> list[tuple[Entry, Any]]:
        """Each entry is rendered once a role, however many are watching."""
        seen = [(entry, role) for entry in self.entries if (role := role_towards(entry, viewer))]
        for entry, role in seen:
            if (entry.pk, role, render) not in self._rendered:
                self._rendered[entry.pk, role, render] = render(project(entry, role))
        return [(entry, self._rendered[entry.pk, role, render]) for entry, role in seen]

    def heard_by(self, viewer: Seat) -> list[Change]:
        return [change for change in self.changes if may_hear_of(change, viewer)]
