from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.access import gm_seat_at, seat_at
from play.actions import contest_dice, contests
from play.models import Contest
from table.api.attempts import RatedSerializer, RealDiceSerializer, ShownTermsSerializer, tried_in
from table.api.log import PageQuery, card_reply, made_reply, page_reply
from table.api.rolls import CatchSerializer, PickSerializer, StrikeSerializer
from table.kinds.contest import ContestSerializer
from web.api import IDEMPOTENCY_KEY, Strict, idempotency_key, list_of, optional_text, sent


class NewSideSerializer(RatedSerializer):
    character = serializers.CharField()


class ContestTermsSerializer(Strict):
    first_move = optional_text("The character who has it, worth +1. Empty for neither. For GMs.")
    no_dice = serializers.BooleanField(required=False, help_text="The values are the scores. For GMs.")


class NewContestSerializer(ContestTermsSerializer):
    sides = serializers.ListField(
        child=NewSideSerializer(),
        min_length=2,
        max_length=2,
        help_text="A second side that is only a `character` starts with the first's rating. A challenge names no more.",
    )
    note = optional_text("What is at stake.")
    commit = serializers.BooleanField(required=False, help_text="Non-player characters commit at once. For GMs.")


class WhichSideSerializer(Strict):
    character = optional_text("Needed only if you answer for both sides.")


class CommitSerializer(WhichSideSerializer, ShownTermsSerializer):
    real_dice = serializers.BooleanField(required=False, help_text="You type them in once both sides stand.")


class ContestDiceSerializer(WhichSideSerializer, RealDiceSerializer):
    pass


_about_a_contest = extend_schema(tags=["contests"], responses=ContestSerializer)


@_about_a_contest
class ContestsView(APIView):
    @extend_schema(parameters=[PageQuery], responses=list_of(ContestSerializer))
    def get(self, request: Request, campaign_id: str) -> Response:
        """The contests, newest first."""
        return page_reply(request, seat_at(request, campaign_id), Contest.KIND)

    @extend_schema(request=NewContestSerializer, parameters=[IDEMPOTENCY_KEY], responses={201: ContestSerializer})
    def post(self, request: Request, campaign_id: str) -> Response:
        """Call a contest. From a player, it challenges the second character."""
        seat, given = seat_at(request, campaign_id), sent(NewContestSerializer, request)
        first, second = given.pop("sides")
        sides = [
            contests.SideChoice(first["character"], tried_in(first, seat, first["character"])),
            contests.SideChoice(
                second["character"], tried_in(second, seat, second["character"]) if len(second) > 1 else None
            ),
        ]
        return made_reply(seat, contests.call_contest(seat, sides, **given, key=idempotency_key(request)))


@_about_a_contest
class ContestView(APIView):
    def get(self, request: Request, campaign_id: str, entry_id: str) -> Response:
        """One contest, with its odds as they are now."""
        return card_reply(seat_at(request, campaign_id), entry_id, Contest.KIND)

    @extend_schema(request=ContestTermsSerializer)
    def patch(self, request: Request, campaign_id: str, entry_id: str) -> Response:
        """Give the first move, or settle it without dice. This clears both commitments. For GMs."""
        seat = seat_at(request, campaign_id)
        contests.change_terms(seat, entry_id, **sent(ContestTermsSerializer, request))
        return card_reply(seat, entry_id)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, campaign_id: str, entry_id: str) -> Response:
        """Call it off, as a GM; or decline or withdraw a challenge."""
        contests.call_off(seat_at(request, campaign_id), entry_id)
        return Response(status=204)


@_about_a_contest
class SideView(APIView):
    @extend_schema(request=RatedSerializer)
    def put(self, request: Request, campaign_id: str, entry_id: str, character_id: str) -> Response:
        """Change a side's rating and options, and as a GM its difficulty. This clears both commitments."""
        seat, given = seat_at(request, campaign_id), sent(RatedSerializer, request)
        terms_too = bool(given.keys() & {"difficulty", "points", "time", "help", "ruling"})
        contests.change_side(seat, entry_id, character_id, tried_in(given, seat, character_id), terms_too)
        return card_reply(seat, entry_id)


@_about_a_contest
class CommitView(APIView):
    @extend_schema(request=CommitSerializer)
    def post(self, request: Request, campaign_id: str, entry_id: str) -> Response:
        """Commit a side, which also accepts a challenge. Once both stand, the dice fall."""
        seat = seat_at(request, campaign_id)
        contests.commit_side(seat, entry_id, **sent(CommitSerializer, request))
        return card_reply(seat, entry_id)


@_about_a_contest
class ContestDiceView(APIView):
    @extend_schema(request=ContestDiceSerializer)
    def post(self, request: Request, campaign_id: str, entry_id: str) -> Response:
        """Type in a side's real dice. With none, the server throws them."""
        seat, given = seat_at(request, campaign_id), sent(ContestDiceSerializer, request)
        contests.type_dice(seat, entry_id, given.get("character", ""), tuple(given.get("dice", ())))
        return card_reply(seat, entry_id)


@_about_a_contest
class ContestStrikeView(APIView):
    @extend_schema(request=StrikeSerializer)
    def post(self, request: Request, campaign_id: str, entry_id: str) -> Response:
        """Strike out a settled contest, and give back what it spent. For GMs."""
        seat = gm_seat_at(request, campaign_id)
        contest_dice.strike_contest(seat, entry_id, **sent(StrikeSerializer, request))
        return card_reply(seat, entry_id)


@_about_a_contest
class ContestCatchesView(APIView):
    @extend_schema(request=CatchSerializer)
    def post(self, request: Request, campaign_id: str, entry_id: str) -> Response:
        """Add a catch to a narrow win. For GMs."""
        seat = gm_seat_at(request, campaign_id)
        contest_dice.name_catch(seat, entry_id, **sent(CatchSerializer, request))
        return card_reply(seat, entry_id)


@_about_a_contest
class ContestPicksView(APIView):
    @extend_schema(request=PickSerializer)
    def post(self, request: Request, campaign_id: str, entry_id: str) -> Response:
        """As the winner, answer a bargain or an ugly choice."""
        seat = seat_at(request, campaign_id)
        contest_dice.answer_catch(seat, entry_id, **sent(PickSerializer, request))
        return card_reply(seat, entry_id)
