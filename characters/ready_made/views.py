from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from campaigns.access import seat_at
from campaigns.models import Seat
from characters.access import characters_for
from characters.actions.handing import take_character
from characters.ready_made.building import take_from_stock
from characters.ready_made.stock import stock_for
from characters.sheets import load_sheets
from libraries.access import library_for
from rules.refusal import Refusal
from web.forms import cleaned, page


class TakeForm(forms.Form):
    stock_id = forms.SlugField(required=False)
    character_id = forms.SlugField(required=False)


def _take(seat: Seat, stock_id: str, character_id: str) -> HttpResponse:
    if character_id:
        take_character(seat, character_id)
    elif (character := take_from_stock(seat, stock_id)).is_draft:
        return redirect("character", seat.campaign_id, character.pk)
    return redirect(reverse("table", args=[seat.campaign_id], query={"character": character_id or character.pk}))


def ready_made(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat, refusal = seat_at(request, campaign_id), ""
    if request.method == "POST":
        try:
            return _take(seat, **cleaned(TakeForm(request.POST)))
        except Refusal as refused:
            refusal = refused.message
    offered = load_sheets(
        [character for character in characters_for(seat) if character.is_ready_made], library_for(seat)
    )
    sees_numbers = seat.is_gm or seat.campaign.open_sheets
    context = {
        "seat": seat,
        "problem": refusal,
        "offered": [(sheet.character, sheet.ratings if sees_numbers else []) for sheet in offered],
        "stock": [(stock, stock.gist(seat)) for stock in stock_for(seat)],
    }
    return page(request, "characters/ready_made.html", context)
