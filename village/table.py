from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.models import Seat
from play.village.access import village_at
from rules.systems import System
from table.access import live_fights, log_page
from table.inbox import InboxBanner
from village.desk import VillageDesk, village_call
from village.projection import VillageView, village_view
from web.templating import url


def _game_for(viewer: Seat) -> VillageView | None:
    village = village_at(viewer)
    return village_view(village, viewer) if village else None


class VillageTable:
    """A `table.own_tables.OwnTable`."""

    system = System.AFTER_DARK

    def page(self, request: HttpRequest, seat: Seat) -> HttpResponse:
        return render(request, "village/table.html", {"seat": seat, "log": log_page(seat), "desk": VillageDesk(seat)})

    def banner(self, seat: Seat) -> InboxBanner | None:
        game, address = _game_for(seat), f"{url('table', seat.campaign_id)}#now"
        if game is None or not game.under_way:
            return None
        if words := village_call(seat, game, live_fights(seat)):
            return InboxBanner(1, address, words)
        if game.day == 1 and not game.is_dark and game.active and not seat.is_gm:
            return InboxBanner(1, address, "The game has begun: see your role")
        return None

    def on_the_tv(self, onlooker: Seat) -> VillageView | None:
        return _game_for(onlooker)
