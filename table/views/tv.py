"""The public log, for a screen that the whole room sees, whoever is signed in on it."""

from dataclasses import replace
from itertools import takewhile
from typing import Any

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from campaigns.access import gm_seat_at, onlooker, seat_at
from campaigns.models import Seat
from characters.views.portraits import picture_for
from journal import access as journal
from journal.pins import pins_for
from journal.views.pictures import file_for
from play.access import pause_at, under_way
from play.models import Period
from table import tv_links
from table.access import log_page
from table.kinds.base import Card
from table.kinds.showing import ShowingCard
from table.own_tables import own_table_of
from table.scene import Actor, scene_for
from table.views.log import catch_up
from web.links import SharedLink
from web.templating import url

SHOWN = 12


def _page(request: HttpRequest, seat: Seat, code: str = "") -> HttpResponse:
    own_table, periods, scene = own_table_of(seat.campaign), under_way(seat), scene_for(seat)
    cards = log_page(seat, size=SHOWN).cards
    context = {
        "seat": seat,
        "code": code,
        "cards": cards,
        "exhibit": _exhibit(seat, cards, code),
        "scene": replace(scene, cast=[_seen_by_link(actor, code) for actor in scene.cast]) if code else scene,
        "periods": [periods[kind].name for kind in Period.Kind if kind in periods],
        "pause": pause_at(seat),
        "game": own_table.on_the_tv(seat) if own_table else None,
    }
    return render(request, "table/tv.html", context)


def _exhibit(seat: Seat, cards: list[Card], code: str) -> dict[str, Any] | None:
    """The newest picture stays up while its card is in view, until the scene ends."""
    this_scene = takewhile(lambda card: card.kind != Period.DIVIDER, cards)
    card = next((card for card in this_scene if isinstance(card, ShowingCard) and card.picture), None)
    if card is None or card.picture is None:
        return None
    shown = journal.picture_for(seat, card.picture)
    source = url("tv-picture", code, shown.code) if code else url("picture-file", seat.campaign_id, shown.code, "large")
    return {"picture": shown, "source": source, "caption": card.text, "pins": pins_for(seat, [shown])[shown.pk]}


def _seen_by_link(actor: Actor, code: str) -> Actor:
    _, has_one, edition = actor.avatar.portrait.partition("?")
    address = f"{url('tv-portrait', code, actor.id)}?{edition}" if has_one else ""
    return replace(actor, avatar=replace(actor.avatar, portrait=address))


@require_safe
def tv(request: HttpRequest, campaign_id: str) -> HttpResponse:
    return _page(request, onlooker(seat_at(request, campaign_id).campaign))


@login_not_required
@require_safe
def by_link(request: HttpRequest, code: str) -> HttpResponse:
    return _page(request, tv_links.onlooker_with(code), code)


@login_not_required
@require_safe
def updates(request: HttpRequest, code: str) -> HttpResponse:
    """It has no seat for a stream to check, so it polls."""
    return JsonResponse(catch_up(request, tv_links.onlooker_with(code)))


@login_not_required
@require_safe
def portrait(request: HttpRequest, code: str, character_id: str) -> HttpResponse:
    return picture_for(request, tv_links.onlooker_with(code), character_id)


@login_not_required
@require_safe
def picture(request: HttpRequest, code: str, picture_code: str) -> HttpResponse:
    return file_for(tv_links.onlooker_with(code), picture_code, "large")


def link(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = gm_seat_at(request, campaign_id)
    if request.method == "POST":
        (tv_links.revoke_tv_link if "revoke" in request.POST else tv_links.make_tv_link)(seat)
        return redirect("tv-link", campaign_id)
    made = tv_links.tv_link_of(seat)
    shared = SharedLink.to(url("tv-by-link", made.code), request) if made else None
    return render(request, "table/tv_link.html", {"seat": seat, "link": shared})
