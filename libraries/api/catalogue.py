from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.access import gm_seat_at, seat_at
from libraries.actions.copying import duplicate_entry
from libraries.catalogue import search
from libraries.contents import Contents, contents_for
from libraries.kinds import BY_SECTION
from libraries.shapes import MOST_ENTRIES
from web.api import Strict, list_of, listing, optional_text, sent


class CatalogueQuery(Strict):
    q = optional_text("Every word must be in an entry's name or text.")
    section = serializers.ChoiceField(list(BY_SECTION), required=False)


class RelatedSerializer(serializers.Serializer):
    name = serializers.CharField()
    words = serializers.CharField(help_text="How it rests on the entry.")


class ListingSerializer(serializers.Serializer):
    id = serializers.CharField(help_text="On a shelf it differs at each request.")
    section = serializers.CharField()
    name = serializers.CharField()
    retired = serializers.BooleanField()
    secret = serializers.BooleanField()
    about = serializers.ListField(child=serializers.CharField())
    needs = serializers.ListField(child=serializers.CharField())
    opens = RelatedSerializer(many=True)


class CopySerializer(serializers.Serializer):
    id = serializers.CharField()
    section = serializers.CharField()


def catalogue_reply(request: Request, contents: Contents) -> Response:
    query = CatalogueQuery(data=request.query_params)
    query.is_valid(raise_exception=True)
    asked = query.validated_data
    return listing(ListingSerializer, search(contents, asked.get("q", ""), asked.get("section", ""), MOST_ENTRIES)[0])


about_a_catalogue = extend_schema(tags=["library"], parameters=[CatalogueQuery], responses=list_of(ListingSerializer))


@about_a_catalogue
class CatalogueView(APIView):
    def get(self, request: Request, campaign_id: str) -> Response:
        """Search the library, and see what each entry needs and opens."""
        return catalogue_reply(request, contents_for(seat_at(request, campaign_id)))


@extend_schema(tags=["library"], request=None, responses={201: CopySerializer})
class CopiesView(APIView):
    def post(self, request: Request, campaign_id: str, entry_id: str) -> Response:
        """Duplicate an entry of any kind. For GMs."""
        seat = gm_seat_at(request, campaign_id)
        sent(Strict, request)
        section, copy = duplicate_entry(seat, entry_id)
        return Response({"id": copy, "section": section}, status=201)
