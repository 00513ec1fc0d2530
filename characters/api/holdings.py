"""Tokens, points and effects; conditions, possessions and counters."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.access import gm_seat_at, seat_at
from characters.actions import belongings, holdings
from characters.api.serializers import BelongingSerializer, CharacterSerializer, CounterTermsSerializer
from characters.api.views import about_a_character, character_reply
from characters.models import Holding
from web.api import IDEMPOTENCY_KEY, Strict, idempotency_key, sent


class NewEffectSerializer(Strict):
    effect = serializers.DictField(help_text='As in a move: {"name": "Half drowned", "modifier": -1, "for": "scene"}')


class NewStockSerializer(Strict):
    kind = serializers.ChoiceField([Holding.Kind.TOKENS.value, Holding.Kind.POINTS.value])
    name = serializers.CharField()
    stock = serializers.DictField(help_text='As in a move: {"count": 3, "for": "scene"}')
    options = serializers.ListField(default=list, help_text="As in a move. Points need some.")


class SpendSerializer(Strict):
    option = serializers.IntegerField(required=False, help_text="Its place in `options`, from 0.")
    left = serializers.IntegerField(required=False, help_text="If given and no longer true, 409: a retry is safe.")


class BelongingChangeSerializer(CounterTermsSerializer):
    name = serializers.CharField()
    value = serializers.IntegerField()
    step = serializers.IntegerField(help_text="Adds to the counter.")


@about_a_character
class EffectsView(APIView):
    @extend_schema(request=NewEffectSerializer, parameters=[IDEMPOTENCY_KEY])
    def post(self, request: Request, campaign_id: str, character_id: str) -> Response:
        """Give a lasting effect. For GMs."""
        seat = gm_seat_at(request, campaign_id)
        holdings.give_effect(seat, character_id, **sent(NewEffectSerializer, request), key=idempotency_key(request))
        return character_reply(seat, character_id)


@about_a_character
class StocksView(APIView):
    @extend_schema(request=NewStockSerializer, parameters=[IDEMPOTENCY_KEY])
    def post(self, request: Request, campaign_id: str, character_id: str) -> Response:
        """Give tokens or points. For GMs."""
        seat = gm_seat_at(request, campaign_id)
        holdings.give_stock(seat, character_id, **sent(NewStockSerializer, request), key=idempotency_key(request))
        return character_reply(seat, character_id)


@about_a_character
class HoldingView(APIView):
    @extend_schema(responses={204: None})
    def delete(self, request: Request, campaign_id: str, character_id: str, holding_id: str) -> Response:
        """End an effect, or take away tokens or points. For GMs."""
        holdings.end_holding(seat_at(request, campaign_id), character_id, holding_id)
        return Response(status=204)


@about_a_character
class SpendView(APIView):
    @extend_schema(request=SpendSerializer)
    def post(self, request: Request, campaign_id: str, character_id: str, holding_id: str) -> Response:
        """Spend a token, or points on an option."""
        seat = seat_at(request, campaign_id)
        holdings.spend(seat, character_id, holding_id, **sent(SpendSerializer, request))
        return character_reply(seat, character_id)


@about_a_character
class BelongingsView(APIView):
    @extend_schema(request=BelongingSerializer, responses={201: CharacterSerializer})
    def post(self, request: Request, campaign_id: str, character_id: str) -> Response:
        """Add a condition, a possession or a counter."""
        seat = seat_at(request, campaign_id)
        belongings.add_belonging(seat, character_id, **sent(BelongingSerializer, request))
        return character_reply(seat, character_id, 201)


@about_a_character
class BelongingView(APIView):
    @extend_schema(request=BelongingChangeSerializer)
    def patch(self, request: Request, campaign_id: str, character_id: str, belonging_id: str) -> Response:
        """Rename one, set or step a counter, or change its terms."""
        seat = seat_at(request, campaign_id)
        belongings.change_belonging(seat, character_id, belonging_id, **sent(BelongingChangeSerializer, request))
        return character_reply(seat, character_id)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, campaign_id: str, character_id: str, belonging_id: str) -> Response:
        """Remove a condition, a possession or a counter."""
        belongings.remove_belonging(seat_at(request, campaign_id), character_id, belonging_id)
        return Response(status=204)
