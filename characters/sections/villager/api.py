from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.access import seat_at
from characters.api.sections import FaultSerializer, SectionView
from characters.sections.villager.actions import change_villager
from libraries.api.roles import HeldRoleSerializer
from rules.systems import Section
from web.api import Strict, sent


class StandingSerializer(serializers.Serializer):
    status = serializers.IntegerField(allow_null=True)
    power = serializers.IntegerField(allow_null=True, help_text="When unhurt.")
    role = HeldRoleSerializer(allow_null=True)
    faults = FaultSerializer(many=True)


class StandingChangeSerializer(Strict):
    status = serializers.IntegerField(help_text="1 to 3. Power is the rest of 4.")
    role = serializers.CharField(help_text="A village role that is free, by name or id.")


@extend_schema(tags=["After Dark"])
class StandingView(SectionView):
    section, serializer_class = Section.VILLAGER, StandingSerializer

    def get(self, request: Request, campaign_id: str, character_id: str) -> Response:
        """A character's Status, Power and village role. For its player and GMs."""
        return self.reply(request, campaign_id, character_id)

    @extend_schema(request=StandingChangeSerializer)
    def patch(self, request: Request, campaign_id: str, character_id: str) -> Response:
        """Change them, between games."""
        change_villager(seat_at(request, campaign_id), character_id, **sent(StandingChangeSerializer, request))
        return self.reply(request, campaign_id, character_id)
