"""Use Language and Eavesdrop."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.access import seat_at
from play.actions import flips
from play.models import Flip, Visibility
from rules.three_d6.languages import Use
from table.api.attempts import visibility_in
from table.api.log import PageQuery, card_reply, made_reply, page_reply
from table.kinds.flip import FlipSerializer
from web.api import IDEMPOTENCY_KEY, Strict, idempotency_key, list_of, optional_text, sent


class TargetSerializer(Strict):
    target = serializers.IntegerField(required=False, help_text="2 to 6, where the campaign uses a d6. For GMs.")


class NewFlipSerializer(TargetSerializer):
    character = serializers.CharField()
    language = serializers.CharField(help_text="By name or id.")
    use = serializers.ChoiceField([use.value for use in Use], default=Use.SPEAK.value)
    note = optional_text()
    visibility = serializers.ChoiceField(
        Visibility.choices, required=False, help_text="Who sees that it was tried, and the note. Everyone unless given."
    )


@extend_schema(tags=["languages"])
class FlipsView(APIView):
    @extend_schema(parameters=[PageQuery], responses=list_of(FlipSerializer))
    def get(self, request: Request, campaign_id: str) -> Response:
        """The uses of languages that you can see, newest first."""
        return page_reply(request, seat_at(request, campaign_id), Flip.KIND)

    @extend_schema(request=NewFlipSerializer, parameters=[IDEMPOTENCY_KEY], responses={201: FlipSerializer})
    def post(self, request: Request, campaign_id: str) -> Response:
        """Use a language, or eavesdrop. Only GMs learn how a flip fell."""
        seat, given = seat_at(request, campaign_id), sent(NewFlipSerializer, request)
        given |= {"use": Use(given["use"]), "visibility": visibility_in(given)}
        entry, new = flips.use_language(seat, **given, key=idempotency_key(request))
        return card_reply(seat, entry.pk, new=new)


@extend_schema(tags=["languages"], request=TargetSerializer, responses=FlipSerializer)
class SettleFlipView(APIView):
    def post(self, request: Request, campaign_id: str, entry_id: str) -> Response:
        """Set the target of a pending test, and roll its d6. For GMs."""
        seat = seat_at(request, campaign_id)
        flips.settle_flip(seat, entry_id, **sent(TargetSerializer, request))
        return card_reply(seat, entry_id)


@extend_schema(
    tags=["languages"], request=TargetSerializer, parameters=[IDEMPOTENCY_KEY], responses={201: FlipSerializer}
)
class FlipAgainView(APIView):
    def post(self, request: Request, campaign_id: str, entry_id: str) -> Response:
        """Flip again, for a hard idea. For GMs."""
        seat = seat_at(request, campaign_id)
        entry = flips.flip_again(seat, entry_id, **sent(TargetSerializer, request), key=idempotency_key(request))
        return made_reply(seat, entry)
