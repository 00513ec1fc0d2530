"""Ending a session: its recap, XP and questions, in one step."""

from django import forms
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect

from campaigns.access import gm_seat_at
from characters.access import party_for
from characters.models import Character
from journal.access import session_page
from journal.actions.sessions import coming_session, wrap_up_session
from journal.forms import TextForm
from journal.models import Page
from play.access import under_way
from play.models import Period
from rules.refusal import Refusal
from rules.systems import Section
from table.playtest.feedback import USUAL_QUESTIONS, ask_questions, checked_questions
from web.forms import page, posted, refusals_on


class EndingForm(forms.Form):
    xp = forms.IntegerField(label="XP each", min_value=0, initial=1, required=False, help_text="0 gives none.")
    characters = forms.MultipleChoiceField(label="Who gets it", required=False, widget=forms.CheckboxSelectMultiple)
    clear = forms.BooleanField(label="Clear the rolls that still wait", required=False, initial=True)
    keep_foes = forms.BooleanField(label="The foes stay for next time", required=False)
    ask = forms.BooleanField(label="Ask the players three short questions", required=False)
    questions = forms.CharField(
        label="The questions, one a line",
        required=False,
        initial="\n".join(USUAL_QUESTIONS),
        widget=forms.Textarea({"rows": 4}),
    )

    def __init__(self, sent: QueryDict | None, party: list[Character]) -> None:
        super().__init__(sent, initial={"characters": [character.pk for character in party]})
        self.fields["characters"].choices = [(one.pk, one.name) for one in party]  # type: ignore[attr-defined]
        if not party:
            del self.fields["xp"], self.fields["characters"]

    def clean_xp(self) -> int:
        return self.cleaned_data["xp"] or 0


def end_session(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = gm_seat_at(request, campaign_id)
    session = under_way(seat).get(Period.Kind.SESSION)
    if session is None and request.method != "POST":
        return redirect("campaign-home", campaign_id)
    number = session.number if session else coming_session(seat) - 1
    recap = session_page(seat, number, Page.Part.RECAP)
    party = party_for(seat)
    form = EndingForm(posted(request), party=party if Section.SKILLS in seat.campaign.systems else [])
    text = TextForm(posted(request), recap.text if recap else "")
    if form.is_valid() and text.is_valid():
        with refusals_on(form):
            ask, lines = form.cleaned_data.pop("ask"), form.cleaned_data.pop("questions").splitlines()
            questions = checked_questions(lines) if ask else []
            try:
                wrap_up_session(seat, text.written["text"], base=text.written["base"], **form.cleaned_data)
                if questions:
                    ask_questions(seat, questions)
                return redirect("campaign-home", campaign_id)
            except Refusal as refusal:
                if refusal.field != "recap":
                    raise
                text.refuse(refusal)
    context = {"seat": seat, "session": session, "number": number, "recap": recap, "form": form, "text": text}
    return page(request, "table/end_session.html", context)
