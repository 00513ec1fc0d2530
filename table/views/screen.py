"""The GM's screen."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.views.decorators.http import require_safe
from django_htmx.http import trigger_client_event

from campaigns.access import gm_seat_at
from campaigns.models import Seat
from characters.access import playable_list
from journal.access import session_page
from journal.actions.sessions import coming_session
from journal.drawing import Reader
from journal.folio import Folio
from journal.models import Page
from journal.text.cues import read_cue
from play.access import under_way
from play.actions import periods
from play.models import Period
from table.access import log_page
from table.calling.call import Call
from table.calling.cues import run_cue
from table.calling.forecast import forecast_of
from table.panel_deeds import act
from table.scene import scene_for
from table.screen import inbox_page, listing_of
from table.voices import voices_of
from web.taps import tap


def _scene_context(gm: Seat, call: Call) -> dict[str, Any]:
    periods_under_way = under_way(gm)
    return {
        "seat": gm,
        "scene": scene_for(gm),
        "session": periods_under_way.get(Period.Kind.SESSION),
        "period": periods_under_way.get(Period.Kind.SCENE),
        "menus": call.menus,
        "chips": call.menus.chips(keeping=call.sent.get("pick", "")),
        "voices": voices_of(gm, playable_list(gm)),
    }


def page(request: HttpRequest, gm: Seat) -> HttpResponse:
    call = Call(gm, QueryDict())
    context = {"inbox": inbox_page(gm, request.GET), "call": call, "forecast": forecast_of(call), "log": log_page(gm)}
    return render(request, "table/screen.html", _scene_context(gm, call) | context)


@require_safe
def screen(request: HttpRequest, campaign_id: str) -> HttpResponse:
    return page(request, gm_seat_at(request, campaign_id))


@require_safe
def scene(request: HttpRequest, campaign_id: str) -> HttpResponse:
    """With the lists in other forms that follow the cast."""
    gm = gm_seat_at(request, campaign_id)
    return render(request, "table/screen/scene.html", _scene_context(gm, Call(gm, request.GET)))


@require_safe
def inbox(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = gm_seat_at(request, campaign_id)
    return render(request, "table/screen/inbox.html", {"seat": seat, "inbox": inbox_page(seat, request.GET)})


@require_safe
def glance(request: HttpRequest, campaign_id: str, character_id: str) -> HttpResponse:
    """One of the cast. If they have left it, or are not as they were `listed`, the whole scene is out of date."""
    seat = gm_seat_at(request, campaign_id)
    alone = scene_for(seat, only=character_id)
    for actor in alone.cast:
        if actor.sheet and listing_of(actor.sheet.character) == request.GET.get("listed"):
            return render(request, "table/screen/glance.html", {"seat": seat, "scene": alone, "actor": actor})
    return trigger_client_event(HttpResponse(status=204), "outdated")


@require_safe
def forecast(request: HttpRequest, campaign_id: str) -> HttpResponse:
    call = Call(gm_seat_at(request, campaign_id), request.GET)
    return render(request, "table/screen/forecast.html", {"call": call, "forecast": forecast_of(call)})


@tap
def ask(request: HttpRequest, campaign_id: str) -> None:
    Call(gm_seat_at(request, campaign_id), request.POST).make()


@tap
def quick_roll(request: HttpRequest, campaign_id: str) -> None:
    act(gm_seat_at(request, campaign_id), request.POST)


@tap
def mark_time(request: HttpRequest, campaign_id: str) -> None:
    seat, title = gm_seat_at(request, campaign_id), request.POST.get("title", "")
    clear, keep_foes = "clear" in request.POST, "keep_foes" in request.POST
    if request.POST.get("sure") == "no" and request.POST.get("deed") in ("start_scene", "end_scene"):
        periods.confirm_the_end_of_the_scene(seat)
    match request.POST.get("deed"):
        case "start_session":
            periods.start_session(seat, title)
        case "end_session":
            periods.end_session(seat, clear, keep_foes)
        case "start_scene":
            periods.start_scene(seat, title, clear=clear, keep_foes=keep_foes)
        case "end_scene":
            periods.end_scene(seat, clear=clear, keep_foes=keep_foes)
        case _:
            raise Http404


@require_safe
def plan(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = gm_seat_at(request, campaign_id)
    number = coming_session(seat)
    written = session_page(seat, number, Page.Part.PLAN)
    context = {"seat": seat, "number": number, "folio": Folio(Reader(seat), written) if written else None}
    return render(request, "table/screen/plan.html", context)


@tap
def cue(request: HttpRequest, campaign_id: str) -> None:
    seat = gm_seat_at(request, campaign_id)
    prepared = read_cue(request.POST.get("cue", ""))
    if prepared.kind == "scene" and "from_the_plan" in request.POST and Period.Kind.SESSION not in under_way(seat):
        periods.start_session(seat)
    run_cue(seat, prepared)
