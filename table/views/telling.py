"""The page on which the GM tells a character about a subject, or lets an archive help."""

from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from campaigns.access import gm_seat_at
from characters.access import characters_for
from libraries.access import archives_for, subject_named, subjects_for
from play.access import best_try
from play.actions import archives
from rules.three_d6.effect_notation import WIDEST_MODIFIER
from rules.three_d6.knowledge import tier_name
from table.forms import Repeated
from web.api import idempotency_key
from web.forms import cleaned


class InquiryForm(forms.Form):
    deed = forms.ChoiceField(choices=[(deed, deed) for deed in ("tell", "research", "raise", "reroll")])
    character = forms.CharField()
    subject = forms.CharField()
    roll = forms.CharField()
    pieces = Repeated()
    text = forms.CharField()
    archive = forms.CharField()
    time = forms.CharField()
    by = forms.IntegerField()
    bonus = forms.IntegerField(min_value=0, max_value=WIDEST_MODIFIER)
    stay = forms.BooleanField()
    """It was sent from a card, not from the page."""

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        for field in self.fields.values():
            field.required = False


@require_safe
def tell(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = gm_seat_at(request, campaign_id)
    given = cleaned(InquiryForm(request.GET))
    party = [it for it in characters_for(seat) if not it.is_draft]
    character = next((it for it in party if it.pk == given["character"]), next(iter(party), None))
    prepared = subject_named(seat, given["subject"])
    context = {"seat": seat, "given": given, "party": party, "character": character, "prepared": prepared}
    context["subjects"] = [subject for subject in subjects_for(seat).values() if not subject.retired]
    if character and given["subject"]:
        answering = character.consultations.filter(roll=given["roll"], roll__struck=False).first()
        best = best_try(character, given["subject"], prepared)
        known = set(character.findings.values_list("text", flat=True))
        earned = prepared.earned(answering.resolution, answering.by_depth) if prepared and answering else []
        stores = [archive for archive in archives_for(seat).values() if not archive.retired]
        tiers = [(archive, archive.tier_on(prepared)) for archive in stores] if prepared else []
        context |= {
            "answering": answering,
            "best": best,
            "pieces": [
                (piece, piece.text in known, piece in earned) for piece in (prepared.pieces if prepared else ())
            ],
            "archives": stores,
            "rated": [
                (archive.id, f"{archive.name}, to {tier_name(tier)}") for archive, tier in tiers if tier is not None
            ],
        }
    return render(request, "table/tell.html", context)


@require_POST
def inquire(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat, key = gm_seat_at(request, campaign_id), idempotency_key(request)
    given = cleaned(InquiryForm(request.POST))
    about = (seat, given["character"], given["subject"])
    match given["deed"]:
        case "research":
            archives.research(*about, given["archive"], given["time"], key)
        case "raise":
            archives.raise_result(*about, given["by"] or 0, given["archive"], given["text"], key)
        case "reroll":
            archives.allow_reroll(*about, given["bonus"] or 0, given["archive"])
        case _:
            archives.tell(*about, given["pieces"], given["text"], given["archive"], given["time"], given["roll"], key)
    return (
        HttpResponse(status=204) if given["stay"] else HttpResponseClientRedirect(reverse("screen", args=[campaign_id]))
    )
