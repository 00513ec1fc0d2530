"""The journal: handouts, and what characters have learned."""

from dataclasses import dataclass

from django import forms
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from campaigns.access import gm_seat_at, seat_at, seats_around
from campaigns.models import Seat
from characters.access import sight_of
from play.access import findings_for, handout_for, handouts_for
from play.actions import consulting, handouts
from play.models import Finding, Handout
from rules.three_d6.knowledge import subject_name_key
from web.forms import name_field, page, passage_field, posted, refusals_on
from web.paging import page_of
from web.taps import tap
from web.text import LONGEST_NOTES
from web.versions import keep_newer

JOURNAL_PAGE = 20


class HandoutForm(forms.Form):
    title = name_field("Title", placeholder="The harbour master’s letter")
    text = passage_field("What it says", longest=LONGEST_NOTES, rows=10)
    pinned_for = forms.MultipleChoiceField(
        label="Pinned for",
        required=False,
        widget=forms.CheckboxSelectMultiple,
        help_text="Tick nobody to keep it for later, or to take it down.",
    )

    def __init__(self, sent: QueryDict | None, gm: Seat, handout: Handout | None) -> None:
        readers = [seat.pk for seat in handout.seats.all()] if handout else []
        if handout and handout.for_everyone:
            readers.append(handouts.EVERYONE)
        super().__init__(sent, initial={**vars(handout), "pinned_for": readers} if handout else None)
        players = [(seat.pk, seat.name) for seat in seats_around(gm) if not seat.is_gm]
        self.fields["pinned_for"].choices = [(handouts.EVERYONE, "Everyone"), *players]  # type: ignore[attr-defined]


@dataclass(frozen=True)
class Known:
    """What one character has learned of one subject."""

    viewer: Seat
    findings: list[Finding]

    @property
    def subject(self) -> str:
        return self.findings[0].subject

    @property
    def byline(self) -> str:
        character = self.findings[0].character
        if self.viewer.is_gm or character.seat_id == self.viewer.pk:
            return f"Known to {character.name}"
        return f"Shared by {character.name if sight_of(character, self.viewer) else 'somebody'}"


@require_safe
def journal(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = seat_at(request, campaign_id)
    by_subject: dict[tuple[str, str], list[Finding]] = {}
    for finding in findings_for(seat):
        by_subject.setdefault((finding.character_id, subject_name_key(finding.subject)), []).append(finding)
    newest_first = [Known(seat, findings) for findings in reversed(by_subject.values())]
    context = {
        "seat": seat,
        "handouts": page_of(handouts_for(seat), request.GET, "handouts", JOURNAL_PAGE),
        "subjects": page_of(newest_first, request.GET, "subjects", JOURNAL_PAGE),
    }
    return render(request, "table/journal.html", context)


@tap
def share(request: HttpRequest, campaign_id: str, finding_id: str) -> None:
    consulting.share(seat_at(request, campaign_id), finding_id)


def handout(request: HttpRequest, campaign_id: str, handout_id: str | None = None) -> HttpResponse:
    seat = gm_seat_at(request, campaign_id)
    stored = handout_for(seat, handout_id) if handout_id else None
    form = HandoutForm(posted(request), gm=seat, handout=stored)
    version = keep_newer(form)
    if form.is_valid():
        with refusals_on(form):
            handouts.save_handout(seat, handout_id, **form.cleaned_data)
            return redirect("journal", campaign_id)
    return page(request, "table/handout.html", {"seat": seat, "form": form, "handout": stored, "version": version})


@require_POST
def delete_handout(request: HttpRequest, campaign_id: str, handout_id: str) -> HttpResponse:
    handouts.delete_handout(gm_seat_at(request, campaign_id), handout_id)
    return redirect("journal", campaign_id)
