"""Fights and votes."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.access import gm_seat_at, seat_at
from play.models import Fight
from play.village import fights, votes
from rules.after_dark.contest import Call, Effort
from table.api.log import PageQuery, card_reply, page_reply
from table.api.rolls import StrikeSerializer
from village.api.cards import FightSerializer, VoteSerializer
from web.api import IDEMPOTENCY_KEY, Strict, idempotency_key, list_of, sent


class EffortSerializer(Strict):
    call = serializers.ChoiceField([call.value for call in Call], required=False, help_text="Plain unless given.")
    bid = serializers.IntegerField(default=0, help_text="With bids. It is sealed until both are in.")
    dice = serializers.ListField(
        child=serializers.IntegerField(),
        required=False,
        min_length=1,
        max_length=1,
        help_text="A real die, if allowed.",
    )


class FightAnswerSerializer(EffortSerializer):
    answerer = serializers.CharField(default="", help_text="The resident whom it is meant for, and no other.")


class NewFightSerializer(EffortSerializer):
    attacker = serializers.CharField(help_text="A resident.")
    defender = serializers.CharField()
    note = serializers.CharField(default="", allow_blank=True)


class LeaveSerializer(Strict):
    given = serializers.BooleanField(help_text="False calls off any fight that is not over.")


class BallotSerializer(Strict):
    against = serializers.CharField(allow_null=True, help_text="A resident, or null to banish nobody.")


class VoteEndSerializer(Strict):
    counted = serializers.BooleanField(default=True, help_text="False calls it off.")
    banishes = serializers.CharField(
        required=False,
        allow_blank=True,
        help_text="The resident whom you expect it to banish, or empty. Another gives 409.",
    )


def _effort(given: dict[str, Any]) -> Effort:
    return Effort(given["bid"], next(iter(given.get("dice", ())), None))


_about_a_fight = extend_schema(tags=["After Dark"], responses=FightSerializer)
_about_a_vote = extend_schema(tags=["After Dark"], responses=VoteSerializer)


@_about_a_fight
class FightsView(APIView):
    @extend_schema(parameters=[PageQuery], responses=list_of(FightSerializer))
    def get(self, request: Request, campaign_id: str) -> Response:
        """The fights by day, newest first."""
        return page_reply(request, seat_at(request, campaign_id), Fight.KIND)

    @extend_schema(
        request=NewFightSerializer, parameters=[IDEMPOTENCY_KEY], responses={201: FightSerializer, 200: FightSerializer}
    )
    def post(self, request: Request, campaign_id: str) -> Response:
        """Start a fight. A plain call leaves the defender free to call for dice or bids."""
        seat, given = seat_at(request, campaign_id), sent(NewFightSerializer, request)
        call, key = Call(given.get("call", Call.PLAIN)), idempotency_key(request)
        entry, new = fights.start_fight(
            seat, given["attacker"], given["defender"], call, _effort(given), given["note"], key
        )
        return card_reply(seat, entry.pk, new=new)


@_about_a_fight
class FightAnswerView(APIView):
    @extend_schema(request=FightAnswerSerializer)
    def post(self, request: Request, campaign_id: str, entry_id: str) -> Response:
        """Make the defender's call, or answer one with a bid or a die. A GM's empty answer settles it for a player."""
        seat, given = seat_at(request, campaign_id), sent(FightAnswerSerializer, request)
        call = Call(given["call"]) if "call" in given else None
        fights.answer_fight(seat, entry_id, call, _effort(given), answerer=given["answerer"])
        return card_reply(seat, entry_id)


@_about_a_fight
class LeaveView(APIView):
    @extend_schema(request=LeaveSerializer)
    def post(self, request: Request, campaign_id: str, entry_id: str) -> Response:
        """Give leave for a fight, or call it off. For GMs."""
        seat = gm_seat_at(request, campaign_id)
        (fights.give_leave if sent(LeaveSerializer, request)["given"] else fights.call_off)(seat, entry_id)
        return card_reply(seat, entry_id)


@_about_a_fight
class FightStrikeView(APIView):
    @extend_schema(request=StrikeSerializer)
    def post(self, request: Request, campaign_id: str, entry_id: str) -> Response:
        """Strike out one of today's fights, and undo what it did. For GMs."""
        seat = gm_seat_at(request, campaign_id)
        fights.strike_fight(seat, entry_id, **sent(StrikeSerializer, request))
        return card_reply(seat, entry_id)


@_about_a_vote
class VoteView(APIView):
    @extend_schema(request=None)
    def post(self, request: Request, campaign_id: str) -> Response:
        """Call a vote, unless one is open. For GMs."""
        seat = gm_seat_at(request, campaign_id)
        sent(Strict, request)
        return card_reply(seat, votes.call_vote(seat).pk)


@_about_a_vote
class VoteEndView(APIView):
    @extend_schema(request=VoteEndSerializer)
    def post(self, request: Request, campaign_id: str) -> Response:
        """Close the vote. For GMs."""
        seat = gm_seat_at(request, campaign_id)
        return card_reply(seat, votes.close_vote(seat, **sent(VoteEndSerializer, request)).pk)


@_about_a_vote
class BallotView(APIView):
    @extend_schema(request=BallotSerializer)
    def put(self, request: Request, campaign_id: str, resident_id: str) -> Response:
        """Vote, or change a vote."""
        seat = seat_at(request, campaign_id)
        return card_reply(seat, votes.cast_ballot(seat, resident_id, **sent(BallotSerializer, request)).pk)
