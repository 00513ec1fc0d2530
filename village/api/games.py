"""A game, its phases and its nights."""

from typing import Any

from django.http import Http404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.access import gm_seat_at, seat_at
from play.village import games, health, nights
from play.village.access import games_at, village_at
from play.village.playing import Moment
from play.village.steps import STEPS
from rules.after_dark.deeds import Act, Deed
from village.api.state import DeedSerializer, GameSerializer, StorySerializer, VillageSerializer
from village.projection import village_view
from village.story import story_of
from web.api import Strict, list_of, listing, sent


class MomentSerializer(Strict):
    game = serializers.CharField(required=False, help_text="The game that it is meant for, and no other.")
    day = serializers.IntegerField(required=False, help_text="The day or night that it is meant for, and no other.")


class NewGameSerializer(Strict):
    characters = serializers.ListField(
        child=serializers.CharField(), required=False, max_length=500, help_text="All who are in play, unless given."
    )
    assigned = serializers.DictField(
        child=serializers.CharField(), required=False, help_text="A night role, by name or id, for a character's id."
    )
    deal = serializers.DictField(
        child=serializers.IntegerField(),
        required=False,
        help_text="How many of each night role to shuffle among the rest. With neither, the suggested ones are dealt.",
    )


class StepSerializer(MomentSerializer):
    step = serializers.ChoiceField(list(STEPS))


class DeadlineSerializer(Strict):
    deadline = serializers.DateTimeField(allow_null=True)


class DeclarationSerializer(DeedSerializer, MomentSerializer):
    pass


class AmendmentSerializer(MomentSerializer):
    harm = serializers.IntegerField(allow_null=True, help_text="Null for what the rules give. Less than 0 heals.")
    ruling = serializers.CharField(allow_blank=True, help_text="What they are told at dawn.")


class ResidentChangeSerializer(Strict):
    damage = serializers.IntegerField(help_text="All that they then have.")
    banished = serializers.BooleanField()


def _take_moment(given: dict[str, Any]) -> Moment:
    return Moment(given.pop("game", None), given.pop("day", None))


def village_reply(request: Request, campaign_id: str, status: int = 200) -> Response:
    seat = seat_at(request, campaign_id)
    village = village_at(seat)
    if village is None:
        raise Http404("No game has begun.")
    return Response(VillageSerializer(village_view(village, seat)).data, status=status)


about_the_village = extend_schema(tags=["After Dark"], responses=VillageSerializer)


@about_the_village
class VillageView(APIView):
    def get(self, request: Request, campaign_id: str) -> Response:
        """The game under way, or else the last, as far as you can see it."""
        return village_reply(request, campaign_id)

    @extend_schema(request=DeadlineSerializer)
    def patch(self, request: Request, campaign_id: str) -> Response:
        """Show a deadline for this phase. For GMs."""
        seat = gm_seat_at(request, campaign_id)
        if changes := sent(DeadlineSerializer, request):
            nights.set_deadline(seat, **changes)
        return village_reply(request, campaign_id)


@about_the_village
class GamesView(APIView):
    @extend_schema(responses=list_of(GameSerializer))
    def get(self, request: Request, campaign_id: str) -> Response:
        """This table's games, oldest first."""
        return listing(GameSerializer, games_at(seat_at(request, campaign_id)))

    @extend_schema(request=NewGameSerializer, responses={201: VillageSerializer})
    def post(self, request: Request, campaign_id: str) -> Response:
        """Deal the night roles, and begin a game or a rematch. For GMs."""
        games.begin_game(gm_seat_at(request, campaign_id), **sent(NewGameSerializer, request))
        return village_reply(request, campaign_id, 201)


@extend_schema(tags=["After Dark"], responses=StorySerializer)
class StoryView(APIView):
    def get(self, request: Request, campaign_id: str, game_id: str) -> Response:
        """The whole story, night by night. Until the game ends, it is for GMs."""
        return Response(StorySerializer(story_of(seat_at(request, campaign_id), game_id)).data)


@about_the_village
class StepsView(APIView):
    @extend_schema(request=StepSerializer)
    def post(self, request: Request, campaign_id: str) -> Response:
        """Let night fall, close or reopen it, call the dawn, or end the game. A repeat changes nothing. For GMs."""
        seat, given = gm_seat_at(request, campaign_id), sent(StepSerializer, request)
        STEPS[given["step"]](seat, _take_moment(given))
        return village_reply(request, campaign_id)


@about_the_village
class ResidentView(APIView):
    @extend_schema(request=ResidentChangeSerializer)
    def patch(self, request: Request, campaign_id: str, resident_id: str) -> Response:
        """By day, heal, hurt, banish or bring back. For GMs."""
        health.change_resident(gm_seat_at(request, campaign_id), resident_id, **sent(ResidentChangeSerializer, request))
        return village_reply(request, campaign_id)


@about_the_village
class DeedView(APIView):
    @extend_schema(request=DeclarationSerializer)
    def put(self, request: Request, campaign_id: str, resident_id: str) -> Response:
        """Declare tonight's deed, in place of any before."""
        seat, given = seat_at(request, campaign_id), sent(DeclarationSerializer, request)
        when, act = _take_moment(given), Act(given.pop("act"))
        nights.declare(seat, resident_id, Deed(act, **given), when)
        return village_reply(request, campaign_id)


@about_the_village
class AmendmentView(APIView):
    @extend_schema(request=AmendmentSerializer)
    def patch(self, request: Request, campaign_id: str, resident_id: str) -> Response:
        """Rule on a villager's night, or amend their harm. For GMs."""
        seat, given = gm_seat_at(request, campaign_id), sent(AmendmentSerializer, request)
        when = _take_moment(given)
        nights.amend(seat, {resident_id: given}, when)
        return village_reply(request, campaign_id)
