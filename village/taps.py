from django.http import Http404, HttpRequest

from campaigns.access import gm_seat_at, seat_at
from play.village import fights, games, health, nights, votes
from play.village.steps import STEPS
from rules.after_dark.contest import Call
from village import forms
from web.forms import cleaned
from web.taps import tap


@tap
def begin(request: HttpRequest, campaign_id: str) -> None:
    games.begin_game(gm_seat_at(request, campaign_id), **cleaned(forms.BeginForm(request.POST)))


@tap
def step(request: HttpRequest, campaign_id: str) -> None:
    seat, name = gm_seat_at(request, campaign_id), request.POST.get("step", "")
    if name not in STEPS:
        raise Http404
    STEPS[name](seat, forms.MomentForm(request.POST).moment())


@tap
def set_deadline(request: HttpRequest, campaign_id: str) -> None:
    seat, form = gm_seat_at(request, campaign_id), forms.DeadlineForm(request.POST)
    nights.set_deadline(seat, None if "dropped" in request.POST else form.deadline)


@tap
def declare(request: HttpRequest, campaign_id: str, resident_id: str) -> None:
    seat, form = seat_at(request, campaign_id), forms.DeedForm(request.POST)
    when = form.moment()
    nights.declare(seat, resident_id, form.deed, when)


@tap
def amend(request: HttpRequest, campaign_id: str) -> None:
    """The dawn comes with the whole form, so that a ruling typed a moment before is not left behind."""
    seat, form = gm_seat_at(request, campaign_id), forms.AmendForm(request.POST)
    when = form.moment()
    if "dawn" in request.POST:
        nights.call_dawn(seat, when, form.amendments)
    else:
        nights.amend(seat, form.amendments, when)


@tap
def change_resident(request: HttpRequest, campaign_id: str, resident_id: str) -> None:
    health.change_resident(gm_seat_at(request, campaign_id), resident_id, **cleaned(forms.ResidentForm(request.POST)))


@tap
def start_fight(request: HttpRequest, campaign_id: str) -> None:
    seat, form = seat_at(request, campaign_id), forms.FightForm(request.POST)
    given = cleaned(form)
    sides, call = (given["attacker"], given["defender"]), given["call"] or Call.PLAIN
    fights.start_fight(seat, *sides, call, form.effort, given["note"])


@tap
def answer_fight(request: HttpRequest, campaign_id: str, entry_id: str) -> None:
    seat, form = seat_at(request, campaign_id), forms.AnswerForm(request.POST)
    given = cleaned(form)
    fights.answer_fight(seat, entry_id, given["call"], form.effort, answerer=given["answerer"])


@tap
def give_leave(request: HttpRequest, campaign_id: str, entry_id: str) -> None:
    fights.give_leave(seat_at(request, campaign_id), entry_id)


@tap
def call_off_fight(request: HttpRequest, campaign_id: str, entry_id: str) -> None:
    fights.call_off(seat_at(request, campaign_id), entry_id)


@tap
def strike_fight(request: HttpRequest, campaign_id: str, entry_id: str) -> None:
    fights.strike_fight(seat_at(request, campaign_id), entry_id, request.POST.get("reason", ""))


@tap
def call_vote(request: HttpRequest, campaign_id: str) -> None:
    votes.call_vote(seat_at(request, campaign_id))


@tap
def cast_ballot(request: HttpRequest, campaign_id: str, resident_id: str) -> None:
    votes.cast_ballot(seat_at(request, campaign_id), resident_id, **cleaned(forms.BallotForm(request.POST)))


@tap
def close_vote(request: HttpRequest, campaign_id: str) -> None:
    seat = seat_at(request, campaign_id)
    votes.close_vote(seat, counted="called_off" not in request.POST, banishes=request.POST.get("banishes"))
