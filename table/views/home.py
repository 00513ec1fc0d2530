from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from accounts.access import signed_in
from campaigns.access import seats_of
from campaigns.forms import NewCampaignForm
from play.starting import start_campaign
from web.forms import page, posted, refusals_on


def home(request: HttpRequest) -> HttpResponse:
    user = signed_in(request)
    form = NewCampaignForm(posted(request))
    if form.is_valid():
        with refusals_on(form):
            return redirect("people", start_campaign(user, **form.cleaned_data).campaign_id)
    return page(request, "table/home.html", {"form": form, "seats": seats_of(user)})
