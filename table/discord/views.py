from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from campaigns.access import gm_seat_at, seat_at
from table.discord import actions
from web.forms import page, posted, refusals_on


class WebhookForm(forms.Form):
    url = forms.CharField(
        label="The webhook’s address",
        help_text="In Discord: the channel’s settings, Integrations, Webhooks, New Webhook, Copy Webhook URL.",
        widget=forms.TextInput({"autocomplete": "off", "placeholder": "https://discord.com/api/webhooks/…"}),
    )
    posts = forms.BooleanField(label="Also post what is said to everyone", required=False)
    dates = forms.BooleanField(label="Also post the date of the next game", required=False)


class MentionForm(forms.Form):
    discord_id = forms.CharField(
        label="Your Discord user id",
        required=False,
        help_text="In Discord: Settings, Advanced, Developer Mode. Then open your profile, and Copy User ID.",
        widget=forms.TextInput({"autocomplete": "off", "inputmode": "numeric"}),
    )


def discord(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = gm_seat_at(request, campaign_id)
    webhook = actions.webhook_of(seat)
    carried = {"posts": webhook.carries_posts, "dates": webhook.carries_dates} if webhook else {}
    form = WebhookForm(posted(request), initial=carried)
    form.fields["url"].required = webhook is None
    if "off" in request.POST:
        actions.disconnect(seat)
        return redirect("discord", campaign_id)
    if form.is_valid():
        with refusals_on(form):
            if address := form.cleaned_data.pop("url"):
                actions.connect(seat, address)
            actions.carry(seat, **form.cleaned_data)
            messages.success(request, "Saved. Make a public roll, and it should be in the channel in a few seconds.")
            return redirect("discord", campaign_id)
    return page(request, "table/discord.html", {"seat": seat, "form": form, "webhook": webhook})


def mentions(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = seat_at(request, campaign_id)
    form = MentionForm(posted(request), initial={"discord_id": seat.discord_id})
    if form.is_valid():
        with refusals_on(form):
            actions.set_discord_id(seat, **form.cleaned_data)
            messages.success(request, "Saved.")
            return redirect("campaign-home", campaign_id)
    return page(request, "table/mentions.html", {"seat": seat, "form": form})
