"""The public rules and odds, with the campaign around them, so that their reader is still called to the table."""

from django.http import HttpRequest, HttpResponse

from campaigns.access import seat_at
from rules import views
from rules import what_if as comparison


def rules(request: HttpRequest, campaign_id: str, page: str) -> HttpResponse:
    return views.reference(request, page, seat=seat_at(request, campaign_id))


def odds(request: HttpRequest, campaign_id: str) -> HttpResponse:
    return views.odds(request, seat=seat_at(request, campaign_id))


def what_if(request: HttpRequest, campaign_id: str) -> HttpResponse:
    return comparison.what_if(request, seat=seat_at(request, campaign_id))
