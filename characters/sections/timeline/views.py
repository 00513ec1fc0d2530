from typing import Any

from django import forms
from django.http import HttpRequest

from campaigns.access import seat_at
from campaigns.models import Seat
from characters.sections.timeline import actions
from characters.views.sheet import click
from rules.edge.edges import MORTAL_KINDS, Kind
from rules.edge.life import MOST_PERIODS
from web.forms import Repeated, SentFields, cleaned
from web.taps import tap

_KINDS = [(kind.value, kind.label) for kind in MORTAL_KINDS]
_RENAMING = {
    "core_name": forms.CharField(required=False),
    "core_kind": forms.ChoiceField(choices=_KINDS, required=False),
}
_YEARS = dict.fromkeys(("required", "invalid"), "Type a whole number of years.")


class LifeForm(SentFields):
    age = forms.IntegerField(error_messages=_YEARS)
    pace = forms.IntegerField(required=False, error_messages=_YEARS)
    deity = forms.BooleanField(required=False)


class PeriodForm(SentFields):
    story = forms.CharField(required=False)
    name = forms.CharField(required=False)
    kind = forms.ChoiceField(choices=_KINDS)
    supernatural = forms.BooleanField(required=False)
    promotes = forms.IntegerField(min_value=1, max_value=MOST_PERIODS)

    def clean(self) -> dict[str, Any]:
        """A box that is not ticked is not sent. Each Edge that could be promoted has its own name and kind fields."""
        given = self.cleaned_data
        if "kind" in given:
            given.setdefault("supernatural", False)
        if "promotes" in given:
            for name, field in _RENAMING.items():
                given[name] = field.clean(self.data.get(f"{name}-{given['promotes']}"))
        return given


class GrantForm(forms.Form):
    name = forms.CharField(required=False)
    kind = forms.ChoiceField(choices=[(kind.value, kind.label) for kind in Kind])
    core = forms.BooleanField(required=False)
    supernatural = forms.BooleanField(required=False)


class YearsForm(forms.Form):
    characters = Repeated(required=False)
    years = forms.IntegerField(error_messages=_YEARS)


@click
def change_life(request: HttpRequest, seat: Seat, character_id: str) -> None:
    actions.change_life(seat, character_id, **cleaned(LifeForm(request.POST)))


@click
def write_period(request: HttpRequest, seat: Seat, character_id: str, number: int) -> None:
    actions.write_period(seat, character_id, number, **cleaned(PeriodForm(request.POST)))


@click
def grant_edge(request: HttpRequest, seat: Seat, character_id: str) -> None:
    actions.grant_edge(seat, character_id, **cleaned(GrantForm(request.POST)))


@click
def take_back_edge(request: HttpRequest, seat: Seat, character_id: str, grant_id: str) -> None:
    actions.take_back_edge(seat, character_id, grant_id)


@tap
def pass_years(request: HttpRequest, campaign_id: str) -> None:
    actions.pass_years(seat_at(request, campaign_id), **cleaned(YearsForm(request.POST)))
