from django import forms
from django.http import HttpRequest

from campaigns.access import seat_at
from campaigns.models import Seat
from characters.forms import StepForm
from characters.sections.grid import actions
from characters.views.sheet import click
from web.forms import cleaned
from web.taps import tap


class DescriptorForm(forms.Form):
    key = forms.CharField()
    word = forms.CharField(required=False)


@click
def step_attribute(request: HttpRequest, seat: Seat, character_id: str, attribute: str) -> None:
    actions.step_attribute(seat, character_id, attribute, **cleaned(StepForm(request.POST)))


@click
def describe(request: HttpRequest, seat: Seat, character_id: str) -> None:
    given = cleaned(DescriptorForm(request.POST))
    actions.change_grid(seat, character_id, descriptors={given["key"]: given["word"]})


@tap
def move_gauge(request: HttpRequest, campaign_id: str, character_id: str, attribute: str) -> None:
    actions.move_gauge(seat_at(request, campaign_id), character_id, attribute, cleaned(StepForm(request.POST))["step"])


@tap
def reflect(request: HttpRequest, campaign_id: str, character_id: str) -> None:
    act = actions.put_off_reflection if "not_yet" in request.POST else actions.reflect
    act(seat_at(request, campaign_id), character_id)
