from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.access import seat_at
from characters.api.sections import FaultSerializer, SectionView
from characters.sections.grid import actions
from rules.grid.sheet import Grid
from rules.systems import Section
from web.api import IDEMPOTENCY_KEY, Strict, idempotency_key, sent


class GridSerializer(serializers.Serializer):
    scores = serializers.SerializerMethodField(help_text="By attribute, such as `physical_power`.")
    gauges = serializers.SerializerMethodField()
    points_left = serializers.SerializerMethodField(help_text="By set.")
    descriptors = serializers.SerializerMethodField(help_text="`class`, and a word by column.")
    winded = serializers.BooleanField(help_text="A second wind was tried, and the character has not reflected since.")
    faults = FaultSerializer(many=True)

    def get_scores(self, grid: Grid) -> dict[str, int]:
        return {attribute.id: grid.score(attribute) for attribute in grid.shape.attributes}

    def get_gauges(self, grid: Grid) -> dict[str, int]:
        return {attribute.id: grid.gauge(attribute) for attribute in grid.shape.gauges}

    def get_points_left(self, grid: Grid) -> dict[str, int]:
        return {point_set.id: grid.left(point_set) for point_set in grid.shape.point_sets}

    def get_descriptors(self, grid: Grid) -> dict[str, str]:
        return {key: grid.descriptor(key) for key in grid.descriptor_ids}


class GridChangeSerializer(Strict):
    scores = serializers.DictField(child=serializers.IntegerField())
    descriptors = serializers.DictField(child=serializers.CharField(allow_blank=True))


class GaugeMoveSerializer(Strict):
    gauge = serializers.CharField()
    by = serializers.IntegerField(
        help_text="Negative for damage. GMs restore, and a player takes back their own until they roll."
    )


@extend_schema(tags=["the Grid"], responses=GridSerializer)
class _GridView(SectionView):
    section, serializer_class = Section.GRID, GridSerializer


class GridView(_GridView):
    def get(self, request: Request, campaign_id: str, character_id: str) -> Response:
        """A character's Grid. For its player and GMs."""
        return self.reply(request, campaign_id, character_id)

    @extend_schema(request=GridChangeSerializer)
    def patch(self, request: Request, campaign_id: str, character_id: str) -> Response:
        """Set some attributes and descriptors. What breaks a rule is kept, and listed in `faults`."""
        actions.change_grid(seat_at(request, campaign_id), character_id, **sent(GridChangeSerializer, request))
        return self.reply(request, campaign_id, character_id)


class GaugesView(_GridView):
    @extend_schema(request=GaugeMoveSerializer, parameters=[IDEMPOTENCY_KEY])
    def post(self, request: Request, campaign_id: str, character_id: str) -> Response:
        """Damage or restore a gauge."""
        seat, given = seat_at(request, campaign_id), sent(GaugeMoveSerializer, request)
        actions.move_gauge(seat, character_id, **given, key=idempotency_key(request))
        return self.reply(request, campaign_id, character_id)


class ReflectionView(_GridView):
    @extend_schema(request=None)
    def post(self, request: Request, campaign_id: str, character_id: str) -> Response:
        """Ask the GM to confirm a reflection; or, as a GM, confirm one."""
        seat = seat_at(request, campaign_id)
        sent(Strict, request)
        actions.reflect(seat, character_id)
        return self.reply(request, campaign_id, character_id)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, campaign_id: str, character_id: str) -> Response:
        """Decline or withdraw that request."""
        actions.put_off_reflection(seat_at(request, campaign_id), character_id)
        return Response(status=204)
