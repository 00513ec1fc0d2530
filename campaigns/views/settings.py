from copy import copy

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from campaigns.access import gm_seat_at
from campaigns.actions import campaigns as actions
from campaigns.forms import DeleteForm, SettingsForm
from web.forms import page, posted, refusals_on
from web.versions import keep_newer


def settings(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = gm_seat_at(request, campaign_id)
    previewed = request.GET if "preset" in request.GET else None
    # Checking a form writes to its instance, which the page then shows as a preview.
    form = SettingsForm(posted(request) or previewed, instance=copy(seat.campaign))
    version = "" if previewed else keep_newer(form)
    if form.is_valid() and request.method == "POST":
        with refusals_on(form):
            actions.change_campaign(seat, **form.cleaned_data)
            messages.success(request, "The settings are saved. A sheet that no longer fits them says so.")
            return redirect("settings", campaign_id)
    return page(request, "campaigns/settings.html", {"seat": seat, "form": form, "version": version})


@require_POST
def archive(request: HttpRequest, campaign_id: str) -> HttpResponse:
    actions.change_campaign(gm_seat_at(request, campaign_id), archived=request.POST.get("archived") == "yes")
    return redirect("settings", campaign_id)


def delete(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = gm_seat_at(request, campaign_id)
    form = DeleteForm(posted(request), campaign=seat.campaign)
    if form.is_valid():
        actions.delete_campaign(seat)
        messages.success(request, f"{seat.campaign.name} is deleted.")
        return redirect("home")
    return page(request, "campaigns/delete.html", {"seat": seat, "form": form})
