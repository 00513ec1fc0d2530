"""Bringing what is in the journal to the table."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.access import gm_seat_at, seat_at
from journal.actions import showing
from journal.text.cues import read_cue
from rules.refusal import Refusal
from table.api.log import card_reply
from table.calling.cues import run_cue
from table.kinds.showing import ShowingSerializer
from web.api import Strict, optional_text, sent


class ShowSerializer(Strict):
    page = serializers.SlugField(required=False, help_text="One that only GMs could read becomes everyone's.")
    picture = serializers.SlugField(required=False)
    caption = optional_text("Of the picture.")
    seats = serializers.ListField(
        child=serializers.CharField(), required=False, max_length=500, help_text="Show the picture only to these."
    )


@extend_schema(tags=["journal"], request=ShowSerializer, responses={201: ShowingSerializer})
class ShowingsView(APIView):
    def post(self, request: Request, campaign_id: str) -> Response:
        """Put a page or a picture of yours in the log, and on the TV."""
        seat, given = seat_at(request, campaign_id), sent(ShowSerializer, request)
        if given.keys() == {"page"}:
            entry = showing.show_page(seat, given["page"])
        elif "picture" in given and "page" not in given:
            entry = showing.show_picture(seat, given.pop("picture"), **given)
        else:
            raise Refusal("Give a page alone, or a picture with any caption and seats.", "page")
        return card_reply(seat, entry.pk, new=True)


@extend_schema(tags=["journal"], responses={204: None})
class ShowingView(APIView):
    def delete(self, request: Request, campaign_id: str, entry_id: str) -> Response:
        """Take it out of the log. For GMs."""
        showing.take_back(seat_at(request, campaign_id), entry_id)
        return Response(status=204)


class CueSerializer(Strict):
    cue = serializers.CharField(help_text="As a page has it, such as `{{roll Swimming | difficulty 2}}`.")


@extend_schema(tags=["journal"], request=CueSerializer, responses={204: None})
class CuesView(APIView):
    def post(self, request: Request, campaign_id: str) -> Response:
        """Run a prepared roll, foe, scene or clock. For GMs."""
        seat = gm_seat_at(request, campaign_id)
        run_cue(seat, read_cue(sent(CueSerializer, request)["cue"]))
        return Response(status=204)
