from random import choice
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.html import format_html

from campaigns.models import Seat
from characters.forms import NPC, NewCharacterForm
from characters.sections.villager import actions
from characters.sections.villager.reading import free_roles, splits
from characters.views.sheet import click
from web.forms import SentFields, cleaned, page, posted, refusals_on


class NewVillagerForm(NewCharacterForm):
    def __init__(self, *args: Any, viewer: Seat, **kwargs: Any) -> None:
        super().__init__(*args, viewer=viewer, **kwargs)
        if whose := self.fields.get("seat"):
            whose.choices = [(NPC, "Nobody’s: I play them"), *whose.choices[1:]]  # type: ignore[attr-defined]
        self.fields["status"] = forms.TypedChoiceField(
            label="Status and Power",
            choices=[(status, f"Status {status}, Power {power}") for status, power in splits()],
            coerce=int,
            initial=2,
            widget=forms.RadioSelect,
            help_text="Status is the weight of your vote. Power wins fights, and helps you live through them.",
        )
        free = free_roles(viewer)
        self.fields["role"] = forms.ChoiceField(
            label="Village role, which everyone sees",
            choices=[
                (role.id, format_html("<span><b>{}</b><small>{}</small></span>", role.name, role.means))
                for role in free
            ],
            initial=choice(free).id if free else None,  # At random, since several players pick at once.
            widget=forms.RadioSelect,
            error_messages={
                "required": "Pick a village role. If none is left, ask the GM to write one in the library.",
                "invalid_choice": "Somebody else has just taken that role. Pick another.",
            },
        )


class VillagerForm(SentFields):
    status = forms.IntegerField()
    role = forms.CharField()


def quick_start(request: HttpRequest, seat: Seat) -> HttpResponse:
    """In place of the builder: one short form, and the character is in play."""
    form = NewVillagerForm(posted(request), viewer=seat, initial=request.GET.dict())
    if form.is_valid():
        with refusals_on(form):
            actions.move_in(seat, **form.cleaned_data)
            return redirect("table", seat.campaign_id)
    return page(request, "sections/villager/new.html", {"seat": seat, "form": form})


@click
def change_villager(request: HttpRequest, seat: Seat, character_id: str) -> None:
    actions.change_villager(seat, character_id, **cleaned(VillagerForm(request.POST)))
