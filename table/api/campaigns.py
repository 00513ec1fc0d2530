"""Starting a campaign stocks its library, so it stands above the `campaigns` app."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.access import signed_in
from campaigns.access import seats_of
from campaigns.api import CampaignSerializer, SettingsSerializer
from campaigns.games import presets
from libraries.starter import KITS
from play.starting import start_campaign
from rules.systems import DEFAULT_PRESET
from web.api import Strict, list_of, listing, sent


class NewCampaignSerializer(Strict):
    name = serializers.CharField()
    preset = serializers.ChoiceField(list(presets()), default=DEFAULT_PRESET)
    library = serializers.CharField(required=False, help_text="One on your shelf, in place of the starter library.")
    kit = serializers.ChoiceField(list(KITS), required=False, help_text="What its library starts as.")
    settings = SettingsSerializer(source="*", required=False)


@extend_schema(tags=["campaigns"])
class CampaignsView(APIView):
    @extend_schema(responses=list_of(CampaignSerializer))
    def get(self, request: Request) -> Response:
        """The campaigns that you have a seat in."""
        return listing(CampaignSerializer, seats_of(signed_in(request)))

    @extend_schema(request=NewCampaignSerializer, responses={201: CampaignSerializer})
    def post(self, request: Request) -> Response:
        """Start a campaign as its GM, with a library and an invitation."""
        seat = start_campaign(signed_in(request), **sent(NewCampaignSerializer, request))
        return Response(CampaignSerializer(seat).data, status=201)
