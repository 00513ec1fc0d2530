from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh, retarget

from campaigns.access import seat_at
from play.access import pause_at
from rules.refusal import Conflict, NotYours, Refusal
from table.access import log_page, newest_roll
from table.desk import SEEN_BY_COOKIE, Desk, with_seen_by
from table.inbox import banner_for, inbox_at_the_table
from table.own_tables import own_table_of
from table.panel_deeds import act
from table.scene import scene_if_any
from table.views import screen
from table.voices import voices_of
from web.forms import REFUSED


@require_safe
def table(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = seat_at(request, campaign_id)
    if own_table := own_table_of(seat.campaign):
        return own_table.page(request, seat)
    if seat.is_gm and "character" not in request.GET:
        return screen.page(request, seat)
    desk, log = Desk(seat, with_seen_by(request.GET, request.COOKIES.get(SEEN_BY_COOKIE, ""))), log_page(seat)
    context = {
        "seat": seat,
        "desk": desk,
        "voices": voices_of(seat, desk.playable),
        "inbox": inbox_at_the_table(seat),
        "scene": scene_if_any(seat),
        "log": log,
        "newest": newest_roll(seat, log),
    }
    return render(request, "table/table.html", context)


@require_safe
def desk(request: HttpRequest, campaign_id: str) -> HttpResponse:
    """With `part=panel`, only the roll panel, if the sheet beside it is still the right one."""
    seat = seat_at(request, campaign_id)
    if own_table_of(seat.campaign):
        return HttpResponseClientRefresh()
    desk = Desk(seat, request.GET)
    return _panel(request, desk) if request.GET.get("part") == "panel" else _whole_desk(request, desk)


def _whole_desk(request: HttpRequest, desk: Desk, status: int = 200) -> HttpResponse:
    context = {"seat": desk.seat, "desk": desk, "voices": voices_of(desk.seat, desk.playable)}
    return render(request, "table/desk.html", context, status=status)


def _panel(request: HttpRequest, desk: Desk, status: int = 200) -> HttpResponse:
    if desk.character is None or desk.character.pk != desk.fields.get("character"):
        return _whole_desk(request, desk, status)
    return retarget(render(request, "table/panel.html", {"desk": desk}, status=status), "#roll")


@require_safe
def inbox(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = seat_at(request, campaign_id)
    return render(request, "table/tray.html", {"seat": seat, "inbox": inbox_at_the_table(seat)})


@require_safe
def banner(request: HttpRequest, campaign_id: str) -> HttpResponse:
    return render(request, "table/banner.html", {"banner": banner_for(seat_at(request, campaign_id))})


@require_safe
def pause(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = seat_at(request, campaign_id)
    return render(request, "table/pause.html", {"seat": seat, "pause": pause_at(seat)})


@require_POST
def roll(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = seat_at(request, campaign_id)
    try:
        act(seat, request.POST)
    except Refusal as refusal:
        if type(refusal) in (NotYours, Conflict):
            raise
        return _panel(request, Desk(seat, request.POST, refusal.message), status=REFUSED)
    if "HX-Request" not in request.headers:
        return redirect("table", campaign_id)
    return HttpResponse(status=204)  # The card comes by the stream, and so does word of any change to the sheet.
