"""A game may have a table page of its own, in place of the sheet and the roll panel."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol

from django.http import HttpRequest, HttpResponse

from campaigns.games import parts_of_games
from campaigns.models import Campaign, Seat

if TYPE_CHECKING:
    from table.inbox import InboxBanner


class OwnTable(Protocol):
    system: str

    def page(self, request: HttpRequest, seat: Seat) -> HttpResponse: ...

    def banner(self, seat: Seat) -> InboxBanner | None:
        """What calls the viewer to it from other pages."""

    def on_the_tv(self, onlooker: Seat) -> object: ...


def own_table_of(campaign: Campaign) -> OwnTable | None:
    return next((table for table in parts_of_games("TABLES") if table.system in campaign.systems.values()), None)
