from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from campaigns.access import gm_seat_at
from table.discord import actions
from web.forms import page, posted, refusals_on


class WebhookForm(forms.Form):
    url = forms.CharField(
        label="The webhook’s address",
        help_text="In Discord: the channel’s settings, Integrations, Webhooks, New Webhook, Copy Webhook URL.",
        widget=forms.TextInput({"autocomplete": "off", "placeholder": "https://discord.com/api/webhooks/…"}),
    )


def discord(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat, form = gm_seat_at(request, campaign_id), WebhookForm(posted(request))
    if "off" in request.POST:
        actions.disconnect(seat)
        return redirect("discord", campaign_id)
    if form.is_valid():
        with refusals_on(form):
            actions.connect(seat, **form.cleaned_data)
            messages.success(request, "Saved. Make a public roll, and it should be in the channel in a few seconds.")
            return redirect("discord", campaign_id)
    return page(request, "table/discord.html", {"seat": seat, "form": form, "webhook": actions.webhook_of(seat)})
