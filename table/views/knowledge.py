"""The page on which the GM tells a character about a subject, or lets an archive help."""

from dataclasses import dataclass
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from campaigns.access import gm_seat_at
from campaigns.models import Seat
from characters.access import characters_for
from characters.models import Character
from libraries.access import archives_for, subject_named
from libraries.templating import prepared_subjects
from play.access import best_try
from play.actions import archives
from play.models import Consultation
from rules.three_d6.effect_notation import WIDEST_MODIFIER
from rules.three_d6.knowledge import Archive, Piece, Subject, tier_name
from table.forms import Repeated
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


@dataclass(frozen=True)
class Inquiry:
    """Where one character stands with one subject."""

    character: Character
    subject: str
    prepared: Subject | None
    answering: Consultation | None
    best: Consultation | None
    archives: list[Archive]

    @property
    def pieces(self) -> list[tuple[Piece, bool, bool]]:
        """Each with whether it is known, and whether the roll that is being answered earns it."""
        if self.prepared is None:
            return []
        known = set(self.character.findings.values_list("text", flat=True))
        earned = self.prepared.earned(self.answering.resolution, self.answering.by_depth) if self.answering else []
        return [(piece, piece.text in known, piece in earned) for piece in self.prepared.pieces]

    @property
    def rated(self) -> list[tuple[str, str]]:
        tiers = [(archive, archive.tier_on(self.prepared)) for archive in self.archives] if self.prepared else []
        return [
            (archive.id, f"{archive.name}, to {tier_name(tier)}")
            for archive, tier in tiers
            if tier is not None and self.prepared and self.prepared.down_to(tier)
        ]


def _inquiry(gm: Seat, character: Character, subject: str, roll_id: str) -> Inquiry:
    prepared = subject_named(gm, subject)
    return Inquiry(
        character=character,
        subject=subject,
        prepared=prepared,
        answering=character.consultations.filter(roll=roll_id, roll__struck=False).first(),
        best=best_try(character, subject, prepared),
        archives=[archive for archive in archives_for(gm).values() if not archive.retired],
    )


@require_safe
def tell(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = gm_seat_at(request, campaign_id)
    given = cleaned(InquiryForm(request.GET))
    party = [character for character in characters_for(seat) if not character.is_draft]
    character = min(party, key=lambda character: character.pk != given["character"], default=None)
    context = {
        "seat": seat,
        "given": given,
        "party": party,
        "character": character,
        "subjects": prepared_subjects(seat),
        "inquiry": _inquiry(seat, character, given["subject"], given["roll"])
        if character and given["subject"]
        else None,
    }
    return render(request, "table/tell.html", context)


@require_POST
def inquire(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = gm_seat_at(request, campaign_id)
    given = cleaned(InquiryForm(request.POST))
    about = (seat, given["character"], given["subject"])
    match given["deed"]:
        case "research":
            archives.research(*about, given["archive"], given["time"])
        case "raise":
            archives.raise_result(*about, given["by"] or 0, given["archive"], given["text"])
        case "reroll":
            archives.allow_reroll(*about, given["bonus"] or 0, given["archive"])
        case _:
            archives.tell(*about, given["pieces"], given["text"], given["archive"], given["time"], given["roll"])
    return (
        HttpResponse(status=204) if given["stay"] else HttpResponseClientRedirect(reverse("screen", args=[campaign_id]))
    )
