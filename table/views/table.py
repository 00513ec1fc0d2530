from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from campaigns.access import seat_at, seats_around
from play.actions.rolls import make_roll
from play.models import Roll
from rules.refusal import Conflict, NotYours, Refusal
from table.access import log_page
from table.desk import cleared, desk_context
from table.forms import RollForm
from web.api import idempotency_key
from web.forms import REFUSED, cleaned


@require_safe
def table(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = seat_at(request, campaign_id)
    context = desk_context(seat, request.GET) | {
        "log": log_page(seat),
        "newest": next(iter(log_page(seat, kind=Roll.KIND, size=1).cards), None),
        "seats": seats_around(seat),
    }
    return render(request, "table/table.html", context)


@require_safe
def desk(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = seat_at(request, campaign_id)
    return render(request, "table/desk_update.html", desk_context(seat, request.GET) | {"seats": seats_around(seat)})


@require_POST
def roll(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = seat_at(request, campaign_id)
    form = RollForm(request.POST)
    try:
        cleaned(form)
        make_roll(seat, form.request(), idempotency_key(request))
    except (NotYours, Conflict):
        raise
    except Refusal as refusal:
        context = desk_context(seat, request.POST) | {"refusal": refusal.message}
        return render(request, "table/desk.html", context, status=REFUSED)
    if "HX-Request" not in request.headers:
        return redirect("table", campaign_id)
    return render(request, "table/desk.html", desk_context(seat, cleared(request.POST)))
