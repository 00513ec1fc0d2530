"""The GM's screen."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe
from django_htmx.http import trigger_client_event

from campaigns.access import gm_seat_at
from campaigns.models import Seat
from characters.sheets import ComputedSheet
from libraries.access import library_for
from play.access import under_way
from play.actions import periods
from play.actions.asks import ask_for_rolls
from play.feat_plans import plan_asked
from play.models import Period
from play.previews import preview_roll
from rules.refusal import Refusal
from rules.three_d6.attempts import Plan
from table.access import log_page
from table.feat_form import FeatAskForm
from table.forms import AskForm
from table.screen import AskMenus, belongs_on_the_screen, inbox_page, listing_of, party_of, sheets_in_play
from web.forms import cleaned
from web.taps import tap


@require_safe
def screen(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = gm_seat_at(request, campaign_id)
    library, periods_under_way = library_for(seat), under_way(seat)
    context = {
        "seat": seat,
        "inbox": inbox_page(seat, request.GET),
        "party": party_of(seat, library, request.GET),
        "session": periods_under_way.get(Period.Kind.SESSION),
        "scene": periods_under_way.get(Period.Kind.SCENE),
        "menus": AskMenus(seat, library),
        "log": None if "HX-Request" in request.headers else log_page(seat),  # After that, the stream keeps it.
    }
    return render(request, "table/screen.html", context)


@require_safe
def inbox(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = gm_seat_at(request, campaign_id)
    return render(request, "table/screen/inbox.html", {"seat": seat, "inbox": inbox_page(seat, request.GET)})


@require_safe
def glance(request: HttpRequest, campaign_id: str, character_id: str) -> HttpResponse:
    """One of the party. If they have left it, or are not as they were `listed`, the whole screen is out of date."""
    seat = gm_seat_at(request, campaign_id)
    for sheet in sheets_in_play(seat, [character_id]):
        if belongs_on_the_screen(sheet) and listing_of(sheet.character) == request.GET.get("listed"):
            return render(request, "table/screen/glance.html", {"seat": seat, "sheet": sheet})
    return trigger_client_event(HttpResponse(status=204), "outdated")


def _odds_for_each(
    request: HttpRequest, seat: Seat, form: forms.Form, plan: Callable[[ComputedSheet], Any]
) -> HttpResponse:
    """For the characters that are ticked. `plan` gives none while the player has yet to pick."""
    form.is_valid()
    rows = []
    for sheet in sheets_in_play(seat, form.cleaned_data.get("characters", [])):
        try:
            rows.append((sheet.character.name, plan(sheet), ""))
        except Refusal as refusal:
            rows.append((sheet.character.name, None, refusal.message))
    return render(request, "table/screen/odds.html", {"rows": rows})


@require_safe
def ask_odds(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat, form = gm_seat_at(request, campaign_id), AskForm(request.GET)

    def plan(sheet: ComputedSheet) -> Plan:
        preview = preview_roll(seat, sheet, form.attempt(sheet.library))
        if preview.obstacle:
            raise Refusal(preview.obstacle)
        return preview.plan

    return _odds_for_each(request, seat, form, plan)


@require_safe
def feat_odds(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat, form = gm_seat_at(request, campaign_id), FeatAskForm(request.GET)
    return _odds_for_each(
        request, seat, form, lambda sheet: plan_asked(sheet, form.bare_feat(form.cleaned_data.get("pick", "")))
    )


@tap
def ask_for_feat(request: HttpRequest, campaign_id: str) -> None:
    seat, form = gm_seat_at(request, campaign_id), FeatAskForm(request.POST)
    given = cleaned(form)
    feat = form.bare_feat(given["pick"])
    ask_for_rolls(seat, given["characters"], feat, given["note"], form.seen_by)


@tap
def ask(request: HttpRequest, campaign_id: str) -> None:
    seat, form = gm_seat_at(request, campaign_id), AskForm(request.POST)
    given = cleaned(form)
    attempt = form.attempt(library_for(seat))
    ask_for_rolls(seat, given["characters"], attempt, given["note"], form.seen_by)


@tap
def mark_time(request: HttpRequest, campaign_id: str) -> None:
    seat, title = gm_seat_at(request, campaign_id), request.POST.get("title", "")
    if request.POST.get("sure") == "no" and request.POST.get("deed") in ("start_scene", "end_scene"):
        periods.confirm_the_end_of_the_scene(seat)
    match request.POST.get("deed"):
        case "start_session":
            periods.start_session(seat, title)
        case "end_session":
            periods.end_session(seat)
        case "start_scene":
            periods.start_scene(seat, title)
        case "end_scene":
            periods.end_scene(seat)
        case _:
            raise Http404
