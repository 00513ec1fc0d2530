from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.access import seat_at, seats_around
from campaigns.models import Entry, Seat
from characters.access import names_in_sight
from journal.access import session_page
from journal.drawing import Reader
from journal.folio import Folio
from journal.models import Page
from play.access import game_sessions
from play.models import Period
from play.systems.base import systems_of
from rules import double
from rules.edge import rolls as edge
from rules.three_d6.roll import Outcome
from rules.two_sides import action
from table.access import LogPage, card_at, log_page
from table.history import charts
from table.history.counting import Counts, counts_for, menus_for
from table.history.finding import KINDS, Filters, found
from table.history.recap import recap_of
from table.projection import line_of
from web.forms import refusals_on

MOST_COUNTED = 1000

_GRADES: tuple[Any, ...] = (Outcome, double.Outcome, action.Outcome, edge.Outcome)
_OUTCOMES = {outcome.value: outcome.label for kind in _GRADES for outcome in reversed(kind)}
_ORDER = list(_OUTCOMES)
_ENDINGS = (("csv", "CSV"), ("json", "JSON"), ("md", "Markdown"))


def _charts(counts: Counts) -> dict[str, Any]:
    return {"histograms": list(map(charts.histogram, counts.spreads)), "gauges": charts.gauges(counts.luck)}


def _menus(seat: Seat, sessions: list[Period]) -> dict[str, list[tuple[Any, str]]]:
    names, outcomes = menus_for(seat)
    outcomes.sort(key=lambda outcome: (_ORDER.index(outcome) if outcome in _OUTCOMES else len(_ORDER), outcome))
    return {
        "kind": [("", "Whatever fits"), *KINDS.items()],
        "character": [("", "Everyone"), *names_in_sight(seat)],
        "player": [("", "Everyone"), *((other.pk, other.name) for other in seats_around(seat))],
        "rolled": [("", "Any"), *((name, name) for name in names)],
        "outcome": [
            ("", "Any outcome"),
            *((outcome, _OUTCOMES.get(outcome, outcome.capitalize())) for outcome in outcomes),
        ],
        "session": [("", "All sessions"), *((session.number, session.name) for session in sessions)],
        "struck": [("", "Shown"), ("hidden", "Hidden")],
    }


def _overview(seat: Seat, given: dict[str, Any], entries: QuerySet[Entry], page: LogPage) -> dict[str, Any]:
    count = entries.order_by("-position")[: MOST_COUNTED + 1].count() if page.older else len(page.cards)
    charted = given["kind"] != "chat" and (page.cards or given["outcome"])
    told = f"More than {MOST_COUNTED:,}" if count > MOST_COUNTED else f"{count:,}"
    return {"entries": told, **(_charts(counts_for(seat, given)) if charted else {})}


@require_safe
def history(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat, form, before = seat_at(request, campaign_id), Filters(request.GET), request.GET.get("before", "")
    context: dict[str, Any] = {"seat": seat, "form": form, "endings": _ENDINGS}
    context |= dict.fromkeys(("histograms", "gauges", "menus", "sessions"), ())
    if form.is_valid():
        with refusals_on(form):
            given = form.cleaned_data
            entries = found(seat, given)
            page = log_page(seat, among=entries, before=before)
            context |= {"lines": list(map(line_of, page.cards)), "older": page.older}
            if before and "HX-Request" in request.headers:
                return render(request, "history/rows.html", context)
            if not before:  # Further back there are only rows, so that no page of a long log costs more than another.
                context |= _overview(seat, given, entries, page)
    if not (before or "HX-Request" in request.headers):  # A change of filter swaps only what was found.
        sessions = game_sessions(seat)
        context |= {"menus": _menus(seat, sessions), "sessions": sessions}
    return render(request, "history/history.html", context | {"before": before})


@require_safe
def entry(request: HttpRequest, campaign_id: str, entry_id: str) -> HttpResponse:
    seat = seat_at(request, campaign_id)
    return render(request, "history/entry.html", {"seat": seat, "card": card_at(seat, entry_id)})


@require_safe
def recap(request: HttpRequest, campaign_id: str, number: int) -> HttpResponse:
    seat = seat_at(request, campaign_id)
    told = recap_of(seat, number)
    context = {"seat": seat, "recap": told, "lines": list(map(line_of, told.extremes)), **_charts(told.counts)}
    struggles = [line_of(card) for card in sorted([*told.contests, *told.groups], key=lambda card: card.created_at)]
    extremes = "".join(system.extremes for system in systems_of(seat.campaign))
    written, plan = (session_page(seat, number, part) for part in (Page.Part.RECAP, Page.Part.PLAN))
    context |= {"folio": Folio(Reader(seat), written) if written else None, "plan": plan}
    return render(request, "history/recap.html", context | {"extremes": extremes, "struggles": struggles})
