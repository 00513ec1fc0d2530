"""Requests for rolls."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.access import gm_seat_at, seat_at
from play.actions import asks, hands, pleas
from play.models import Ask
from rules.three_d6.attempts import Verdict
from rules.three_d6.difficulty import OBSCURITIES
from table.access import card_at
from table.api.attempts import (
    FeatSerializer,
    RealDiceSerializer,
    ShownTermsSerializer,
    TriedSerializer,
    feat_in,
    tried_in,
    visibility_in,
)
from table.api.log import PageQuery, card_reply, page_reply
from table.kinds.request import AskCard
from table.kinds.request_serializers import AskSerializer
from table.kinds.roll.serializers import RollSerializer
from table.projection import serialized
from web.api import IDEMPOTENCY_KEY, Strict, idempotency_key, list_of, optional_text, sent


class NewAskSerializer(TriedSerializer):
    characters = serializers.ListField(child=serializers.CharField(), min_length=1, max_length=50)


class TermsSerializer(Strict):
    point = optional_text("A point of difficulty to add.")
    obscurity = serializers.ChoiceField(list(OBSCURITIES), required=False)
    target = serializers.IntegerField(required=False, help_text="Edge and Double, which take nothing else here.")


class AskedRollSerializer(FeatSerializer, ShownTermsSerializer, RealDiceSerializer):
    verdict = serializers.ChoiceField(
        [verdict.value for verdict in Verdict], required=False, help_text="In place of the roll. For GMs."
    )


class NewPleaSerializer(Strict):
    point = serializers.CharField(help_text="A key from the request's `addressable`.")
    how = optional_text("What the character does about it.")


class PleaAnswerSerializer(Strict):
    accepted = serializers.BooleanField()


class NewHandSerializer(Strict):
    character = optional_text("The helper. Yours who is in play, unless given.")
    how = optional_text("How they help. A player must say.")


_about_a_request = extend_schema(tags=["requests"], responses=AskSerializer)


@extend_schema(tags=["requests"], responses=list_of(AskSerializer))
class AsksView(APIView):
    @extend_schema(parameters=[PageQuery])
    def get(self, request: Request, campaign_id: str) -> Response:
        """The requests for rolls that you can see, newest first."""
        return page_reply(request, seat_at(request, campaign_id), Ask.KIND)

    @extend_schema(request=NewAskSerializer, parameters=[IDEMPOTENCY_KEY], responses={201: list_of(AskSerializer)})
    def post(self, request: Request, campaign_id: str) -> Response:
        """Ask characters for a roll, a request each. From a player, it asks the GM to allow the roll or rule on it."""
        seat, given = seat_at(request, campaign_id), sent(NewAskSerializer, request)
        tried = tried_in(given, seat, given["characters"][0])
        entries, new = asks.ask_for_rolls(
            seat, given["characters"], tried, given["note"], visibility_in(given), idempotency_key(request)
        )
        results = [serialized(card_at(seat, entry.pk)) for entry in entries]
        return Response({"results": results, "next": None}, status=201 if new else 200)


@_about_a_request
class AskView(APIView):
    def get(self, request: Request, campaign_id: str, entry_id: str) -> Response:
        """One request, with its odds as they are now."""
        return card_reply(seat_at(request, campaign_id), entry_id, Ask.KIND)

    @extend_schema(request=TermsSerializer)
    def patch(self, request: Request, campaign_id: str, entry_id: str) -> Response:
        """Make it harder. Even with no fields, this allows a roll that a player proposed. For GMs."""
        seat, given = seat_at(request, campaign_id), sent(TermsSerializer, request)
        asks.set_terms(seat, entry_id, **given)
        return card_reply(seat, entry_id)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, campaign_id: str, entry_id: str) -> Response:
        """Withdraw a request, as a GM; or one that you proposed."""
        asks.withdraw(seat_at(request, campaign_id), entry_id)
        return Response(status=204)


@extend_schema(
    tags=["requests"], request=AskedRollSerializer, parameters=[IDEMPOTENCY_KEY], responses={201: RollSerializer}
)
class AskedRollView(APIView):
    def post(self, request: Request, campaign_id: str, entry_id: str) -> Response:
        """Roll on the GM's terms. Outside the 3d6 game, you say how you go about it."""
        seat, given = seat_at(request, campaign_id), sent(AskedRollSerializer, request)
        verdict = Verdict(given["verdict"]) if "verdict" in given else None
        faces, card = tuple(given.get("dice", ())), card_at(seat, entry_id, Ask.KIND)
        assert isinstance(card, AskCard)
        chosen = feat_in(given, card.section) if given.keys() - {"dice", "verdict", "terms"} else None
        key, terms = idempotency_key(request), "" if verdict else given.get("terms", "")
        entry, new = asks.roll_as_asked(seat, entry_id, faces, verdict, key, chosen=chosen, terms=terms)
        return card_reply(seat, entry.pk, new=new)


@_about_a_request
class PleasView(APIView):
    @extend_schema(request=NewPleaSerializer)
    def post(self, request: Request, campaign_id: str, entry_id: str) -> Response:
        """Address a point of difficulty. From a GM, it is accepted at once."""
        seat = seat_at(request, campaign_id)
        pleas.address(seat, entry_id, **sent(NewPleaSerializer, request))
        return card_reply(seat, entry_id)


@_about_a_request
class PleaView(APIView):
    @extend_schema(request=PleaAnswerSerializer)
    def put(self, request: Request, campaign_id: str, entry_id: str, plea_id: str) -> Response:
        """Accept or decline what a player does about a point. For GMs."""
        seat = seat_at(request, campaign_id)
        pleas.answer_plea(seat, entry_id, plea_id, **sent(PleaAnswerSerializer, request))
        return card_reply(seat, entry_id)


@extend_schema(tags=["requests"], request=None, responses={201: AskSerializer})
class AskAgainView(APIView):
    def post(self, request: Request, campaign_id: str, entry_id: str) -> Response:
        """Ask again, on the same terms, for a requested roll that was struck out. For GMs."""
        seat = gm_seat_at(request, campaign_id)
        sent(Strict, request)
        return card_reply(seat, asks.ask_again(seat, entry_id).pk, new=True)


@_about_a_request
class MeansView(APIView):
    @extend_schema(request=FeatSerializer)
    def put(self, request: Request, campaign_id: str, entry_id: str) -> Response:
        """Outside the 3d6 game, say how you go about it, and see the odds. A roll that says nothing goes by this."""
        seat, given = seat_at(request, campaign_id), sent(FeatSerializer, request)
        asks.choose_means(seat, entry_id, feat_in(given, ""))
        return card_reply(seat, entry_id)


@_about_a_request
class HandsView(APIView):
    @extend_schema(request=NewHandSerializer)
    def post(self, request: Request, campaign_id: str, entry_id: str) -> Response:
        """Offer to lend a hand. From a GM, it is accepted at once."""
        seat = seat_at(request, campaign_id)
        hands.lend_a_hand(seat, entry_id, **sent(NewHandSerializer, request))
        return card_reply(seat, entry_id)


@_about_a_request
class HandView(APIView):
    @extend_schema(request=PleaAnswerSerializer)
    def put(self, request: Request, campaign_id: str, entry_id: str, hand_id: str) -> Response:
        """Accept or decline a hand. For GMs."""
        seat = seat_at(request, campaign_id)
        hands.answer_hand(seat, entry_id, hand_id, **sent(PleaAnswerSerializer, request))
        return card_reply(seat, entry_id)
