"""What links to a page, and what a link could name."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.access import seat_at
from journal import access
from journal.links import MOST_MENTIONS, mentions_of
from journal.searching import suggestions_for
from web.api import Strict, list_of, listing, optional_text


class MentionSerializer(serializers.Serializer):
    page = serializers.CharField(source="page_id")
    title = serializers.CharField()
    around = serializers.CharField()


@extend_schema(tags=["journal"], responses=list_of(MentionSerializer))
class MentionsView(APIView):
    def get(self, request: Request, campaign_id: str, page_id: str) -> Response:
        """The pages that link to this one."""
        seat = seat_at(request, campaign_id)
        return listing(MentionSerializer, mentions_of(seat, access.page_for(seat, page_id), MOST_MENTIONS)[0])


class SuggestionSerializer(serializers.Serializer):
    title = serializers.CharField()
    kind = serializers.CharField()


class SuggestionsQuery(Strict):
    q = optional_text()


@extend_schema(tags=["journal"], parameters=[SuggestionsQuery], responses=list_of(SuggestionSerializer))
class SuggestionsView(APIView):
    def get(self, request: Request, campaign_id: str) -> Response:
        """Pages and characters that a link could name."""
        seat = seat_at(request, campaign_id)
        return listing(SuggestionSerializer, suggestions_for(seat, request.query_params.get("q", "")[:200]))
