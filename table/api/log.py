from django.db.models import QuerySet
from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, PolymorphicProxySerializer, extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param
from rest_framework.views import APIView

from campaigns.access import entries_for, seat_at
from campaigns.actions.seats import mark_read
from campaigns.models import Entry, Seat
from rules.refusal import Refusal
from table.access import LONGEST_PAGE, bookmark_of, card_at, inbox_of, log_page
from table.live.batches import Batch
from table.live.cursors import cursor_at, revision_at
from table.live.feeds import API_FEED
from table.live.streams import open_stream
from table.projection import all_kinds, serialized
from web.api import Strict, sent


class LogSerializer(serializers.Serializer):
    """Describes a page of the log in the schema."""

    results = PolymorphicProxySerializer(
        component_name="Entry",
        serializers={name: kind.serializer for name, kind in all_kinds().items()},
        resource_type_field_name="kind",
        many=True,
    )
    next = serializers.URLField(allow_null=True)


CURSOR_HEADER = "Stream-Cursor"


class PageQuery(Strict):
    before = serializers.CharField(default="", help_text="An entry's id. `next` fills it in.")
    limit = serializers.IntegerField(default=50, min_value=1, max_value=LONGEST_PAGE)


def page_reply(request: Request, seat: Seat, kind: str = "", among: QuerySet[Entry] | None = None) -> Response:
    """With `among`, the caller has checked the rest of the query."""
    paging = {
        name: value for name, value in request.query_params.items() if among is None or name in ("before", "limit")
    }
    query = PageQuery(data={name: value for name, value in paging.items() if value or name not in ("before", "limit")})
    query.is_valid(raise_exception=True)
    page = log_page(
        seat, kind=kind, before=query.validated_data["before"], size=query.validated_data["limit"], among=among
    )
    older = replace_query_param(request.build_absolute_uri(), "before", page.older) if page.older else None
    headers = {CURSOR_HEADER: cursor_at(seat.campaign_id, seat.campaign.counter)}
    return Response({"results": [serialized(card) for card in page.cards], "next": older}, headers=headers)


def card_reply(seat: Seat, entry_id: str, kind: str = "", *, new: bool = False) -> Response:
    return Response(serialized(card_at(seat, entry_id, kind)), status=201 if new else 200)


def made_reply(seat: Seat, entry: Entry) -> Response:
    """201, or 200 for a repeat: the seat was read before the write, so its counter tells which."""
    return card_reply(seat, entry.pk, new=entry.position > seat.campaign.counter)


@extend_schema(tags=["log"], parameters=[PageQuery], responses=LogSerializer)
class LogView(APIView):
    def get(self, request: Request, campaign_id: str) -> Response:
        """The log as you can see it, newest first. The stream can go on from the `Stream-Cursor` header."""
        return page_reply(request, seat_at(request, campaign_id))


class BookmarkSerializer(Strict):
    entry = serializers.CharField(allow_null=True, help_text="The newest entry that you have read.")
    unread = serializers.IntegerField(read_only=True, help_text="How many are newer, up to 500.")


@extend_schema(tags=["log"])
class BookmarkView(APIView):
    serializer_class = BookmarkSerializer

    def get(self, request: Request, campaign_id: str) -> Response:
        """Where your unread part of the log begins."""
        return Response(BookmarkSerializer(bookmark_of(seat_at(request, campaign_id))).data)

    def put(self, request: Request, campaign_id: str) -> Response:
        """Mark the log as read up to an entry. The mark only moves forward."""
        mark_read(seat_at(request, campaign_id), sent(BookmarkSerializer, request)["entry"])
        return self.get(request, campaign_id)


@extend_schema(tags=["log"], responses=LogSerializer)
class InboxView(APIView):
    def get(self, request: Request, campaign_id: str) -> Response:
        """The entries that wait for your answer, newest first, and at most 50."""
        return Response(
            {"results": [serialized(card) for card in inbox_of(seat_at(request, campaign_id))], "next": None}
        )


@extend_schema(
    tags=["log"],
    parameters=[OpenApiParameter("Last-Event-ID", location=OpenApiParameter.HEADER, description="Where to resume.")],
    responses={(200, "text/event-stream"): OpenApiTypes.STR},
)
class StreamView(APIView):
    def get(self, request: Request, campaign_id: str) -> HttpResponse:
        """The live log as server-sent events, from now or from `Last-Event-ID`.

        An unnamed event holds an entry, new or changed, as the log lists it. An event named `change` holds
        `{"changed": …}`: a character's id; `campaign` for settings, seats, scenes and the library; or your
        seat's id for handouts.
        """
        seat = seat_at(request, campaign_id)
        campaign, cursor = seat.campaign, request.headers.get("Last-Event-ID")
        since = revision_at(cursor, campaign) if cursor else campaign.counter
        if since is None:
            raise Refusal("That Last-Event-ID is not from this log. Read the log again, and go on from there.")
        batch = Batch.read(campaign.pk, since, campaign.counter, entries_for(seat))
        # The opening id gives a client that drops before its first event a place to resume from.
        opening = f"id: {cursor_at(campaign.pk, since)}\n\n{API_FEED.events(batch, seat)}"
        return open_stream(request, seat, API_FEED, opening, batch.upto)
