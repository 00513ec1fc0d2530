"""The counters that every new character is given."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.access import gm_seat_at
from characters.actions import counters
from characters.api.serializers import CounterTermsSerializer
from web.api import list_of, listing, sent


class StandardCounterSerializer(CounterTermsSerializer):
    id = serializers.CharField(read_only=True)
    name = serializers.CharField()
    give_now = serializers.BooleanField(
        required=False, write_only=True, help_text="Also to the players' characters, and to the foes in the scene."
    )


@extend_schema(tags=["characters"])
class StandardCountersView(APIView):
    @extend_schema(responses=list_of(StandardCounterSerializer))
    def get(self, request: Request, campaign_id: str) -> Response:
        """The counters that every new character is given. For GMs."""
        return listing(StandardCounterSerializer, gm_seat_at(request, campaign_id).campaign.standard_counters.all())

    @extend_schema(request=StandardCounterSerializer, responses={201: StandardCounterSerializer})
    def post(self, request: Request, campaign_id: str) -> Response:
        """Give every new character a counter. For GMs."""
        seat = gm_seat_at(request, campaign_id)
        counter = counters.add_standard_counter(seat, **sent(StandardCounterSerializer, request))
        return Response(StandardCounterSerializer(counter).data, status=201)


@extend_schema(tags=["characters"], responses={204: None})
class StandardCounterView(APIView):
    def delete(self, request: Request, campaign_id: str, counter_id: str) -> Response:
        """Stop giving it. Those who have it keep it. For GMs."""
        counters.remove_standard_counter(gm_seat_at(request, campaign_id), counter_id)
        return Response(status=204)
