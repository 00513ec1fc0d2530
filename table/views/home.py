from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from accounts.access import signed_in
from campaigns.access import seats_of
from campaigns.allowances import why_not_start
from campaigns.forms import NewCampaignForm
from libraries.access import shelf_of
from play.starting import start_campaign
from web.forms import page, posted, refusals_on


def home(request: HttpRequest) -> HttpResponse:
    user = signed_in(request)
    form = NewCampaignForm(posted(request), initial={"library": request.GET.get("library", "")})
    if shelf := [(library.pk, library.name) for library in shelf_of(user)]:
        form.fields["library"] = forms.ChoiceField(choices=[("", "The starter library"), *shelf], required=False)
    if form.is_valid():
        with refusals_on(form):
            return redirect("people", start_campaign(user, **form.cleaned_data).campaign_id)
    return page(
        request, "table/home.html", {"form": form, "seats": seats_of(user), "why_not_start": why_not_start(user)}
    )
