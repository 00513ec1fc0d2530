from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.access import gm_seat_at
from libraries.access import found_in, tables_for
from libraries.actions.entries import save_entry
from libraries.actions.tables import roll_table
from libraries.api.skills import TraitSerializer
from web.api import Strict, list_of, listing, sent


class RandomTableSerializer(TraitSerializer):
    rows = serializers.ListField(child=serializers.CharField(allow_blank=True))


class RolledRowSerializer(serializers.Serializer):
    row = serializers.CharField()


@extend_schema(tags=["library"])
class RandomTablesView(APIView):
    @extend_schema(responses=list_of(RandomTableSerializer))
    def get(self, request: Request, campaign_id: str) -> Response:
        """The random tables. For GMs."""
        return listing(RandomTableSerializer, tables_for(gm_seat_at(request, campaign_id)).values())

    @extend_schema(request=RandomTableSerializer, responses={201: RandomTableSerializer})
    def post(self, request: Request, campaign_id: str) -> Response:
        """Add a random table. For GMs."""
        table = save_entry(gm_seat_at(request, campaign_id), "tables", None, **sent(RandomTableSerializer, request))
        return Response(RandomTableSerializer(table).data, status=201)


@extend_schema(tags=["library"])
class RandomTableView(APIView):
    serializer_class = RandomTableSerializer

    def get(self, request: Request, campaign_id: str, table_id: str) -> Response:
        """One random table. For GMs."""
        return Response(RandomTableSerializer(found_in(tables_for(gm_seat_at(request, campaign_id)), table_id)).data)

    def patch(self, request: Request, campaign_id: str, table_id: str) -> Response:
        """Edit or retire a random table. For GMs."""
        save_entry(gm_seat_at(request, campaign_id), "tables", table_id, **sent(RandomTableSerializer, request))
        return self.get(request, campaign_id, table_id)


@extend_schema(tags=["library"], request=None, responses={201: RolledRowSerializer})
class TableRollsView(APIView):
    def post(self, request: Request, campaign_id: str, table_id: str) -> Response:
        """Roll on a random table. The row goes in the log, for GMs alone."""
        gm = gm_seat_at(request, campaign_id)
        sent(Strict, request)
        return Response({"row": roll_table(gm, table_id)}, status=201)
