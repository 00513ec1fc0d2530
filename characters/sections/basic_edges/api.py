from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.access import seat_at
from characters.api.sections import FaultSerializer, SectionView
from characters.sections.basic_edges.actions import set_edges
from rules.systems import Section
from web.api import Strict, sent


class BasicEdgeSerializer(Strict):
    id = serializers.CharField(read_only=True)
    name = serializers.CharField()
    supernatural = serializers.BooleanField(default=False)


class BasicEdgesSerializer(Strict):
    edges = BasicEdgeSerializer(many=True)
    faults = FaultSerializer(many=True, read_only=True)


@extend_schema(tags=["Edges"])
class BasicEdgesView(SectionView):
    section, serializer_class = Section.BASIC_EDGES, BasicEdgesSerializer

    def get(self, request: Request, campaign_id: str, character_id: str) -> Response:
        """A one-shot character's Edges. For its player and GMs."""
        return self.reply(request, campaign_id, character_id)

    def put(self, request: Request, campaign_id: str, character_id: str) -> Response:
        """Replace them. In play this is for GMs."""
        set_edges(seat_at(request, campaign_id), character_id, **sent(BasicEdgesSerializer, request))
        return self.reply(request, campaign_id, character_id)
