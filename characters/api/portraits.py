from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.access import seat_at
from characters.actions import portraits
from characters.api.views import about_a_character, character_reply
from characters.views.portraits import picture
from web.api import Base64Field, Strict, sent


class PortraitSerializer(Strict):
    picture = Base64Field(
        help_text="A JPEG, PNG, WebP, GIF, AVIF or HEIC, in base64. It is cropped square and made small."
    )


@about_a_character
class PortraitView(APIView):
    @extend_schema(responses={(200, "image/webp"): OpenApiTypes.BINARY})
    def get(self, request: Request, campaign_id: str, character_id: str) -> HttpResponse:
        """The portrait, for whoever can see the character."""
        return picture(request, campaign_id, character_id)

    @extend_schema(request=PortraitSerializer)
    def put(self, request: Request, campaign_id: str, character_id: str) -> Response:
        """Set or replace it."""
        seat = seat_at(request, campaign_id)
        portraits.set_portrait(seat, character_id, **sent(PortraitSerializer, request))
        return character_reply(seat, character_id)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, campaign_id: str, character_id: str) -> Response:
        """Remove it."""
        portraits.remove_portrait(seat_at(request, campaign_id), character_id)
        return Response(status=204)
