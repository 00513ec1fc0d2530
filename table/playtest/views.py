from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from campaigns.access import gm_seat_at, seat_at
from table.playtest.feedback import answer_questions, feedback_for, leave_feedback, questions_for, subject_in_words
from table.playtest.report import other_campaigns_of, report_for
from web.forms import Repeated, cleaned, page, passage_field, posted, refusals_on

OWN_NOTES_SHOWN = 20


class SubjectQuery(forms.Form):
    roll = forms.SlugField(required=False)
    entry = forms.SlugField(required=False)
    rules = forms.CharField(required=False)
    session = forms.IntegerField(required=False, min_value=1, max_value=10**6)


class NoteForm(forms.Form):
    text = passage_field("What did you notice?", rows=3)


class AskedForm(forms.Form):
    asked = Repeated(required=False)


class ReportQuery(forms.Form):
    also = Repeated(required=False)
    names = forms.BooleanField(required=False)


def feedback(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat, form = seat_at(request, campaign_id), NoteForm(posted(request))
    subject = cleaned(SubjectQuery(request.GET))
    about = subject_in_words(seat, **subject)
    form.fields["text"].widget.attrs["autofocus"] = True
    if form.is_valid():
        with refusals_on(form):
            leave_feedback(seat, **form.cleaned_data, **subject)
            messages.success(request, "Thank you. The GM has your note.")
            return redirect("feedback", campaign_id)
    own = feedback_for(seat).filter(author=seat.user_id)[:OWN_NOTES_SHOWN]
    return page(request, "playtest/feedback.html", {"seat": seat, "form": form, "about": about, "own": own})


def questions(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = seat_at(request, campaign_id)
    asked, form = questions_for(seat), forms.Form(posted(request))
    # The questions come back with their answers, so that none is filed under one that was asked since.
    words = cleaned(AskedForm(request.POST))["asked"] or (asked.questions if asked else [])
    form.fields = {f"answer{place}": passage_field(question) for place, question in enumerate(words)}
    if form.is_valid():
        with refusals_on(form):
            answer_questions(seat, dict(zip(words, form.cleaned_data.values(), strict=True)))
            messages.success(request, "Thank you. The GM has your answers.")
            return redirect("campaign-home", campaign_id)
    return page(request, "playtest/questions.html", {"seat": seat, "form": form, "questions": words})


@require_safe
def report(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = gm_seat_at(request, campaign_id)
    also = cleaned(ReportQuery(request.GET))["also"]
    context = {"seat": seat, "report": report_for(seat, also), "also": also, "others": other_campaigns_of(seat)}
    return render(request, "playtest/report.html", context)
