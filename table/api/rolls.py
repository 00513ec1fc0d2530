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
from play.actions import outcomes, rolls, waits
from play.actions.rolls import RollRequest
from play.models import Choice, Roll, Visibility
from play.prospects import look_ahead
from rules.three_d6.attempts import Attempt, Ruling, Verdict
from rules.three_d6.difficulty import MOST_POINTS, OBSCURITIES, Difficulty, Help, Time
from rules.three_d6.roll import DICE
from table.api.cards import PlanSerializer, RollSerializer, RulingSerializer
from table.api.log import PageQuery, card_reply, page_reply
from web.api import IDEMPOTENCY_KEY, Strict, idempotency_key, list_of, optional_text, sent


class AttemptSerializer(Strict):
    rating = serializers.CharField(default="", help_text="A trait or skill, by name or id. A skill may be untrained.")
    move = serializers.CharField(
        required=False,
        help_text="`use_skill`, `trait`, `basic`, `consult_knowledge`, or a library move by name or id. It follows "
        "from the rating unless given. `use_skill` with no rating is something unlisted, at −1.",
    )
    subject = serializers.CharField(default="", help_text="For `consult_knowledge`.")
    obscurity = serializers.ChoiceField(list(OBSCURITIES), default=0, help_text="A prepared subject has its own.")
    tenuous = serializers.BooleanField(default=False, help_text="The skill's link to a subject named on the spot.")
    trait = serializers.CharField(default="", help_text="For `basic`: a trait to add to the skill in `rating`.")
    difficulty = serializers.IntegerField(default=0, min_value=0, max_value=MOST_POINTS, help_text="Unnamed points.")
    points = serializers.ListField(
        child=serializers.CharField(), default=list, max_length=MOST_POINTS, help_text="Named points of difficulty."
    )
    time = serializers.ChoiceField([time.value for time in Time], default=Time.ENOUGH.value)
    help = serializers.ChoiceField([help.value for help in Help], default=Help.AS_USUAL.value)
    note = serializers.CharField(default="", allow_blank=True)
    visibility = serializers.ChoiceField(Visibility.choices, required=False)
    ruling = RulingSerializer(required=False, help_text="For GMs.")


class RealDiceSerializer(Strict):
    dice = serializers.ListField(
        child=serializers.IntegerField(),
        required=False,
        min_length=DICE,
        max_length=DICE,
        help_text="Only where the campaign allows real dice.",
    )


class NewRollSerializer(AttemptSerializer, RealDiceSerializer):
    character = serializers.CharField()


class ProspectSerializer(PlanSerializer):
    obstacle = serializers.CharField(help_text="Why the roll would be refused, or empty.")
    caveat = serializers.CharField(help_text="What the odds leave out, or empty.")


class RevealSerializer(Strict):
    to = serializers.ChoiceField(["everyone", "roller"], default="everyone")


class StrikeSerializer(Strict):
    reason = serializers.CharField()


class PickSerializer(Strict):
    choice = serializers.CharField()
    picked = serializers.ListField(
        child=serializers.IntegerField(), default=list, help_text="Places in its options, from 0. A branch takes none."
    )


class CatchSerializer(Strict):
    kind = serializers.ChoiceField([kind.value for kind in Choice.CATCHES])
    what = optional_text("What happens. An ugly choice has `options` instead.")
    price = optional_text("Of a bargain.")
    options = serializers.ListField(child=serializers.CharField(), required=False)


def attempt_in(given: dict[str, Any]) -> Attempt:
    difficulty = Difficulty(
        tuple(given["points"]),
        given["difficulty"],
        Time(given["time"]),
        Help(given["help"]),
        given["obscurity"],
        given["tenuous"],
    )
    ruling = dict(given.get("ruling", {}))
    ruling["verdict"] = Verdict(ruling["verdict"]) if ruling.get("verdict") else None
    return Attempt(given["rating"], given.get("move"), given["trait"], difficulty, Ruling(**ruling), given["subject"])


def visibility_in(given: dict[str, Any]) -> Visibility | None:
    return Visibility(given["visibility"]) if "visibility" in given else None


def _roll_request(given: dict[str, Any]) -> RollRequest:
    return RollRequest(
        given["character"], attempt_in(given), given["note"], visibility_in(given), tuple(given.get("dice", ()))
    )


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
        ahead = look_ahead(seat, now, asked.attempt)
        return Response({**PlanSerializer(ahead.plan).data, "obstacle": ahead.obstacle, "caveat": ahead.caveat})


@_about_a_roll
class RollView(APIView):
    def get(self, request: Request, campaign_id: str, entry_id: str) -> Response:
        """One roll."""
        return card_reply(seat_at(request, campaign_id), entry_id, Roll.KIND)


@_about_a_roll
class RevealView(APIView):
    @extend_schema(request=RevealSerializer)
    def post(self, request: Request, campaign_id: str, entry_id: str) -> Response:
        """Show a hidden roll to everyone, or a concealed one to its player. For GMs."""
        seat = seat_at(request, campaign_id)
        rolls.reveal_roll(seat, entry_id, **sent(RevealSerializer, request))
        return card_reply(seat, entry_id, Roll.KIND)


@_about_a_roll
class StrikeView(APIView):
    @extend_schema(request=StrikeSerializer)
    def post(self, request: Request, campaign_id: str, entry_id: str) -> Response:
        """Strike a roll out. It stays in the log, and what it gave or used up is undone. For GMs."""
        seat = gm_seat_at(request, campaign_id)
        rolls.strike_roll(seat, entry_id, **sent(StrikeSerializer, request))
        return card_reply(seat, entry_id, Roll.KIND)


@_about_a_roll
class PicksView(APIView):
    @extend_schema(request=PickSerializer)
    def post(self, request: Request, campaign_id: str, entry_id: str) -> Response:
        """Answer one of a roll's choices: a list, a branch, a bargain or an ugly choice."""
        seat = seat_at(request, campaign_id)
        outcomes.answer_choice(seat, entry_id, **sent(PickSerializer, request))
        return card_reply(seat, entry_id)


@_about_a_roll
class CatchesView(APIView):
    @extend_schema(request=CatchSerializer)
    def post(self, request: Request, campaign_id: str, entry_id: str) -> Response:
        """Name a weak success's flaw, or apply one of the four kinds of catch. For GMs."""
        seat = gm_seat_at(request, campaign_id)
        outcomes.name_catch(seat, entry_id, **sent(CatchSerializer, request))
        return card_reply(seat, entry_id)


@extend_schema(tags=["log"], responses={204: None})
class InboxEntryView(APIView):
    def delete(self, request: Request, campaign_id: str, entry_id: str) -> Response:
        """Take a roll or a flip out of your inbox: the GM has dealt with it aloud, or none of its branches applies."""
        waits.dismiss(seat_at(request, campaign_id), entry_id)
        return Response(status=204)
