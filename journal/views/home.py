"""Changing what Home opens with, and the next game."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from campaigns.access import gm_seat_at, seat_at
from journal import access
from journal.actions import home
from journal.actions.pictures import add_picture
from journal.calendar import calendar_file
from journal.forms import DatesForm, FrontForm
from rules.refusal import Refusal
from web.forms import page, posted, refusals_on
from web.links import SharedLink
from web.taps import tap
from web.templating import url
from web.versions import keep_newer


def edit_pitch(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = gm_seat_at(request, campaign_id)
    stored = access.front_of(campaign_id)
    form = FrontForm(posted(request), request.FILES or None, initial={"pitch": stored.pitch})
    if stored.cover is None:
        del form.fields["no_cover"]
    version = keep_newer(form)
    if form.is_valid():
        with refusals_on(form):
            upload, cover = form.cleaned_data["picture"], "" if form.cleaned_data.get("no_cover") else None
            cover = add_picture(seat, upload.read(), upload.name).code if upload else cover
            home.change_front(seat, form.cleaned_data["pitch"], cover)
            return redirect("campaign-home", campaign_id)
    return page(request, "journal/pitch_editor.html", {"seat": seat, "form": form, "version": version})


def offer_dates(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = gm_seat_at(request, campaign_id)
    last = seat.campaign.dates.order_by("-created_at").values("place", "hours").first()
    form = DatesForm(posted(request), initial=last)
    if form.is_valid():
        try:
            home.offer_dates(seat, form.starts, form.cleaned_data["place"], form.cleaned_data["hours"])
            return redirect("campaign-home", campaign_id)
        except Refusal as refusal:
            form.add_error("place" if refusal.field == "place" else "start0", refusal.message)
    return page(request, "journal/dates.html", {"seat": seat, "form": form})


@tap
def answer_date(request: HttpRequest, campaign_id: str, date_id: str) -> None:
    home.answer_date(seat_at(request, campaign_id), date_id, request.POST.get("answer", ""))


@tap
def settle_date(request: HttpRequest, campaign_id: str, date_id: str) -> None:
    home.settle_date(seat_at(request, campaign_id), date_id)


@tap
def call_off_date(request: HttpRequest, campaign_id: str, date_id: str) -> None:
    home.call_off_date(seat_at(request, campaign_id), date_id)


def calendar_reply(request: HttpRequest, campaign_id: str, date_id: str) -> HttpResponse:
    seat = seat_at(request, campaign_id)
    link = SharedLink.to(url("campaign-home", campaign_id), request)
    file = calendar_file(seat.campaign, access.date_for(seat, date_id), link.url)
    disposition = content_disposition_header(as_attachment=True, filename="next-game.ics") or ""
    return HttpResponse(file, content_type="text/calendar; charset=utf-8", headers={"Content-Disposition": disposition})


calendar = require_safe(calendar_reply)
