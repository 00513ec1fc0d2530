"""Reading the log."""

from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.access import entries_for, seat_at
from campaigns.actions import seats
from campaigns.models import Seat
from table.access import card_at, log_page
from table.card_forms import ReadForm
from table.live.batches import Batch
from table.live.cursors import revision_at
from table.live.feeds import PAGE_FEED, event, page_update
from table.live.streams import open_stream
from web.forms import cleaned
from web.taps import tap


@require_safe
def log(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = seat_at(request, campaign_id)
    page = log_page(seat, before=request.GET.get("before", ""), through=request.GET.get("through", ""))
    return render(request, "table/cards.html", {"seat": seat, "log": page})


def catch_up(request: HttpRequest, seat: Seat) -> dict[str, Any]:
    """All that the page has missed; or, if that is too much or cannot be told, word to load its log again."""
    campaign = seat.campaign
    since = revision_at(request.GET.get("cursor", ""), campaign)
    batch = Batch.read(campaign.pk, since, campaign.counter, entries_for(seat)) if since is not None else None
    if batch and batch.upto == campaign.counter:
        return page_update(batch, seat)
    return page_update(Batch(campaign.counter, campaign.counter, [], []), seat) | {"reload": True}


@require_safe
def updates(request: HttpRequest, campaign_id: str) -> HttpResponse:
    return JsonResponse(catch_up(request, seat_at(request, campaign_id)))


@require_safe
def stream(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = seat_at(request, campaign_id)
    update = catch_up(request, seat)
    return open_stream(request, seat, PAGE_FEED, event(update, update["cursor"]), seat.campaign.counter)


@require_safe
def card(request: HttpRequest, campaign_id: str, entry_id: str) -> HttpResponse:
    return render(request, "table/card.html", {"card": card_at(seat_at(request, campaign_id), entry_id)})


@tap
def mark_read(request: HttpRequest, campaign_id: str) -> None:
    seats.mark_read(seat_at(request, campaign_id), **cleaned(ReadForm(request.POST)))
