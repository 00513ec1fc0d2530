from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.access import seat_at
from play.actions import pauses
from table.api.log import card_reply
from table.kinds.notices import PauseSerializer
from web.api import Strict, sent


@extend_schema(tags=["log"])
class PauseView(APIView):
    @extend_schema(request=None, responses=PauseSerializer)
    def post(self, request: Request, campaign_id: str) -> Response:
        """Ask the table to pause. Nobody is told who asked, and it is not stored."""
        seat = seat_at(request, campaign_id)
        sent(Strict, request)
        return card_reply(seat, pauses.ask_for_pause(seat).pk)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, campaign_id: str) -> Response:
        """End the pause. For GMs."""
        pauses.play_on(seat_at(request, campaign_id))
        return Response(status=204)
