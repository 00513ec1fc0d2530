"""The buttons on a contest's card."""

from django.http import HttpRequest

from campaigns.access import entry_for, seat_at
from play.actions import contest_dice, contests
from play.models import Contest
from rules.three_d6.attempts import Attempt
from rules.three_d6.difficulty import Difficulty
from table.card_forms import CatchForm, ContestTermsForm, PickForm, SideForm
from web.forms import cleaned
from web.taps import tap


@tap
def change_side(request: HttpRequest, campaign_id: str, entry_id: str) -> None:
    seat, form = seat_at(request, campaign_id), SideForm(request.POST)
    given, sides = cleaned(form), entry_for(seat, entry_id, Contest.KIND).contest.sides
    side = sides.filter(character=given["character"]).first() or sides.get(place=0)
    if side.feat:
        feat = form.feat(side.feat["section"])
        contests.change_side(seat, entry_id, given["character"], feat)
        return
    # A foe's card has no rating to pick, and only the GM's has the points.
    rating = form.picked if "rating" in request.POST else side.attempt["rating"]
    points = Difficulty().with_points(point.strip() for point in given["points"].split(",") if point.strip())
    attempt = Attempt(rating, difficulty=points)
    contests.change_side(seat, entry_id, given["character"], attempt, terms_too="points" in request.POST)


@tap
def change_terms(request: HttpRequest, campaign_id: str, entry_id: str) -> None:
    contests.change_terms(seat_at(request, campaign_id), entry_id, **cleaned(ContestTermsForm(request.POST)))


@tap
def commit(request: HttpRequest, campaign_id: str, entry_id: str) -> None:
    seat, given = seat_at(request, campaign_id), cleaned(SideForm(request.POST))
    contests.commit_side(seat, entry_id, given["character"], given["terms"], given["real_dice"])


@tap
def type_dice(request: HttpRequest, campaign_id: str, entry_id: str) -> None:
    seat, form = seat_at(request, campaign_id), SideForm(request.POST)
    character = cleaned(form)["character"]
    contests.type_dice(seat, entry_id, character, form.faces)


@tap
def call_off(request: HttpRequest, campaign_id: str, entry_id: str) -> None:
    contests.call_off(seat_at(request, campaign_id), entry_id)


@tap
def strike(request: HttpRequest, campaign_id: str, entry_id: str) -> None:
    contest_dice.strike_contest(seat_at(request, campaign_id), entry_id, request.POST.get("reason", ""))


@tap
def catch(request: HttpRequest, campaign_id: str, entry_id: str) -> None:
    contest_dice.name_catch(seat_at(request, campaign_id), entry_id, **cleaned(CatchForm(request.POST)))


@tap
def pick(request: HttpRequest, campaign_id: str, entry_id: str) -> None:
    contest_dice.answer_catch(seat_at(request, campaign_id), entry_id, **cleaned(PickForm(request.POST)))
