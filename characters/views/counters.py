"""The GM's pages for a counter's or a condition's terms, on one sheet or on every new one."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from campaigns.access import gm_seat_at
from campaigns.models import Seat
from characters import access
from characters.actions import belongings, counters
from characters.models import Belonging
from libraries.access import library_for
from libraries.effect_editor import Menus, effect_draft, written_effect
from web.drafts import Draft, draft_of
from web.forms import name_field, page, posted, refusals_on
from web.text import LONGEST_NAME
from web.versions import keep_newer


class ConditionForm(forms.Form):
    name = name_field("Name")


class CounterForm(ConditionForm):
    maximum = forms.IntegerField(required=False, help_text="Empty for none. With one, it stays within 0 and that.")
    shown = forms.BooleanField(label="Other players see it, and so does the TV", required=False)
    when_full = forms.CharField(
        label="The condition that holds while it is full",
        required=False,
        max_length=LONGEST_NAME,
        widget=forms.TextInput({"placeholder": "Down", "autocomplete": "off"}),
    )


class StandardCounterForm(CounterForm):
    name = name_field("Name", placeholder="Wounds")
    give_now = forms.BooleanField(label="Give it to those who are here now, too", required=False, initial=True)
    field_order = ["name", "maximum", "give_now"]


def effect_sent(sent: QueryDict) -> dict[str, Any] | None:
    return {key: value for key, value in written_effect(draft_of(sent, "effect")).items() if key != "name"} or None


def _context(request: HttpRequest, seat: Seat, form: forms.Form, stored: Draft) -> dict[str, Any]:
    effect = draft_of(request.POST, "effect") if form.is_bound else stored
    return {"seat": seat, "form": form, "effect": effect, "menus": Menus(library_for(seat))}


def belonging(request: HttpRequest, campaign_id: str, character_id: str, belonging_id: str) -> HttpResponse:
    seat = gm_seat_at(request, campaign_id)
    thing = access.belonging_of(access.character_for(seat, character_id), belonging_id)
    is_counter = thing.kind == Belonging.Kind.COUNTER
    form = (CounterForm if is_counter else ConditionForm)(posted(request), initial=vars(thing))
    version = keep_newer(form)
    if form.is_valid():
        with refusals_on(form):
            effect = effect_sent(request.POST)
            belongings.change_belonging(seat, character_id, belonging_id, **form.cleaned_data, effect=effect)
            return redirect("character", campaign_id, character_id)
    context = _context(request, seat, form, effect_draft(thing.rule or {}))
    return page(request, "characters/belonging.html", context | {"thing": thing, "version": version})


def standard_counters(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat, form = gm_seat_at(request, campaign_id), StandardCounterForm(posted(request))
    if form.is_valid():
        with refusals_on(form):
            counter = counters.add_standard_counter(seat, **form.cleaned_data, effect=effect_sent(request.POST))
            messages.success(request, f"Every new character gets {counter.name}.")
            return redirect("standard-counters", campaign_id)
    context = _context(request, seat, form, {}) | {"counters": seat.campaign.standard_counters.all()}
    return page(request, "characters/counters.html", context)


@require_POST
def remove_standard_counter(request: HttpRequest, campaign_id: str, counter_id: str) -> HttpResponse:
    counters.remove_standard_counter(gm_seat_at(request, campaign_id), counter_id)
    return redirect("standard-counters", campaign_id)
