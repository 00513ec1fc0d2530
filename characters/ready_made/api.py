from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.access import seat_at
from characters.actions.handing import take_character
from characters.api.serializers import CharacterSerializer
from characters.api.views import about_a_character, character_reply
from characters.ready_made.building import take_from_stock
from characters.ready_made.stock import stock_for
from web.api import Strict, list_of, listing, sent


class ReadyMadeSerializer(serializers.Serializer):
    id = serializers.CharField()
    name = serializers.CharField()
    description = serializers.CharField()


@about_a_character
class StockView(APIView):
    @extend_schema(responses=list_of(ReadyMadeSerializer))
    def get(self, request: Request, campaign_id: str) -> Response:
        """Thrice's ready-made characters that can be taken here. The GM's own are the characters `on_offer`."""
        return listing(ReadyMadeSerializer, stock_for(seat_at(request, campaign_id)))


@about_a_character
class TakeFromStockView(APIView):
    @extend_schema(request=None, responses={201: CharacterSerializer})
    def post(self, request: Request, campaign_id: str, stock_id: str) -> Response:
        """Take one. It is a draft if the campaign's rules leave something for you to finish."""
        seat = seat_at(request, campaign_id)
        sent(Strict, request)
        return character_reply(seat, take_from_stock(seat, stock_id).pk, 201)


@about_a_character
class TakeView(APIView):
    @extend_schema(request=None)
    def post(self, request: Request, campaign_id: str, character_id: str) -> Response:
        """Take a character that the GM has on offer, if you have none in play."""
        seat = seat_at(request, campaign_id)
        sent(Strict, request)
        take_character(seat, character_id)
        return character_reply(seat, character_id)
