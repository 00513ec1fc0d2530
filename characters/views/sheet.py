"""One character's page, which is the builder while it is a draft, and the clicks on it."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from campaigns.access import seat_at
from campaigns.models import Seat
from characters import access
from characters.access import Sight
from characters.actions import belongings, characters, goals, insanities, languages, skills
from characters.actions.surprise import surprise
from characters.conditions import meters_seen
from characters.forms import (
    BelongingForm,
    CharacterForm,
    GoalForm,
    InsanityChangeForm,
    MoveForm,
    NewInsanityForm,
    PurchaseForm,
    RankForm,
    StepForm,
    TextForm,
)
from characters.models import Character
from characters.sheets import load_sheet
from characters.steps import REVIEW
from characters.views.sheet_page import ROUTE, SheetPage
from libraries.access import library_for
from rules.refusal import NotYours, Refusal
from web.forms import REFUSED, Refused, cleaned


def _sheet_page(
    request: HttpRequest, seat: Seat, character_id: str, refused: Refused | None = None, **asked: str
) -> HttpResponse:
    character = access.character_for(seat, character_id)
    sight = access.sight_of(character, seat)
    sheet = load_sheet(character, library_for(seat))
    context = {"seat": seat, "character": character}
    if sight is not Sight.WHOLE:
        return render(
            request,
            "characters/glimpse.html",
            {**context, "sheet": sheet if sight is Sight.RATINGS else None, "meters": meters_seen(sheet, Sight.NAME)},
        )
    page = SheetPage(seat, sheet, (request.POST.dict() or request.GET.dict()) | asked, refused or Refused())
    return render(request, "characters/sheet.html", {**context, "page": page}, status=REFUSED if refused else 200)


@require_safe
def sheet(request: HttpRequest, campaign_id: str, character_id: str) -> HttpResponse:
    return _sheet_page(request, seat_at(request, campaign_id), character_id)


@require_safe
def part_of_sheet(request: HttpRequest, campaign_id: str, character_id: str, part: str) -> HttpResponse:
    return _sheet_page(request, seat_at(request, campaign_id), character_id, None, part=part)


@require_safe
def route(request: HttpRequest, campaign_id: str, character_id: str) -> HttpResponse:
    aim = {"aim": request.GET.get("skill", ""), "aim_rank": request.GET.get("rank", "")}
    return _sheet_page(request, seat_at(request, campaign_id), character_id, None, part=ROUTE, **aim)


@require_POST
def write_text(request: HttpRequest, campaign_id: str, character_id: str) -> HttpResponse:
    theirs = characters.write_text(seat_at(request, campaign_id), character_id, **cleaned(TextForm(request.POST)))
    return JsonResponse({"theirs": theirs})


def click(act: Callable[..., str | None]) -> Callable[..., HttpResponse]:
    """Answer with the whole sheet, or go where `act` says. A refusal is shown at the control that was used."""

    @require_POST
    @wraps(act)
    def view(request: HttpRequest, campaign_id: str, character_id: str, **ids: Any) -> HttpResponse:
        seat = seat_at(request, campaign_id)
        try:
            onward = act(request, seat, character_id, **ids)
        except NotYours:
            raise
        except Refusal as refusal:
            return _sheet_page(request, seat, character_id, Refused(request.POST.get("at", ""), refusal.message))
        if "HX-Request" not in request.headers:
            return redirect(onward or reverse("character", args=[campaign_id, character_id]))
        return HttpResponseClientRedirect(onward) if onward else _sheet_page(request, seat, character_id)

    return view


@click
def change(request: HttpRequest, seat: Seat, character_id: str) -> None:
    characters.change_character(seat, character_id, **cleaned(CharacterForm(request.POST)))


@click
def enter_play(request: HttpRequest, seat: Seat, character_id: str) -> str:
    if characters.change_character(seat, character_id, state=Character.State.PLAYING).on_offer:
        return reverse("ready-made", args=[seat.campaign_id])
    return reverse("table", args=[seat.campaign_id], query={"character": character_id})


@click
def set_rank(request: HttpRequest, seat: Seat, character_id: str, skill_id: str) -> None:
    skills.set_rank(seat, character_id, skill_id, **cleaned(PurchaseForm(request.POST)))


@click
def set_move(request: HttpRequest, seat: Seat, character_id: str, move_id: str) -> None:
    skills.set_move(seat, character_id, move_id, **cleaned(MoveForm(request.POST)))


@click
def grant_language(request: HttpRequest, seat: Seat, character_id: str, language_id: str) -> None:
    languages.grant_language(seat, character_id, language_id, **cleaned(RankForm(request.POST)))


@click
def refund_language(request: HttpRequest, seat: Seat, character_id: str, language_id: str) -> None:
    languages.refund_dead_language(seat, character_id, language_id)


@click
def add_belonging(request: HttpRequest, seat: Seat, character_id: str) -> None:
    belongings.add_belonging(seat, character_id, **cleaned(BelongingForm(request.POST)))


@click
def step_trait(request: HttpRequest, seat: Seat, character_id: str, trait_id: str) -> None:
    skills.step_trait(seat, character_id, trait_id, **cleaned(StepForm(request.POST)))


@click
def add_insanity(request: HttpRequest, seat: Seat, character_id: str) -> None:
    insanities.add_insanity(seat, character_id, **cleaned(NewInsanityForm(request.POST)))


@click
def change_insanity(request: HttpRequest, seat: Seat, character_id: str, insanity_id: str) -> None:
    insanities.change_insanity(seat, character_id, insanity_id, **cleaned(InsanityChangeForm(request.POST)))


@click
def cure_insanity(request: HttpRequest, seat: Seat, character_id: str, insanity_id: str) -> None:
    insanities.cure_insanity(seat, character_id, insanity_id)


@click
def surprise_me(request: HttpRequest, seat: Seat, character_id: str) -> str:
    surprise(seat, character_id)
    return reverse("build-step", args=[seat.campaign_id, character_id, REVIEW])


@click
def pin_goal(request: HttpRequest, seat: Seat, character_id: str) -> None:
    goals.pin_goal(seat, character_id, **cleaned(GoalForm(request.POST)))


@click
def drop_goal(request: HttpRequest, seat: Seat, character_id: str) -> None:
    goals.drop_goal(seat, character_id)
