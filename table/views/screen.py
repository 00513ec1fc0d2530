"""The GM's screen."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.access import gm_seat_at
from campaigns.models import Seat
from characters.access import characters_for
from characters.move_rows import holding_rows
from characters.reckoning import Reckoning, reckon_whole
from characters.rows import language_rows
from libraries.access import library_for, of_kind
from play.access import under_way
from play.actions import periods
from play.actions.asks import ask_for_rolls
from play.feat_plans import plan_asked
from play.models import Visibility
from play.prospects import look_ahead
from rules.refusal import Refusal
from rules.systems import System
from rules.three_d6.attempts import Plan
from rules.three_d6.library import Library
from table.access import inbox_of, log_page
from table.desk import labelled, subject_menus
from table.feat_form import FeatAskForm
from table.forms import AskForm
from web.api import idempotency_key
from web.forms import cleaned
from web.taps import tap

_NO_FEATS = (System.THREE_D6, System.AFTER_DARK)


def _party(seat: Seat, library: Library) -> list[Reckoning]:
    """The players' characters, then those of the GM's own that carry something."""
    in_play = reckon_whole([character for character in characters_for(seat) if character.in_play], library)
    shown = [now for now in in_play if not now.character.is_npc or now.holdings or now.character.belongings.all()]
    return sorted(shown, key=lambda now: now.character.is_npc)


@require_safe
def screen(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = gm_seat_at(request, campaign_id)
    library = library_for(seat)
    party = _party(seat, library)
    context = {
        "seat": seat,
        "inbox": inbox_of(seat),
        "party": [
            (now, holding_rows(now), [row for row in language_rows(now) if not row.skill.starting]) for now in party
        ],
        "players": [now.character for now in party if not now.character.is_npc],
        "feat_sections": [key for key, system in seat.campaign.systems.items() if system not in _NO_FEATS],
        "periods": under_way(seat),
        "visibilities": labelled(list(Visibility), seat),
        "form": AskForm(QueryDict()),
        "traits": [trait for trait in library.traits.values() if not trait.retired],
        "skills": [skill for skill in of_kind(library, languages=False).values() if not skill.retired],
        "moves": [move for move in library.moves.values() if not (move.retired or move.each_session)],
        **subject_menus(seat),
    }
    # The page fetches itself at each change. The log beside it is kept by the stream.
    return render(
        request, "table/screen.html", context | ({} if "HX-Request" in request.headers else {"log": log_page(seat)})
    )


def _odds_for_each(
    request: HttpRequest, seat: Seat, form: forms.Form, plan: Callable[[Reckoning], Any]
) -> HttpResponse:
    """For the characters that are ticked. `plan` gives none while the player has yet to pick."""
    form.is_valid()
    rows: list[dict[str, Any]] = []
    for now in _party(seat, library_for(seat)):
        if now.character.pk in form.cleaned_data.get("characters", ()):
            try:
                rows.append({"name": now.character.name, "plan": plan(now)})
            except Refusal as refusal:
                rows.append({"name": now.character.name, "refusal": refusal.message})
    return render(request, "table/screen/odds.html", {"rows": rows})


@require_safe
def ask_odds(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat, form = gm_seat_at(request, campaign_id), AskForm(request.GET)

    def plan(now: Reckoning) -> Plan:
        ahead = look_ahead(seat, now, form.attempt(now.library))
        if ahead.obstacle:
            raise Refusal(ahead.obstacle)
        return ahead.plan

    return _odds_for_each(request, seat, form, plan)


@require_safe
def feat_odds(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat, form = gm_seat_at(request, campaign_id), FeatAskForm(request.GET)
    return _odds_for_each(
        request, seat, form, lambda now: plan_asked(now, form.bare_feat(form.cleaned_data.get("pick", "")))
    )


@tap
def ask_for_feat(request: HttpRequest, campaign_id: str) -> None:
    seat, form = gm_seat_at(request, campaign_id), FeatAskForm(request.POST)
    given = cleaned(form)
    feat = form.bare_feat(given["pick"])
    ask_for_rolls(seat, given["characters"], feat, given["note"], form.seen_by, idempotency_key(request))


@tap
def ask(request: HttpRequest, campaign_id: str) -> None:
    seat, form = gm_seat_at(request, campaign_id), AskForm(request.POST)
    given = cleaned(form)
    attempt = form.attempt(library_for(seat))
    ask_for_rolls(seat, given["characters"], attempt, given["note"], form.seen_by, idempotency_key(request))


@tap
def mark_time(request: HttpRequest, campaign_id: str) -> None:
    seat, title, key = gm_seat_at(request, campaign_id), request.POST.get("title", ""), idempotency_key(request)
    match request.POST.get("deed"):
        case "start_session":
            periods.start_session(seat, title)
        case "end_session":
            periods.end_session(seat)
        case "start_scene":
            periods.start_scene(seat, title, key)
        case "end_scene":
            periods.end_scene(seat, key)
        case _:
            raise Http404
