from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.models import Entry, Seat
from play.village.access import village_at
from play.village.channels import TEAM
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
    covers_whispers = True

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

    def in_the_history(self, viewer: Seat, entries: QuerySet[Entry]) -> QuerySet[Entry]:
        """During a game, a team's talk is read under the cover, and nowhere else."""
        if not viewer.is_gm and viewer.campaign.games.filter(ending=None).exists():
            return entries.exclude(message__channel=TEAM)
        return entries

    def about(self, character_id: str) -> Q:
        return Q(fight__attacker__character=character_id) | Q(fight__defender__character=character_id)
