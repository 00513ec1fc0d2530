from drf_spectacular.utils import extend_schema, extend_schema_serializer
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.access import gm_seat_at, seat_at
from campaigns.models import Seat
from characters.access import character_played_by
from characters.sheets import load_sheet
from libraries.access import library_for
from play.actions import branches, careful, consequences, outcomes, rolls, waits
from play.actions.recording import RollRequest
from play.models import Choice, Roll
from play.systems.base import system_for
from play.terms import terms_of
from rules.double import Way
from table.api.attempts import (
    RealDiceSerializer,
    ShownTermsSerializer,
    TriedSerializer,
    WaySerializer,
    tried_in,
    visibility_in,
)
from table.api.log import PageQuery, card_reply, page_reply
from table.kinds.roll.serializers import PlanSerializer, RollSerializer
from web.api import IDEMPOTENCY_KEY, Strict, idempotency_key, list_of, optional_text, sent


class NewRollSerializer(TriedSerializer, ShownTermsSerializer, RealDiceSerializer):
    character = serializers.CharField()


@extend_schema_serializer(component_name="Prospect")
class RollPreviewSerializer(PlanSerializer):
    obstacle = serializers.CharField(help_text="Why the roll would be refused, or empty.")
    caveat = serializers.CharField(help_text="What the odds leave out, or empty.")
    terms = serializers.CharField(help_text="Send it with the roll, to roll this or nothing.")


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


class ConsequenceAnswerSerializer(Strict):
    applied = serializers.BooleanField()


class DecisionSerializer(RealDiceSerializer):
    go_on = serializers.BooleanField(help_text="False stops.")


class RepeatSerializer(WaySerializer, RealDiceSerializer):
    burn = serializers.BooleanField(default=False, help_text="Grid. A point burned before does not count again.")


def _roll_request(seat: Seat, request: Request) -> RollRequest:
    given = sent(NewRollSerializer, request)
    tried = tried_in(given, seat, given["character"])
    faces, terms = tuple(given.get("dice", ())), given.get("terms", "")
    return RollRequest(given["character"], tried, given["note"], visibility_in(given), faces, terms)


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
        entry, new = rolls.make_roll(seat, _roll_request(seat, request), idempotency_key(request))
        return card_reply(seat, entry.pk, Roll.KIND, new=new)


@extend_schema(tags=["rolls"], request=NewRollSerializer, responses=RollPreviewSerializer)
class RollPreviewView(APIView):
    def post(self, request: Request, campaign_id: str) -> Response:
        """The modifiers and exact odds of a roll, without making it."""
        seat = seat_at(request, campaign_id)
        asked = _roll_request(seat, request)
        sheet = load_sheet(character_played_by(seat, asked.character), library_for(seat))
        preview = system_for(seat.campaign, asked.attempt).preview(seat, sheet, asked.attempt)
        told = {
            "obstacle": preview.obstacle,
            "caveat": preview.caveat,
            "terms": terms_of(asked.character, preview.plan),
        }
        return Response({**PlanSerializer(preview.plan).data, **told})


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
class DecisionView(APIView):
    @extend_schema(request=DecisionSerializer)
    def post(self, request: Request, campaign_id: str, entry_id: str) -> Response:
        """Stop a careful roll, or go on to its second die. The same answer again changes nothing."""
        seat, given = seat_at(request, campaign_id), sent(DecisionSerializer, request)
        careful.decide(seat, entry_id, given["go_on"], tuple(given.get("dice", ())))
        return card_reply(seat, entry_id)


@extend_schema(tags=["rolls"], request=RepeatSerializer, parameters=[IDEMPOTENCY_KEY], responses={201: RollSerializer})
class RepeatView(APIView):
    def post(self, request: Request, campaign_id: str, entry_id: str) -> Response:
        """Make a stuck roll again."""
        seat, given = seat_at(request, campaign_id), sent(RepeatSerializer, request)
        carefully, faces = given.get("way") == Way.CAREFUL, tuple(given.get("dice", ()))
        entry, new = careful.repeat_roll(seat, entry_id, carefully, faces, idempotency_key(request), burn=given["burn"])
        return card_reply(seat, entry.pk, new=new)


@_about_a_roll
class PicksView(APIView):
    @extend_schema(request=PickSerializer)
    def post(self, request: Request, campaign_id: str, entry_id: str) -> Response:
        """Answer one of a roll's choices: a list, a branch, a bargain or an ugly choice."""
        seat = seat_at(request, campaign_id)
        outcomes.answer_choice(seat, entry_id, **sent(PickSerializer, request))
        return card_reply(seat, entry_id)


@_about_a_roll
class PickView(APIView):
    @extend_schema(responses={200: RollSerializer})
    def delete(self, request: Request, campaign_id: str, entry_id: str, choice_id: str) -> Response:
        """Untick a branch, and take back what it gave. A player can until their character's next roll."""
        seat = seat_at(request, campaign_id)
        branches.untick_branch(seat, entry_id, choice_id)
        return card_reply(seat, entry_id)


@_about_a_roll
class CatchesView(APIView):
    @extend_schema(request=CatchSerializer)
    def post(self, request: Request, campaign_id: str, entry_id: str) -> Response:
        """Name a weak success's flaw, or apply one of the four kinds of catch. For GMs."""
        seat = gm_seat_at(request, campaign_id)
        outcomes.name_catch(seat, entry_id, **sent(CatchSerializer, request))
        return card_reply(seat, entry_id)


@_about_a_roll
class ConsequenceView(APIView):
    @extend_schema(request=ConsequenceAnswerSerializer)
    def put(self, request: Request, campaign_id: str, entry_id: str, consequence_id: str) -> Response:
        """Apply or skip what a move would do to a sheet or a clock. For GMs."""
        seat = gm_seat_at(request, campaign_id)
        consequences.answer_consequence(seat, entry_id, consequence_id, **sent(ConsequenceAnswerSerializer, request))
        return card_reply(seat, entry_id)


@extend_schema(tags=["log"], responses={204: None})
class InboxEntryView(APIView):
    def delete(self, request: Request, campaign_id: str, entry_id: str) -> Response:
        """Take a roll, a flip, a whisper or a notice out of your inbox, unanswered."""
        waits.dismiss(seat_at(request, campaign_id), entry_id)
        return Response(status=204)
