from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.access import gm_seat_at, seat_at
from campaigns.models import Seat
from journal import access
from journal.actions import home, pages
from journal.calendar import DateWithReplies, dates_with_replies
from journal.models import Reply
from journal.views.home import calendar_reply
from web.api import Strict, list_of, listing, optional_text, paged_listing, sent

about_home = extend_schema(tags=["home"])


class FrontSerializer(Strict):
    pitch = optional_text("Anybody with an invitation reads it.")
    cover = optional_text("A picture's id, or empty.")


@about_home
class FrontView(APIView):
    serializer_class = FrontSerializer

    def get(self, request: Request, campaign_id: str) -> Response:
        """The campaign's pitch and cover."""
        front = access.front_of(seat_at(request, campaign_id).campaign_id)
        return Response({"pitch": front.pitch, "cover": front.cover.code if front.cover else ""})

    def patch(self, request: Request, campaign_id: str) -> Response:
        """Change them. For GMs."""
        home.change_front(gm_seat_at(request, campaign_id), **sent(FrontSerializer, request))
        return self.get(request, campaign_id)


class PageNewsSerializer(serializers.Serializer):
    page = serializers.CharField(source="page_id")
    title = serializers.CharField(source="page.title")
    what = serializers.CharField(help_text="new, changed or revealed.")
    author = serializers.CharField(source="author_name")
    created_at = serializers.DateTimeField()


@extend_schema(tags=["home"], responses=list_of(PageNewsSerializer))
class NewsView(APIView):
    def get(self, request: Request, campaign_id: str) -> Response:
        """The pages that are new for you, or have changed, since you last opened them."""
        news = access.news_for(seat_at(request, campaign_id)).select_related("page").defer("page__text")
        return paged_listing(PageNewsSerializer, news, request)


@extend_schema(tags=["home"], responses={204: None})
class PageNewsView(APIView):
    def delete(self, request: Request, campaign_id: str, page_id: str) -> Response:
        """Say that you have read the page."""
        pages.mark_seen(seat_at(request, campaign_id), page_id)
        return Response(status=204)


class GameDateSerializer(serializers.Serializer):
    id = serializers.CharField(source="date.id")
    starts_at = serializers.DateTimeField(source="date.starts_at")
    hours = serializers.IntegerField(source="date.hours")
    place = serializers.CharField(source="date.place")
    settled = serializers.BooleanField(source="date.settled", help_text="Or else it is one of several on offer.")
    answers = serializers.SerializerMethodField(help_text="yes, maybe or no, by seat.")

    def get_answers(self, offer: DateWithReplies) -> dict[str, str]:
        return {seat.pk: answer for seat, answer in offer.answers if answer}


class OfferSerializer(Strict):
    starts = serializers.ListField(
        child=serializers.DateTimeField(), max_length=home.MOST_DATES, help_text="One is settled, and several offered."
    )
    place = optional_text()
    hours = serializers.IntegerField(required=False)


class ReplySerializer(Strict):
    answer = serializers.ChoiceField(Reply.Answer.choices)


def _dates(viewer: Seat, status: int = 200) -> Response:
    return Response(listing(GameDateSerializer, dates_with_replies(viewer)).data, status=status)


@about_home
class DatesView(APIView):
    @extend_schema(responses=list_of(GameDateSerializer))
    def get(self, request: Request, campaign_id: str) -> Response:
        """The games to come, soonest first."""
        return _dates(seat_at(request, campaign_id))

    @extend_schema(request=OfferSerializer, responses={201: list_of(GameDateSerializer)})
    def post(self, request: Request, campaign_id: str) -> Response:
        """Set a date, or offer several. For GMs."""
        seat = gm_seat_at(request, campaign_id)
        home.offer_dates(seat, **sent(OfferSerializer, request))
        return _dates(seat, 201)


@about_home
class DateView(APIView):
    @extend_schema(request=None, responses=list_of(GameDateSerializer))
    def post(self, request: Request, campaign_id: str, date_id: str) -> Response:
        """Settle on this one. The others on offer go. For GMs."""
        seat = gm_seat_at(request, campaign_id)
        sent(Strict, request)
        home.settle_date(seat, date_id)
        return _dates(seat)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, campaign_id: str, date_id: str) -> Response:
        """Call it off. For GMs."""
        home.call_off_date(seat_at(request, campaign_id), date_id)
        return Response(status=204)


@extend_schema(tags=["home"], request=ReplySerializer, responses=list_of(GameDateSerializer))
class ReplyView(APIView):
    def put(self, request: Request, campaign_id: str, date_id: str) -> Response:
        """Say whether you can come."""
        seat = seat_at(request, campaign_id)
        home.answer_date(seat, date_id, **sent(ReplySerializer, request))
        return _dates(seat)


@extend_schema(tags=["home"], responses={(200, "text/calendar"): OpenApiTypes.STR})
class CalendarView(APIView):
    def get(self, request: Request, campaign_id: str, date_id: str) -> HttpResponse:
        """The game, as a file for a calendar."""
        return calendar_reply(request, campaign_id, date_id)
