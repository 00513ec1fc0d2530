from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.access import gm_seat_at, seat_at
from characters.access import character_played_by
from characters.reckoning import reckon
from libraries.access import library_for
from play.actions import rolls
from play.actions.rolls import RollRequest
from play.models import Roll, Visibility
from rules.api import OddsSerializer
from rules.three_d6.attempts import Attempt, Move, Ruling
from rules.three_d6.difficulty import MOST_POINTS, Difficulty, Help, Time
from rules.three_d6.roll import DICE
from table.api.cards import ModifierSerializer, RollSerializer, RulingSerializer
from table.api.log import PageQuery, card_reply, page_reply
from web.api import IDEMPOTENCY_KEY, Strict, idempotency_key, list_of, sent


class NewRollSerializer(Strict):
    character = serializers.CharField()
    rating = serializers.CharField(default="", help_text="A trait or skill, by name or id. A skill may be untrained.")
    move = serializers.ChoiceField(
        [move.value for move in Move],
        required=False,
        help_text="Follows from the rating unless given. `use_skill` with no rating is something unlisted, at −1.",
    )
    trait = serializers.CharField(default="", help_text="For `basic`: a trait to add to the skill in `rating`.")
    difficulty = serializers.IntegerField(default=0, min_value=0, max_value=MOST_POINTS, help_text="Unnamed points.")
    points = serializers.ListField(
        child=serializers.CharField(), default=list, max_length=MOST_POINTS, help_text="Named points of difficulty."
    )
    time = serializers.ChoiceField([time.value for time in Time], default=Time.ENOUGH.value)
    help = serializers.ChoiceField([help.value for help in Help], default=Help.AS_USUAL.value)
    note = serializers.CharField(default="", allow_blank=True)
    visibility = serializers.ChoiceField(Visibility.choices, required=False)
    dice = serializers.ListField(
        child=serializers.IntegerField(),
        required=False,
        min_length=DICE,
        max_length=DICE,
        help_text="Only where the campaign allows real dice.",
    )
    ruling = RulingSerializer(required=False, help_text="For GMs.")


class ProspectSerializer(serializers.Serializer):
    modifiers = ModifierSerializer(many=True, source="plan.modifiers")
    net = serializers.IntegerField(source="plan.terms.net")
    odds = OddsSerializer(source="plan.odds")
    warning = serializers.CharField(source="plan.warning")
    obstacle = serializers.CharField(help_text="Why the roll would be refused, or empty.")


class StrikeSerializer(Strict):
    reason = serializers.CharField()


def _roll_request(given: dict[str, Any]) -> RollRequest:
    attempt = Attempt(
        rating=given["rating"],
        move=Move(given["move"]) if "move" in given else None,
        trait=given["trait"],
        difficulty=Difficulty(tuple(given["points"]), given["difficulty"], Time(given["time"]), Help(given["help"])),
        ruling=Ruling(**given.get("ruling", {})),
    )
    visibility = Visibility(given["visibility"]) if "visibility" in given else None
    return RollRequest(given["character"], attempt, given["note"], visibility, tuple(given.get("dice", ())))


_about_a_roll = extend_schema(tags=["rolls"], responses=RollSerializer)


@_about_a_roll
class RollsView(APIView):
    @extend_schema(parameters=[PageQuery], responses=list_of(RollSerializer))
    def get(self, request: Request, campaign_id: str) -> Response:
        """The rolls that you can see, newest first."""
        return page_reply(request, seat_at(request, campaign_id), Roll.KIND)

    @extend_schema(
        request=NewRollSerializer, parameters=[IDEMPOTENCY_KEY], responses={201: RollSerializer, 200: RollSerializer}
    )
    def post(self, request: Request, campaign_id: str) -> Response:
        """Roll. You name what is tried; the values come from the sheet and the dice from the server."""
        seat = seat_at(request, campaign_id)
        entry, new = rolls.make_roll(seat, _roll_request(sent(NewRollSerializer, request)), idempotency_key(request))
        return card_reply(seat, entry.pk, Roll.KIND, new=new)


@extend_schema(tags=["rolls"], request=NewRollSerializer, responses=ProspectSerializer)
class ProspectView(APIView):
    def post(self, request: Request, campaign_id: str) -> Response:
        """The modifiers and exact odds of a roll, without making it."""
        seat = seat_at(request, campaign_id)
        asked = _roll_request(sent(NewRollSerializer, request))
        now = reckon(character_played_by(seat, asked.character), library_for(seat))
        return Response(ProspectSerializer(rolls.prospect(seat, now, asked.attempt)).data)


@_about_a_roll
class RollView(APIView):
    def get(self, request: Request, campaign_id: str, entry_id: str) -> Response:
        """One roll."""
        return card_reply(seat_at(request, campaign_id), entry_id, Roll.KIND)


@_about_a_roll
class RevealView(APIView):
    @extend_schema(request=None)
    def post(self, request: Request, campaign_id: str, entry_id: str) -> Response:
        """Show a hidden roll to everyone. For GMs."""
        seat = seat_at(request, campaign_id)
        sent(Strict, request)
        rolls.reveal_roll(seat, entry_id)
        return card_reply(seat, entry_id, Roll.KIND)


@_about_a_roll
class StrikeView(APIView):
    @extend_schema(request=StrikeSerializer)
    def post(self, request: Request, campaign_id: str, entry_id: str) -> Response:
        """Strike a roll out. It stays in the log. For GMs."""
        seat = gm_seat_at(request, campaign_id)
        rolls.strike_roll(seat, entry_id, **sent(StrikeSerializer, request))
        return card_reply(seat, entry_id, Roll.KIND)
