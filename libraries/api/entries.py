"""What is done in the same way to entries of several kinds."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.access import gm_seat_at, seat_at
from libraries.access import library_for, skill_or_move
from libraries.actions.entries import set_retired
from libraries.actions.secrets import show_entry
from libraries.models import Disclosure
from libraries.shapes import MOST_ENTRIES
from libraries.trees import tree_of
from web.api import Strict, list_of, listing, sent


class RetirementSerializer(Strict):
    entries = serializers.ListField(child=serializers.CharField(), max_length=MOST_ENTRIES, help_text="Their ids.")
    retired = serializers.BooleanField(help_text="False brings them back.")


class ShownToSerializer(Strict):
    seats = serializers.ListField(child=serializers.CharField(), max_length=1000)


class TreeNodeSerializer(serializers.Serializer):
    key = serializers.CharField()
    name = serializers.CharField(source="content.name")
    role = serializers.CharField(source="content.role", help_text="needed, own or opened.")
    needs = serializers.CharField(source="content.needs")
    after = serializers.DictField(
        child=serializers.BooleanField(), help_text="The keys that lead to it. True if it is one way of several."
    )


@extend_schema(tags=["library"], request=RetirementSerializer, responses={204: None})
class RetirementsView(APIView):
    def post(self, request: Request, campaign_id: str) -> Response:
        """Retire or bring back many entries, of any kinds. For GMs."""
        gm, given = gm_seat_at(request, campaign_id), sent(RetirementSerializer, request)
        set_retired(gm, given["entries"], given["retired"])
        return Response(status=204)


@extend_schema(tags=["library"])
class ShownToView(APIView):
    serializer_class = ShownToSerializer

    def get(self, request: Request, campaign_id: str, entry_id: str) -> Response:
        """Those who have been shown a secret skill, language or move. For GMs."""
        entry = skill_or_move(library_for(gm_seat_at(request, campaign_id)), entry_id)
        return Response({"seats": list(Disclosure.objects.filter(entry=entry.id).values_list("seat", flat=True))})

    def put(self, request: Request, campaign_id: str, entry_id: str) -> Response:
        """Show it to these seats, and hide it again from any others who do not hold it. For GMs."""
        show_entry(gm_seat_at(request, campaign_id), entry_id, **sent(ShownToSerializer, request))
        return self.get(request, campaign_id, entry_id)


@extend_schema(tags=["library"], responses=list_of(TreeNodeSerializer))
class TreeView(APIView):
    def get(self, request: Request, campaign_id: str, entry_id: str) -> Response:
        """What a skill, language or move rests on and opens, as the nodes of a graph."""
        library = library_for(seat_at(request, campaign_id))
        return listing(TreeNodeSerializer, tree_of(library, skill_or_move(library, entry_id)).nodes)
