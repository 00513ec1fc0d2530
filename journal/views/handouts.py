"""The addresses of handouts. They open the editor of pages, and take what a handout's form sent."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from campaigns.access import gm_seat_at
from journal.views import editor
from play.actions import handouts
from rules.refusal import Refusal
from web.forms import Repeated, cleaned


class HandoutForm(forms.Form):
    title = forms.CharField(required=False)
    text = forms.CharField(required=False)
    pinned_for = Repeated(required=False)


def handout(request: HttpRequest, campaign_id: str, handout_id: str | None = None) -> HttpResponse:
    seat = gm_seat_at(request, campaign_id)
    if request.method != "POST" or ("base" in request.POST and "pinned_for" not in request.POST):
        return editor.edit(request, campaign_id, handout_id)
    try:
        handouts.save_handout(seat, handout_id, **cleaned(HandoutForm(request.POST)))
    except Refusal as refusal:
        if refusal.field not in ("title", "text"):
            raise
        return editor.edit(request, campaign_id, handout_id)  # It refuses the same, beside what was typed.
    return redirect("journal", campaign_id)


@require_POST
def delete_handout(request: HttpRequest, campaign_id: str, handout_id: str) -> HttpResponse:
    handouts.delete_handout(gm_seat_at(request, campaign_id), handout_id)
    return redirect("journal", campaign_id)
