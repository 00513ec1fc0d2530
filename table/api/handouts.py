from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.access import gm_seat_at, seat_at
from campaigns.models import Seat
from journal.reading import SeenPage, read, read_all
from play.access import handout_for, handouts_for
from play.actions import handouts
from web.api import Strict, list_of, listing, optional_text, sent


class HandoutSerializer(Strict):
    id = serializers.CharField(read_only=True)
    title = serializers.CharField()
    text = optional_text()
    pinned_for = serializers.ListField(
        child=serializers.CharField(), required=False, max_length=500, help_text='Seats, or `["everyone"]`. For GMs.'
    )


def _as_seen(page: SeenPage, viewer: Seat) -> dict[str, Any]:
    handout = page.page
    seen: dict[str, Any] = {"id": handout.pk, "title": handout.title, "text": page.text}
    if viewer.is_gm:
        seen["pinned_for"] = [handouts.EVERYONE] if handout.for_everyone else [seat.pk for seat in handout.seats.all()]
    return seen


@extend_schema(tags=["handouts"])
class HandoutsView(APIView):
    @extend_schema(responses=list_of(HandoutSerializer))
    def get(self, request: Request, campaign_id: str) -> Response:
        """The handouts that are pinned for you, newest first. GMs see them all."""
        seat = seat_at(request, campaign_id)
        return listing(HandoutSerializer, [_as_seen(page, seat) for page in read_all(seat, handouts_for(seat))])

    @extend_schema(request=HandoutSerializer, responses={201: HandoutSerializer})
    def post(self, request: Request, campaign_id: str) -> Response:
        """Write a handout. For GMs."""
        seat = gm_seat_at(request, campaign_id)
        handout = handouts.save_handout(seat, None, **sent(HandoutSerializer, request))
        return Response(_as_seen(read(seat, handout), seat), status=201)


@extend_schema(tags=["handouts"])
class HandoutView(APIView):
    serializer_class = HandoutSerializer

    def get(self, request: Request, campaign_id: str, handout_id: str) -> Response:
        """One handout."""
        seat = seat_at(request, campaign_id)
        return Response(_as_seen(read(seat, handout_for(seat, handout_id)), seat))

    def patch(self, request: Request, campaign_id: str, handout_id: str) -> Response:
        """Edit, pin or unpin a handout. For GMs."""
        handouts.save_handout(gm_seat_at(request, campaign_id), handout_id, **sent(HandoutSerializer, request))
        return self.get(request, campaign_id, handout_id)

    def delete(self, request: Request, campaign_id: str, handout_id: str) -> Response:
        """Delete a handout. For GMs."""
        handouts.delete_handout(gm_seat_at(request, campaign_id), handout_id)
        return Response(status=204)
