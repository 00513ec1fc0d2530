"""The cast, its turns, foes and clocks."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.access import gm_seat_at, seat_at
from characters.actions.belongings import add_belonging
from characters.actions.characters import change_character
from characters.forms import BelongingForm, CharacterForm, StepForm
from play.actions import clocks, foes, scenes
from table.scene import scene_if_any
from table.screen import in_the_wings
from web.forms import SentFields, cleaned
from web.taps import tap


class FoesForm(forms.Form):
    name = forms.CharField(required=False)
    foe_rating = forms.IntegerField()
    count = forms.IntegerField()
    hidden = forms.BooleanField(required=False)


class ActedForm(forms.Form):
    acted = forms.BooleanField(required=False)
    round = forms.IntegerField(required=False)


class ClockForm(forms.Form):
    name = forms.CharField(required=False)
    segments = forms.IntegerField()
    secret = forms.BooleanField(required=False)
    lasting = forms.BooleanField(required=False)


class ClockChangeForm(SentFields):
    step = forms.IntegerField()
    secret = forms.BooleanField(required=False)
    lasting = forms.BooleanField(required=False)


@require_safe
def stage(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = seat_at(request, campaign_id)
    return render(request, "table/stage.html", {"seat": seat, "scene": scene_if_any(seat)})


@require_safe
def wings(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat, query = gm_seat_at(request, campaign_id), request.GET.get("q", "")
    return render(
        request, "table/screen/wings.html", {"seat": seat, "found": in_the_wings(seat, query), "query": query}
    )


@tap
def add_foes(request: HttpRequest, campaign_id: str) -> None:
    foes.add_foes(gm_seat_at(request, campaign_id), **cleaned(FoesForm(request.POST)))


@tap
def set_turns(request: HttpRequest, campaign_id: str) -> None:
    scenes.set_turns(seat_at(request, campaign_id), request.POST.get("on") == "true")


@tap
def set_acted(request: HttpRequest, campaign_id: str, character_id: str) -> None:
    scenes.set_acted(seat_at(request, campaign_id), character_id, **cleaned(ActedForm(request.POST)))


@tap
def set_in_scene(request: HttpRequest, campaign_id: str, character_id: str) -> None:
    scenes.set_in_scene(seat_at(request, campaign_id), character_id, request.POST.get("in_scene") == "true")


@tap
def move_in_order(request: HttpRequest, campaign_id: str, character_id: str) -> None:
    scenes.move_in_order(gm_seat_at(request, campaign_id), character_id, **cleaned(StepForm(request.POST)))


@tap
def mark(request: HttpRequest, campaign_id: str, character_id: str) -> None:
    add_belonging(gm_seat_at(request, campaign_id), character_id, **cleaned(BelongingForm(request.POST)))


@tap
def change_standing(request: HttpRequest, campaign_id: str, character_id: str) -> None:
    change_character(gm_seat_at(request, campaign_id), character_id, **cleaned(CharacterForm(request.POST)))


@tap
def add_clock(request: HttpRequest, campaign_id: str) -> None:
    clocks.add_clock(gm_seat_at(request, campaign_id), **cleaned(ClockForm(request.POST)))


@tap
def change_clock(request: HttpRequest, campaign_id: str, clock_id: str) -> None:
    clocks.change_clock(gm_seat_at(request, campaign_id), clock_id, **cleaned(ClockChangeForm(request.POST)))


@tap
def remove_clock(request: HttpRequest, campaign_id: str, clock_id: str) -> None:
    clocks.remove_clock(seat_at(request, campaign_id), clock_id)
