from typing import Any

from django import forms
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.access import seat_at
from rules.refusal import Refusal
from table.api.log import LogSerializer, PageQuery, page_reply
from table.history.counting import counts_for
from table.history.finding import Filters, found
from table.history.recap import recap_of
from table.kinds.contest import ContestSerializer
from table.kinds.group import GroupSerializer
from table.kinds.roll.serializers import RollSerializer
from web.forms import cleaned

FILTERS = [
    OpenApiParameter(
        name,
        description=str(field.help_text),
        enum=[key for key, _ in field.choices] if isinstance(field, forms.ChoiceField) else None,  # type: ignore[union-attr,misc]
    )
    for name, field in Filters.base_fields.items()
]


def filters_in(request: Request, *also: str) -> dict[str, Any]:
    if unknown := request.query_params.keys() - {*Filters.base_fields, *also}:
        raise Refusal("There is no such filter.", min(unknown))
    return cleaned(Filters(request.query_params))


class TotalSerializer(serializers.Serializer):
    total = serializers.IntegerField()
    seen = serializers.IntegerField()
    expected = serializers.FloatField()


class SpreadSerializer(serializers.Serializer):
    method = serializers.CharField()
    rolls = serializers.IntegerField()
    totals = TotalSerializer(many=True)
    p_value = serializers.FloatField(allow_null=True, help_text="Of Pearson's test. Null for too few rolls.")
    verdict = serializers.CharField()


class LuckSerializer(serializers.Serializer):
    name = serializers.CharField()
    rolls = serializers.IntegerField()
    successes = serializers.IntegerField()
    expected = serializers.FloatField()
    band = serializers.FloatField(help_text="Fair dice stay within so many successes of that about 19 times in 20.")
    verdict = serializers.CharField()


class CountsSerializer(serializers.Serializer):
    dice = SpreadSerializer(many=True, source="spreads")
    luck = LuckSerializer(many=True)


class GainSerializer(serializers.Serializer):
    name = serializers.CharField(help_text="The character's.")
    what = serializers.CharField()
    xp = serializers.IntegerField(allow_null=True)


class RecapFindingSerializer(serializers.Serializer):
    name = serializers.CharField(source="character.name")
    subject = serializers.CharField()
    text = serializers.CharField()


class RecapSerializer(serializers.Serializer):
    name = serializers.CharField(source="session.name")
    rolls = serializers.IntegerField()
    successes = serializers.IntegerField()
    extremes = RollSerializer(many=True, help_text="Fates and Devils, or criticals and fumbles.")
    contests = ContestSerializer(many=True)
    groups = GroupSerializer(many=True)
    awards = GainSerializer(many=True)
    learned = GainSerializer(many=True, help_text="Ranks and moves.")
    findings = RecapFindingSerializer(many=True)
    counts = CountsSerializer()


@extend_schema(tags=["history"], parameters=[*FILTERS, PageQuery], responses=LogSerializer)
class HistoryView(APIView):
    def get(self, request: Request, campaign_id: str) -> Response:
        """Search and filter the log, newest first."""
        seat = seat_at(request, campaign_id)
        return page_reply(request, seat, among=found(seat, filters_in(request, "before", "limit")))


@extend_schema(tags=["history"], parameters=FILTERS, responses=CountsSerializer)
class CountsView(APIView):
    def get(self, request: Request, campaign_id: str) -> Response:
        """How the dice fell, and who has been lucky. `kind` and `outcome` do not narrow it."""
        return Response(CountsSerializer(counts_for(seat_at(request, campaign_id), filters_in(request))).data)


@extend_schema(tags=["history"], responses=RecapSerializer)
class RecapView(APIView):
    def get(self, request: Request, campaign_id: str, number: int) -> Response:
        """The recap of a game session."""
        return Response(RecapSerializer(recap_of(seat_at(request, campaign_id), number)).data)
