"""The public odds."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from rules.three_d6.odds import odds_of
from rules.three_d6.roll import Terms


class OddsQuery(serializers.Serializer):
    system = serializers.ChoiceField(["3d6"], default="3d6")
    modifier = serializers.IntegerField(default=0, help_text="The sum of modifiers. It is held within −3 to +4.")
    shift = serializers.IntegerField(default=0, help_text="Upshifts less downshifts.")
    cap = serializers.IntegerField(required=False)
    floor = serializers.IntegerField(required=False)


class OddsSerializer(serializers.Serializer):
    out_of = serializers.IntegerField()
    counts = serializers.DictField(child=serializers.IntegerField(), help_text="Throws that give each outcome.")


class OddsView(APIView):
    authentication_classes = ()
    permission_classes = ()

    @extend_schema(parameters=[OddsQuery], responses=OddsSerializer, tags=["odds"])
    def get(self, request: Request) -> Response:
        """The exact odds of a roll. No token is needed."""
        query = OddsQuery(data=request.query_params)
        if unknown := request.query_params.keys() - query.fields.keys():
            raise serializers.ValidationError({name: ["There is no such field."] for name in unknown})
        query.is_valid(raise_exception=True)
        asked = query.validated_data
        terms = Terms.of(asked["modifier"], shift=asked["shift"], floor=asked.get("floor"), cap=asked.get("cap"))
        return Response(OddsSerializer(odds_of(terms)).data)
