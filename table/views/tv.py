"""The public log, for a screen that the whole room sees, whoever is signed in on it."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.access import onlooker, seat_at
from characters.access import characters_for
from play.access import pause_at, under_way
from play.models import Period
from table.access import log_page
from table.own_tables import own_table_of

SHOWN = 12


@require_safe
def tv(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = onlooker(seat_at(request, campaign_id).campaign)
    own_table = own_table_of(seat.campaign)
    periods = under_way(seat)
    context = {
        "seat": seat,
        "cards": log_page(seat, size=SHOWN).cards,
        "party": [character for character in characters_for(seat) if character.in_play and character.seat_id],
        "periods": [periods[kind].name for kind in Period.Kind if kind in periods],
        "pause": pause_at(seat),
        "game": own_table.on_the_tv(seat) if own_table else None,
    }
    return render(request, "table/tv.html", context)
