from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.access import seat_at
from characters.api.sections import FaultSerializer, SectionView
from characters.sections.hexagram.actions import allow_recast, toss_line
from rules.systems import Section
from web.api import Strict, sent


class LineSerializer(serializers.Serializer):
    sum = serializers.IntegerField(help_text="Of its coins: 6 to 9.")
    solid = serializers.BooleanField()
    changing = serializers.BooleanField()
    turned = serializers.BooleanField()


class HexagramSerializer(serializers.Serializer):
    number = serializers.IntegerField()
    name = serializers.CharField()
    lower = serializers.CharField(help_text="A trigram.")
    upper = serializers.CharField()


class CastSerializer(serializers.Serializer):
    lines = LineSerializer(many=True, help_text="Bottom first.")
    hexagram = HexagramSerializer(allow_null=True, help_text="Null until all six lines are cast.")
    becoming = HexagramSerializer(allow_null=True)
    faults = FaultSerializer(many=True)


class NewTossSerializer(Strict):
    line = serializers.IntegerField(required=False, help_text="The next unless given. One already cast is left alone.")
    dice = serializers.ListField(
        child=serializers.IntegerField(), default=list, help_text="Real coins, where allowed: 3 for heads, 2 for tails."
    )


@extend_schema(tags=["Two-Sides"])
class CastView(SectionView):
    section, serializer_class = Section.HEXAGRAM, CastSerializer

    def get(self, request: Request, campaign_id: str, character_id: str) -> Response:
        """A character's hexagram. For its player and GMs."""
        return self.reply(request, campaign_id, character_id)

    def delete(self, request: Request, campaign_id: str, character_id: str) -> Response:
        """Allow a recast. For GMs."""
        allow_recast(seat_at(request, campaign_id), character_id)
        return Response(status=204)


@extend_schema(tags=["Two-Sides"], request=NewTossSerializer, responses={201: CastSerializer, 200: CastSerializer})
class TossesView(SectionView):
    section, serializer_class = Section.HEXAGRAM, CastSerializer

    def post(self, request: Request, campaign_id: str, character_id: str) -> Response:
        """Toss three coins for a line."""
        seat, given = seat_at(request, campaign_id), sent(NewTossSerializer, request)
        tossed = toss_line(seat, character_id, given.get("line"), tuple(given["dice"]))
        return self.reply(request, campaign_id, character_id, 201 if tossed else 200)
