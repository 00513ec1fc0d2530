"""A game may have a table page of its own, in place of the sheet and the roll panel."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol

from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse

from campaigns.games import parts_of_games
from campaigns.models import Campaign, Entry, Seat

if TYPE_CHECKING:
    from table.inbox import InboxBanner


class OwnTable(Protocol):
    system: str
    covers_whispers: bool
    """A neighbour must not read one off the screen."""

    def page(self, request: HttpRequest, seat: Seat) -> HttpResponse: ...

    def banner(self, seat: Seat) -> InboxBanner | None:
        """What calls the viewer to it from other pages."""

    def on_the_tv(self, onlooker: Seat) -> object: ...

    def in_the_history(self, viewer: Seat, entries: QuerySet[Entry]) -> QuerySet[Entry]: ...

    def about(self, character_id: str) -> Q:
        """Its own entries that the history finds by that character."""


def own_table_of(campaign: Campaign) -> OwnTable | None:
    return next((table for table in parts_of_games("TABLES") if table.system in campaign.systems.values()), None)
