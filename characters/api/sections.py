from typing import Any

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.access import seat_at
from characters.access import character_played_by
from characters.sections.base import all_sections
from characters.sheets import load_sheet
from libraries.access import library_for


class FaultSerializer(serializers.Serializer):
    place = serializers.CharField(help_text="Where in the section it lies.")
    message = serializers.CharField()


class SectionView(APIView):
    """A section can be read even while the campaign does not use it, since what it holds is kept."""

    section: str
    serializer_class: Any

    def reply(self, request: Request, campaign_id: str, character_id: str, status: int = 200) -> Response:
        seat = seat_at(request, campaign_id)
        sheet = load_sheet(character_played_by(seat, character_id), library_for(seat))
        return Response(self.serializer_class(all_sections()[self.section].read(sheet)).data, status=status)
