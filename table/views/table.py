from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from campaigns.access import seat_at, seats_around, waiting_for
from campaigns.models import Seat
from libraries.access import library_for
from play.access import pause_at
from play.actions.asks import ask_for_rolls, roll_as_asked
from play.actions.flips import use_language
from play.actions.recording import RollRequest
from play.actions.rolls import make_roll
from play.models import Roll
from rules.refusal import Conflict, NotYours, Refusal
from rules.three_d6.languages import Use
from table.access import inbox_of, log_page
from table.desk import cleared, desk_context
from table.feat_form import FeatForm, is_feat
from table.forms import ASK, RollForm
from table.summons import summons_for
from table.village.views import village_context
from web.api import idempotency_key
from web.forms import REFUSED, cleaned


@require_safe
def table(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = seat_at(request, campaign_id)
    if seat.campaign.plays_after_dark:
        return render(request, "village/table.html", village_context(seat) | {"log": log_page(seat)})
    context = desk_context(seat, request.GET) | {
        "log": log_page(seat),
        "newest": next(iter(log_page(seat, kind=Roll.KIND, size=1).cards), None),
        "seats": seats_around(seat),
        **_tray(seat),
    }
    return render(request, "table/table.html", context)


@require_safe
def desk(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = seat_at(request, campaign_id)
    if seat.campaign.plays_after_dark:
        return HttpResponseClientRefresh()
    return render(request, "table/desk_update.html", desk_context(seat, request.GET) | {"seats": seats_around(seat)})


def _tray(seat: Seat) -> dict[str, Any]:
    """A player's inbox stands above their log. The GM's is on the GM's screen, so here it is only counted."""
    inbox = [] if seat.is_gm else inbox_of(seat)
    return {"seat": seat, "inbox": inbox, "waiting": waiting_for(seat).count() if seat.is_gm else len(inbox)}


@require_safe
def inbox(request: HttpRequest, campaign_id: str) -> HttpResponse:
    return render(request, "table/tray_update.html", _tray(seat_at(request, campaign_id)))


@require_safe
def summons(request: HttpRequest, campaign_id: str) -> HttpResponse:
    return render(request, "table/summons.html", {"summons": summons_for(seat_at(request, campaign_id))})


@require_safe
def pause(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = seat_at(request, campaign_id)
    return render(request, "parts/pause.html", {"seat": seat, "pause": pause_at(seat)})


def _try_feat(seat: Seat, form: FeatForm, key: str) -> None:
    given = cleaned(form)
    character, feat = given["character"], form.feat(given["pick"])
    if given["deed"] == ASK:
        ask_for_rolls(seat, [character], form.bare_feat(given["pick"]), given["note"], form.seen_by, key)
    elif form.asked:
        roll_as_asked(seat, form.asked, form.faces, key=key, chosen=feat)
    else:
        make_roll(seat, RollRequest(character, feat, given["note"], form.seen_by, form.faces), key)


def _act(seat: Seat, sent: QueryDict, key: str) -> None:
    library = library_for(seat)
    if is_feat(sent.get("pick", ""), seat.campaign, library):
        _try_feat(seat, FeatForm(sent), key)
        return
    given = cleaned(form := RollForm(sent))
    if given["deed"] in list(Use):
        use_language(seat, given["character"], given["pick"], Use(given["deed"]), given["note"], key=key)
    elif given["deed"] == ASK:
        ask_for_rolls(seat, [given["character"]], form.attempt(library), given["note"], form.seen_by, key)
    else:
        make_roll(seat, form.request(library), key)


@require_POST
def roll(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = seat_at(request, campaign_id)
    try:
        _act(seat, request.POST, idempotency_key(request))
    except (NotYours, Conflict):
        raise
    except Refusal as refusal:
        context = desk_context(seat, request.POST) | {"refusal": refusal.message}
        return render(request, "table/desk.html", context, status=REFUSED)
    if "HX-Request" not in request.headers:
        return redirect("table", campaign_id)
    return render(request, "table/desk.html", desk_context(seat, cleared(request.POST)))
