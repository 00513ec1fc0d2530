"""Reading the log as a story."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.access import seat_at
from table.history.story import chapter_for, chapters_for, instalment, keep_the_place
from web.forms import cleaned
from web.taps import tap


class StoryQuery(forms.Form):
    period = forms.CharField(required=False)
    after = forms.CharField(required=False)
    from_the_start = forms.BooleanField(required=False)


@require_safe
def story(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat, asked = seat_at(request, campaign_id), cleaned(StoryQuery(request.GET))
    chapter = chapter_for(seat, asked.pop("period"))
    told = instalment(seat, chapter, **asked)
    context = {"seat": seat, "chapter": chapter, "chapters": chapters_for(seat), "told": told}
    return render(request, "history/story.html", context)


@tap
def keep_place(request: HttpRequest, campaign_id: str) -> None:
    keep_the_place(seat_at(request, campaign_id), request.POST.get("entry", ""), request.GET.get("period", ""))
