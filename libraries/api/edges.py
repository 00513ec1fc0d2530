from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.access import gm_seat_at, seat_at
from libraries.access import edges_for, found_in
from libraries.actions.edges import save_edge
from rules.edge.edges import MORTAL_CHOICES
from web.api import Strict, list_of, listing, optional_text, sent


class SuggestedEdgeSerializer(Strict):
    id = serializers.CharField(read_only=True)
    name = serializers.CharField()
    description = optional_text()
    kind = serializers.ChoiceField(MORTAL_CHOICES, required=False)
    supernatural = serializers.BooleanField(required=False)
    retired = serializers.BooleanField(required=False)


@extend_schema(tags=["library"])
class EdgesView(APIView):
    @extend_schema(responses=list_of(SuggestedEdgeSerializer))
    def get(self, request: Request, campaign_id: str) -> Response:
        """The suggested Edges."""
        return listing(SuggestedEdgeSerializer, edges_for(seat_at(request, campaign_id)).values())

    @extend_schema(request=SuggestedEdgeSerializer, responses={201: SuggestedEdgeSerializer})
    def post(self, request: Request, campaign_id: str) -> Response:
        """Suggest an Edge. For GMs."""
        edge = save_edge(gm_seat_at(request, campaign_id), None, **sent(SuggestedEdgeSerializer, request))
        return Response(SuggestedEdgeSerializer(edge).data, status=201)


@extend_schema(tags=["library"])
class EdgeView(APIView):
    serializer_class = SuggestedEdgeSerializer

    def get(self, request: Request, campaign_id: str, edge_id: str) -> Response:
        """One suggested Edge."""
        return Response(SuggestedEdgeSerializer(found_in(edges_for(seat_at(request, campaign_id)), edge_id)).data)

    def patch(self, request: Request, campaign_id: str, edge_id: str) -> Response:
        """Edit or retire a suggested Edge. No sheet changes. For GMs."""
        save_edge(gm_seat_at(request, campaign_id), edge_id, **sent(SuggestedEdgeSerializer, request))
        return self.get(request, campaign_id, edge_id)
