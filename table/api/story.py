"""The log as a story."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param
from rest_framework.views import APIView

from campaigns.access import seat_at
from table.history.story import chapter_for, instalment, keep_the_place
from table.projection import line_of
from web.api import Strict, list_of, listing, optional_text, sent


class LogStoryQuery(serializers.Serializer):
    period = optional_text("The id of a session or a scene. Otherwise it is the whole campaign.")
    after = optional_text("The id of an entry.")
    from_the_start = serializers.BooleanField(default=False, help_text="Otherwise it begins where you stopped.")


class LogStoryLineSerializer(serializers.Serializer):
    id = serializers.CharField(source="card.id")
    kind = serializers.CharField(source="card.kind")
    who = serializers.CharField()
    what = serializers.CharField()
    note = serializers.CharField()
    result = serializers.IntegerField(allow_null=True)
    outcome = serializers.CharField()


class LogStoryPlaceSerializer(Strict):
    entry = serializers.CharField()
    period = optional_text("The session or the scene that you are reading, if it is not the whole campaign.")


@extend_schema(tags=["history"])
class LogStoryView(APIView):
    @extend_schema(parameters=[LogStoryQuery], responses=list_of(LogStoryLineSerializer))
    def get(self, request: Request, campaign_id: str) -> Response:
        """Posts, pictures and outcomes, oldest first."""
        seat, query = seat_at(request, campaign_id), LogStoryQuery(data=request.query_params)
        query.is_valid(raise_exception=True)
        asked = dict(query.validated_data)
        told = instalment(seat, chapter_for(seat, asked.pop("period", "")), **asked)
        following = replace_query_param(request.build_absolute_uri(), "after", told.goes_on_after)
        return listing(
            LogStoryLineSerializer, list(map(line_of, told.cards)), following if told.goes_on_after else None
        )

    @extend_schema(request=LogStoryPlaceSerializer, responses={204: None})
    def put(self, request: Request, campaign_id: str) -> Response:
        """Say how far you have read."""
        keep_the_place(seat_at(request, campaign_id), **sent(LogStoryPlaceSerializer, request))
        return Response(status=204)
