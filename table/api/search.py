from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.access import seat_at
from table.search import search
from web.api import Strict, list_of, listing
from web.text import LONGEST_LINE


class WholeSearchQuery(Strict):
    q = serializers.CharField(default="", allow_blank=True, max_length=LONGEST_LINE, help_text="Every word must match.")


class HitSerializer(serializers.Serializer):
    kind = serializers.CharField(help_text="page, character, library or entry.")
    id = serializers.CharField()
    title = serializers.CharField()
    snippet = serializers.CharField()
    url = serializers.URLField(help_text="Of its web page.")


@extend_schema(tags=["journal"], parameters=[WholeSearchQuery], responses=list_of(HitSerializer))
class WholeSearchView(APIView):
    def get(self, request: Request, campaign_id: str) -> Response:
        """The best matches among pages, characters, the library and the log."""
        seat, query = seat_at(request, campaign_id), WholeSearchQuery(data=request.query_params)
        query.is_valid(raise_exception=True)
        hits = [hit for group in search(seat, query.validated_data["q"]) for hit in group.rows]
        return listing(HitSerializer, [vars(hit) | {"url": request.build_absolute_uri(hit.url)} for hit in hits])
