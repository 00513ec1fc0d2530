from django import forms
from django.http import HttpRequest

from campaigns.models import Seat
from characters.sections.hexagram import actions
from characters.views.sheet import click
from web.forms import DiceForm, cleaned


class TossForm(DiceForm):
    line = forms.IntegerField()


@click
def toss_line(request: HttpRequest, seat: Seat, character_id: str) -> None:
    form = TossForm(request.POST)
    actions.toss_line(seat, character_id, cleaned(form)["line"], form.faces)


@click
def allow_recast(request: HttpRequest, seat: Seat, character_id: str) -> None:
    actions.allow_recast(seat, character_id)
