from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from accounts.access import signed_in
from campaigns.access import seat_at
from campaigns.allowances import why_not_start
from campaigns.forms import NewCampaignForm
from libraries.access import shelf_of
from libraries.starter import KITS, STARTER
from play.starting import start_campaign
from table.campaign_list import campaigns_of
from table.home import Home
from table.search import search as whole_search
from web.forms import page, posted, refusals_on
from web.text import LONGEST_LINE


def campaign_list(request: HttpRequest) -> HttpResponse:
    user = signed_in(request)
    form = NewCampaignForm(posted(request), initial={"library": request.GET.get("library", "")})
    kits = [("" if key == STARTER else key, f"{kit.label}: {kit.about.lower()}") for key, kit in KITS.items()]
    shelf = [(library.pk, f"{library.name}, from your shelf") for library in shelf_of(user)]
    form.fields["library"] = forms.ChoiceField(
        choices=[*kits, *shelf],
        required=False,
        help_text="Its skills, moves, Edges and ready-made characters. You can change all of it later.",
    )
    if form.is_valid():
        with refusals_on(form):
            given = form.cleaned_data
            if given["library"] in KITS:
                given["kit"] = given.pop("library")
            return redirect("people", start_campaign(user, **given).campaign_id)
    context = {"form": form, "campaigns": campaigns_of(user), "why_not_start": why_not_start(user)}
    return page(request, "table/campaign_list.html", context)


@require_safe
def campaign_home(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = seat_at(request, campaign_id)
    return render(request, "table/campaign_home.html", {"seat": seat, "home": Home(seat)})


@require_safe
def search(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat, query = seat_at(request, campaign_id), request.GET.get("q", "").replace("\0", "")[:LONGEST_LINE]
    return render(request, "table/search.html", {"seat": seat, "query": query, "groups": whole_search(seat, query)})
