"""The public log, for a screen that the whole room sees, whoever is signed in on it."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.access import onlooker, seat_at
from characters.access import characters_for
from play.access import pause_at, under_way
from play.models import Period
from play.village.access import village_at
from table.access import log_page
from table.projection.village import village_view

SHOWN = 12


@require_safe
def tv(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = onlooker(seat_at(request, campaign_id).campaign)
    village = village_at(seat) if seat.campaign.plays_after_dark else None
    periods = under_way(seat)
    context = {
        "seat": seat,
        "cards": log_page(seat, size=SHOWN).cards,
        "party": [it for it in characters_for(seat) if it.in_play and it.seat_id],
        "periods": [periods[kind].name for kind in Period.Kind if kind in periods],
        "pause": pause_at(seat),
        "game": village_view(village, seat) if village else None,
    }
    return render(request, "table/tv.html", context)
