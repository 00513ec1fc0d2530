from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.access import gm_seat_at, seat_at
from characters.access import character_played_by
from characters.api.serializers import CharacterSerializer
from characters.api.views import character_reply
from characters.sheets import load_sheet
from libraries.access import library_for
from table.api.log import card_reply
from table.kinds.arrival import ArrivalSerializer
from transfer.characters import imports
from transfer.characters.copies import duplicate_character
from transfer.characters.exports import character_file
from transfer.characters.form import CharacterFileSerializer
from web.api import Strict, sent


class ArrivalAnswerSerializer(Strict):
    accepted = serializers.BooleanField()
    npc = serializers.BooleanField(
        required=False, help_text="As a hidden non-player character. As the file says, unless given."
    )


@extend_schema(tags=["characters"], responses=CharacterFileSerializer)
class CharacterFileView(APIView):
    def get(self, request: Request, campaign_id: str, character_id: str) -> Response:
        """A character as a file that another campaign can take. For its player and GMs."""
        seat = seat_at(request, campaign_id)
        return Response(character_file(load_sheet(character_played_by(seat, character_id), library_for(seat))))


@extend_schema(tags=["characters"], request=CharacterFileSerializer, responses={201: ArrivalSerializer})
class ArrivalsView(APIView):
    def post(self, request: Request, campaign_id: str) -> Response:
        """Bring a character's file. It is checked against this campaign, and waits for the GM."""
        seat = seat_at(request, campaign_id)
        sent(CharacterFileSerializer, request)
        return card_reply(seat, imports.bring(seat, request.data).pk, new=True)


@extend_schema(tags=["characters"], request=ArrivalAnswerSerializer, responses=ArrivalSerializer)
class ArrivalAnswerView(APIView):
    def post(self, request: Request, campaign_id: str, entry_id: str) -> Response:
        """Accept or decline it. For GMs."""
        seat = gm_seat_at(request, campaign_id)
        imports.answer(seat, entry_id, **sent(ArrivalAnswerSerializer, request))
        return card_reply(seat, entry_id)


@extend_schema(tags=["characters"], request=None, responses={201: CharacterSerializer})
class DuplicatesView(APIView):
    def post(self, request: Request, campaign_id: str, character_id: str) -> Response:
        """Duplicate a character, as a non-player character. For GMs."""
        seat = gm_seat_at(request, campaign_id)
        sent(Strict, request)
        return character_reply(seat, duplicate_character(seat, character_id), 201)
