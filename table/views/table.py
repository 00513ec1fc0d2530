from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh, retarget

from campaigns.access import seat_at
from campaigns.models import Seat
from libraries.access import library_for
from play.access import pause_at
from play.actions.asks import ask_for_rolls, roll_as_asked
from play.actions.flips import use_language
from play.actions.recording import RollRequest
from play.actions.research import ask_to_research
from play.actions.rolls import make_roll
from play.terms import CHANGED
from rules.refusal import Conflict, NotYours, Outdated, Refusal
from rules.three_d6.languages import Use
from table.access import log_page, newest_roll
from table.desk import SEEN_BY_COOKIE, Desk, with_seen_by
from table.feat_form import FeatForm, is_feat
from table.forms import ASK, RESEARCH, PanelForm, RollForm
from table.inbox import banner_for, inbox_at_the_table
from table.own_tables import own_table_of
from table.voices import voices_of
from web.forms import REFUSED, cleaned


@require_safe
def table(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = seat_at(request, campaign_id)
    if own_table := own_table_of(seat.campaign):
        return own_table.page(request, seat)
    desk, log = Desk(seat, with_seen_by(request.GET, request.COOKIES.get(SEEN_BY_COOKIE, ""))), log_page(seat)
    context = {
        "seat": seat,
        "desk": desk,
        "voices": voices_of(seat, desk.playable),
        "inbox": inbox_at_the_table(seat),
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


def _try_feat(seat: Seat, form: FeatForm) -> None:
    given = cleaned(form)
    character, feat = given["character"], form.feat(given["pick"])
    if given["deed"] == ASK:
        ask_for_rolls(seat, [character], form.bare_feat(given["pick"]), given["note"], form.seen_by)
    elif form.asked:
        roll_as_asked(seat, form.asked, form.faces, chosen=feat, terms=given["terms"])
    else:
        make_roll(seat, RollRequest(character, feat, given["note"], form.seen_by, form.faces, given["terms"]))


def _act(seat: Seat, sent: QueryDict) -> None:
    if PanelForm(sent).is_for_another:
        raise Outdated(CHANGED)
    library = library_for(seat)
    if is_feat(sent.get("pick", ""), seat.campaign, library):
        _try_feat(seat, FeatForm(sent))
        return
    given = cleaned(form := RollForm(sent))
    if given["deed"] in list(Use):
        use_language(
            seat, given["character"], given["pick"], Use(given["deed"]), given["note"], visibility=form.seen_by
        )
    elif given["deed"] == RESEARCH:
        ask_to_research(seat, given["character"], given["subject"], given["note"])
    elif given["deed"] == ASK:
        ask_for_rolls(seat, [given["character"]], form.attempt(library), given["note"], form.seen_by)
    else:
        make_roll(seat, form.request(library))


@require_POST
def roll(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = seat_at(request, campaign_id)
    try:
        _act(seat, request.POST)
    except Refusal as refusal:
        if type(refusal) in (NotYours, Conflict):
            raise
        return _panel(request, Desk(seat, request.POST, refusal.message), status=REFUSED)
    if "HX-Request" not in request.headers:
        return redirect("table", campaign_id)
    return HttpResponse(status=204)  # The card comes by the stream, and so does word of any change to the sheet.
