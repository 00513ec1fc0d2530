from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from campaigns.access import gm_seat_at
from libraries.access import found_in, library_for, secrets_held_by
from libraries.actions.secrets import show_entry
from libraries.models import Disclosure
from rules.three_d6.moves import Move
from web.forms import page, posted, refusals_on
from web.templating import url
from web.versions import keep_newer


def show(request: HttpRequest, campaign_id: str, entry_id: str) -> HttpResponse:
    gm = gm_seat_at(request, campaign_id)
    library = library_for(gm)
    entry = found_in(library.secrets, entry_id)
    players = [seat for seat in gm.campaign.seats.select_related("user") if not seat.is_gm]
    choices = [
        (seat.pk, f"{seat.name}, who holds it" if entry_id in secrets_held_by(seat, library) else seat.name)
        for seat in players
    ]
    shown = Disclosure.objects.filter(seat__in=players, entry=entry_id).values_list("seat", flat=True)
    form = forms.Form(posted(request), initial={"seats": list(shown)})
    form.fields["seats"] = forms.MultipleChoiceField(
        label="Shown to", choices=choices, required=False, widget=forms.CheckboxSelectMultiple
    )
    version = keep_newer(form)
    back = url("moves" if isinstance(entry, Move) else "library", campaign_id)
    if form.is_valid():
        with refusals_on(form):
            show_entry(gm, entry_id, form.cleaned_data["seats"])
            messages.success(request, f"Those whom you ticked know of {entry.name}.")
            return redirect(back)
    context = {"seat": gm, "entry": entry, "form": form, "back": back, "version": version}
    return page(request, "libraries/show.html", context)
