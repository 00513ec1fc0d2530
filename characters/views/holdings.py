"""The buttons that the sheet, the table and the GM's screen share, and the page on which the GM gives things."""

import re

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.access import gm_seat_at, seat_at
from campaigns.models import Seat
from characters.access import character_for
from characters.actions import belongings, holdings
from characters.forms import BelongingChangeForm, SpendForm
from characters.models import Holding
from libraries.access import library_for
from libraries.effect_editor import Menus, written_effect, written_span
from rules.refusal import Refusal
from rules.three_d6.reading import Written
from web.drafts import Draft, draft_of, number_or_text, typed
from web.forms import cleaned, page
from web.taps import tap


@tap
def spend(request: HttpRequest, campaign_id: str, character_id: str, holding_id: str) -> None:
    holdings.spend(seat_at(request, campaign_id), character_id, holding_id, **cleaned(SpendForm(request.POST)))


@tap
def end_holding(request: HttpRequest, campaign_id: str, character_id: str, holding_id: str) -> None:
    holdings.end_holding(seat_at(request, campaign_id), character_id, holding_id)


@tap
def change_belonging(request: HttpRequest, campaign_id: str, character_id: str, belonging_id: str) -> None:
    changes = cleaned(BelongingChangeForm(request.POST))
    belongings.change_belonging(seat_at(request, campaign_id), character_id, belonging_id, **changes)


@tap
def remove_belonging(request: HttpRequest, campaign_id: str, character_id: str, belonging_id: str) -> None:
    belongings.remove_belonging(seat_at(request, campaign_id), character_id, belonging_id)


def _option(line: str) -> Written:
    priced = re.fullmatch(r"\s*([0-9]{1,3})\s*:(.*)", line)
    return {"text": priced[2], "price": int(priced[1])} if priced else {"text": line}


def _give_stock(seat: Seat, character_id: str, draft: Draft) -> None:
    kind = Holding.Kind.POINTS if typed(draft, "kind") == Holding.Kind.POINTS else Holding.Kind.TOKENS
    options = [_option(line) for line in typed(draft, "options").splitlines() if line.strip()]
    stock = {"count": number_or_text(draft, "count"), **written_span(draft)}
    holdings.give_stock(seat, character_id, kind, typed(draft, "name"), stock, options)


def give(request: HttpRequest, campaign_id: str, character_id: str) -> HttpResponse:
    seat = gm_seat_at(request, campaign_id)
    effect, stock = draft_of(request.POST, "effect"), draft_of(request.POST, "stock")
    context = {
        "seat": seat,
        "character": character_for(seat, character_id),
        "menus": Menus(library_for(seat)),
        "kinds": [(Holding.Kind.TOKENS, "tokens"), (Holding.Kind.POINTS, "points")],
        "effect": {"lasts": "scene"},
        "stock": {"lasts": "scene"},
        "sent": "",
        "problem": "",
    }
    if request.method == "POST":
        context["sent"] = sent = "stock" if stock else "effect"
        try:
            if stock:
                _give_stock(seat, character_id, stock)
            else:
                holdings.give_effect(seat, character_id, written_effect(effect))
        except Refusal as refusal:
            return page(request, "characters/give.html", context | {"problem": refusal.message, sent: stock or effect})
    return render(request, "characters/give.html", context)
