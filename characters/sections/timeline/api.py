from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.access import gm_seat_at, seat_at
from characters.api.sections import FaultSerializer, SectionView
from characters.sections.timeline import actions
from rules.edge.edges import MORTAL_CHOICES, Kind
from rules.edge.life import MOST_PERIODS
from rules.systems import Section
from web.api import IDEMPOTENCY_KEY, Strict, idempotency_key, sent


class EdgeSerializer(Strict):
    id = serializers.CharField(read_only=True)
    name = serializers.CharField()
    kind = serializers.ChoiceField([kind.value for kind in Kind])
    core = serializers.BooleanField(default=False)
    supernatural = serializers.BooleanField(default=False)
    practical = serializers.IntegerField(read_only=True)
    technical = serializers.IntegerField(read_only=True)


class ChapterSerializer(Strict):
    story = serializers.CharField(allow_blank=True, help_text="What happened.")
    name = serializers.CharField(allow_blank=True, help_text="Of the Minor Edge that it brings.")
    kind = serializers.ChoiceField(MORTAL_CHOICES)
    supernatural = serializers.BooleanField(help_text="Only in low fantasy.")
    promotes = serializers.IntegerField(
        allow_null=True, min_value=1, max_value=MOST_PERIODS, help_text="The period whose Edge becomes Core here."
    )
    core_name = serializers.CharField(allow_blank=True, help_text="Empty to keep its name.")
    core_kind = serializers.ChoiceField(MORTAL_CHOICES, allow_blank=True, help_text="Empty to keep its kind.")


class LifeSerializer(Strict):
    age = serializers.IntegerField(help_text="Null until it is chosen. In play this is for GMs.")
    pace = serializers.IntegerField(allow_null=True, help_text="Years in a period. Null for the campaign's. For GMs.")
    deity = serializers.BooleanField(help_text="It needs no timeline. For GMs.")
    lived = serializers.IntegerField(read_only=True, help_text="How many periods count.")
    periods = serializers.DictField(
        child=ChapterSerializer(), source="chapters", read_only=True, help_text="All that is written, by number."
    )
    edges = EdgeSerializer(many=True, read_only=True, help_text="Those held now, grants included.")
    grants = EdgeSerializer(many=True, read_only=True)
    faults = FaultSerializer(many=True, read_only=True)


class YearsSerializer(Strict):
    characters = serializers.ListField(child=serializers.CharField(), max_length=500)
    years = serializers.IntegerField()


@extend_schema(tags=["Edges"], responses=LifeSerializer)
class _LifeView(SectionView):
    section, serializer_class = Section.TIMELINE, LifeSerializer


class LifeView(_LifeView):
    def get(self, request: Request, campaign_id: str, character_id: str) -> Response:
        """A life timeline. For its player and GMs."""
        return self.reply(request, campaign_id, character_id)

    def patch(self, request: Request, campaign_id: str, character_id: str) -> Response:
        """Change the age or the pace. Periods that it no longer reaches are kept."""
        actions.change_life(seat_at(request, campaign_id), character_id, **sent(LifeSerializer, request))
        return self.reply(request, campaign_id, character_id)


class LifePeriodView(_LifeView):
    @extend_schema(request=ChapterSerializer)
    def patch(self, request: Request, campaign_id: str, character_id: str, number: int) -> Response:
        """Write a period, counted from 1. What breaks a rule is kept, and listed in `faults`."""
        actions.write_period(seat_at(request, campaign_id), character_id, number, **sent(ChapterSerializer, request))
        return self.reply(request, campaign_id, character_id)


class GrantsView(_LifeView):
    @extend_schema(request=EdgeSerializer, responses={201: LifeSerializer})
    def post(self, request: Request, campaign_id: str, character_id: str) -> Response:
        """Grant a supernatural or Divine Edge, or any Edge to a deity or a non-player character. For GMs."""
        actions.grant_edge(seat_at(request, campaign_id), character_id, **sent(EdgeSerializer, request))
        return self.reply(request, campaign_id, character_id, 201)


@extend_schema(tags=["Edges"], responses={204: None})
class GrantView(APIView):
    def delete(self, request: Request, campaign_id: str, character_id: str, grant_id: str) -> Response:
        """Take back a granted Edge. For GMs."""
        actions.take_back_edge(seat_at(request, campaign_id), character_id, grant_id)
        return Response(status=204)


@extend_schema(tags=["Edges"], request=YearsSerializer, parameters=[IDEMPOTENCY_KEY], responses={204: None})
class YearsView(APIView):
    def post(self, request: Request, campaign_id: str) -> Response:
        """Age several characters at once. For GMs."""
        seat = gm_seat_at(request, campaign_id)
        actions.pass_years(seat, **sent(YearsSerializer, request), key=idempotency_key(request))
        return Response(status=204)
