"""The cast, its turns, foes, clocks and the TV's link."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.access import gm_seat_at, seat_at
from campaigns.models import Seat
from campaigns.writing import as_it_stands
from characters.api.serializers import CharacterSerializer, as_seen
from characters.sheets import load_sheets
from libraries.access import library_for
from play.access import clock_for, clocks_for
from play.actions import clocks, foes, scenes
from table import tv_links
from table.scene import scene_for
from web.api import Strict, list_of, listing, sent
from web.templating import url
from web.transactions import write_transaction


class MeterSerializer(serializers.Serializer):
    name = serializers.CharField()
    value = serializers.IntegerField()
    maximum = serializers.IntegerField(allow_null=True)


class ConditionSerializer(serializers.Serializer):
    name = serializers.CharField()
    does = serializers.CharField(help_text="Its effect in words, or empty.")


class ActorSerializer(serializers.Serializer):
    id = serializers.CharField()
    name = serializers.CharField()
    hidden = serializers.BooleanField(help_text="They stand outside the order, and only GMs are told of them.")
    acted = serializers.BooleanField()
    is_up = serializers.BooleanField(help_text="It is their turn.")
    time = serializers.IntegerField(allow_null=True, help_text="Double's units, in this round.")
    conditions = ConditionSerializer(many=True)
    meters = MeterSerializer(many=True, help_text="The counters and gauges that you can see.")


class ClockSerializer(Strict):
    id = serializers.CharField(read_only=True)
    name = serializers.CharField()
    segments = serializers.IntegerField(help_text="2 to 12.")
    filled = serializers.IntegerField(read_only=True)
    secret = serializers.BooleanField(required=False, help_text="Only GMs see it.")
    lasting = serializers.BooleanField(required=False, help_text="It outlasts the scene.")


class ClockChangeSerializer(ClockSerializer):
    filled = serializers.IntegerField()
    step = serializers.IntegerField(help_text="Adds to `filled`, within its bounds.")


class SceneSerializer(serializers.Serializer):
    round = serializers.IntegerField(help_text="0 while nobody takes turns.")
    cast = ActorSerializer(many=True, help_text="In order.")
    clocks = ClockSerializer(many=True)


class SceneChangeSerializer(Strict):
    turns = serializers.BooleanField()
    order = serializers.ListField(child=serializers.CharField(), max_length=500, help_text="Any left out follow.")


class ActorChangeSerializer(Strict):
    in_scene = serializers.BooleanField(help_text="For GMs.")
    acted = serializers.BooleanField(help_text="For their player and GMs.")
    round = serializers.IntegerField(help_text="If given with `acted` and no longer true, 409: a retry is safe.")


class NewFoesSerializer(Strict):
    name = serializers.CharField()
    foe_rating = serializers.IntegerField(help_text="They roll it for everything.")
    count = serializers.IntegerField(required=False)
    hidden = serializers.BooleanField(required=False)


class TvLinkSerializer(serializers.Serializer):
    path = serializers.CharField(allow_null=True, help_text="Null if there is none.")


def _scene_reply(seat: Seat) -> Response:
    return Response(SceneSerializer(scene_for(as_it_stands(seat))).data)


_about_the_scene = extend_schema(tags=["scene"], responses=SceneSerializer)


@_about_the_scene
class SceneView(APIView):
    def get(self, request: Request, campaign_id: str) -> Response:
        """The cast, the turns and the clocks, as far as you can see them."""
        return _scene_reply(seat_at(request, campaign_id))

    @extend_schema(request=SceneChangeSerializer)
    def patch(self, request: Request, campaign_id: str) -> Response:
        """Set the order, or start or stop taking turns. For GMs."""
        seat, given = gm_seat_at(request, campaign_id), sent(SceneChangeSerializer, request)
        with write_transaction():
            if "order" in given:
                scenes.set_order(seat, given["order"])
            if "turns" in given:
                scenes.set_turns(seat, given["turns"])
        return _scene_reply(seat)


@_about_the_scene
class ActorView(APIView):
    @extend_schema(request=ActorChangeSerializer)
    def patch(self, request: Request, campaign_id: str, character_id: str) -> Response:
        """Bring a character in or let them leave, or say whether they have acted."""
        seat, given = seat_at(request, campaign_id), sent(ActorChangeSerializer, request)
        with write_transaction():
            if "in_scene" in given:
                scenes.set_in_scene(seat, character_id, given["in_scene"])
            if "acted" in given:
                scenes.set_acted(seat, character_id, given["acted"], given.get("round"))
        return _scene_reply(seat)


@extend_schema(tags=["scene"], request=NewFoesSerializer, responses={201: list_of(CharacterSerializer)})
class FoesView(APIView):
    def post(self, request: Request, campaign_id: str) -> Response:
        """Make foes, in the scene. For GMs."""
        seat = gm_seat_at(request, campaign_id)
        sheets = load_sheets(foes.add_foes(seat, **sent(NewFoesSerializer, request)), library_for(seat))
        reply = listing(CharacterSerializer, [as_seen(sheet, seat) for sheet in sheets])
        reply.status_code = 201
        return reply


@extend_schema(tags=["scene"])
class ClocksView(APIView):
    @extend_schema(responses=list_of(ClockSerializer))
    def get(self, request: Request, campaign_id: str) -> Response:
        """The clocks that you can see."""
        return listing(ClockSerializer, clocks_for(seat_at(request, campaign_id)))

    @extend_schema(request=ClockSerializer, responses={201: ClockSerializer})
    def post(self, request: Request, campaign_id: str) -> Response:
        """Start a clock. For GMs."""
        clock = clocks.add_clock(gm_seat_at(request, campaign_id), **sent(ClockSerializer, request))
        return Response(ClockSerializer(clock).data, status=201)


@extend_schema(tags=["scene"], responses=ClockSerializer)
class ClockView(APIView):
    def get(self, request: Request, campaign_id: str, clock_id: str) -> Response:
        """One clock."""
        return Response(ClockSerializer(clock_for(seat_at(request, campaign_id), clock_id)).data)

    @extend_schema(request=ClockChangeSerializer)
    def patch(self, request: Request, campaign_id: str, clock_id: str) -> Response:
        """Move, rename, show or hide a clock. For GMs."""
        clock = clocks.change_clock(gm_seat_at(request, campaign_id), clock_id, **sent(ClockChangeSerializer, request))
        return Response(ClockSerializer(clock).data)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, campaign_id: str, clock_id: str) -> Response:
        """Remove a clock. For GMs."""
        clocks.remove_clock(seat_at(request, campaign_id), clock_id)
        return Response(status=204)


@extend_schema(tags=["scene"], responses=TvLinkSerializer)
class TvLinkView(APIView):
    def get(self, request: Request, campaign_id: str) -> Response:
        """The link that opens the TV page with no sign-in. For GMs."""
        link = tv_links.tv_link_of(seat_at(request, campaign_id))
        return Response({"path": url("tv-by-link", link.code) if link else None})

    @extend_schema(request=None)
    def put(self, request: Request, campaign_id: str) -> Response:
        """Make the link, if there is none. For GMs."""
        seat = gm_seat_at(request, campaign_id)
        sent(Strict, request)
        tv_links.make_tv_link(seat)
        return self.get(request, campaign_id)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, campaign_id: str) -> Response:
        """Revoke it. For GMs."""
        tv_links.revoke_tv_link(seat_at(request, campaign_id))
        return Response(status=204)
