from typing import Any

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.access import seat_at
from campaigns.models import Seat
from journal import access
from journal.actions import pictures
from journal.models import Picture
from journal.pins import pins_for
from journal.views.pictures import file_for
from web.api import JsonParser, Strict, UploadField, list_of, optional_text, paged_listing, sent

about_pictures = extend_schema(tags=["pictures"])


class PinSerializer(Strict):
    id = serializers.CharField(read_only=True)
    x = serializers.FloatField(help_text="In per cent, from the left.")
    y = serializers.FloatField(help_text="In per cent, from the top.")
    label = optional_text()  # type: ignore[assignment]
    page = serializers.CharField(required=False, allow_null=True, help_text="Its id. A title will do when you write.")
    secret = serializers.BooleanField(required=False, help_text="Only GMs see it.")
    number = serializers.IntegerField(read_only=True, allow_null=True, help_text="Null if players do not see it.")


class PictureSerializer(Strict):
    id = serializers.CharField(read_only=True)
    picture = UploadField(write_only=True, help_text="In base64; or send a form with a file, for a larger one.")
    name = optional_text("Only GMs, and whoever brought it, read this.")
    path = serializers.CharField(read_only=True, help_text="For a page's text: `![caption](PATH)`.")
    width = serializers.IntegerField(read_only=True)
    height = serializers.IntegerField(read_only=True)
    pins = PinSerializer(many=True, read_only=True)


def _as_seen(viewer: Seat, found: list[Picture]) -> list[dict[str, Any]]:
    pins = pins_for(viewer, found)
    return [
        {
            "id": picture.code,
            "name": picture.name if access.is_keeper(viewer, picture) else "",
            "path": picture.path,
            "width": picture.width,
            "height": picture.height,
            "pins": pins[picture.pk],
        }
        for picture in found
    ]


def _reply(viewer: Seat, code: str, status: int = 200) -> Response:
    return Response(PictureSerializer(_as_seen(viewer, [access.picture_for(viewer, code)])[0]).data, status=status)


@about_pictures
class PicturesView(APIView):
    parser_classes = [JsonParser, MultiPartParser]

    @extend_schema(responses=list_of(PictureSerializer))
    def get(self, request: Request, campaign_id: str) -> Response:
        """The pictures that you may see, newest first."""
        seat = seat_at(request, campaign_id)
        return paged_listing(PictureSerializer, access.pictures_for(seat), request, lambda rows: _as_seen(seat, rows))

    @extend_schema(request={"application/json": PictureSerializer}, responses={201: PictureSerializer})
    def post(self, request: Request, campaign_id: str) -> Response:
        """Add a picture. Only you and the GMs see it, until it is put in a page or shown."""
        seat, given = seat_at(request, campaign_id), sent(PictureSerializer, request)
        name = given.get("name") or getattr(given["picture"], "name", "")
        return _reply(seat, pictures.add_picture(seat, given["picture"].read(), name).code, 201)


@about_pictures
class PictureView(APIView):
    serializer_class = PictureSerializer

    def get(self, request: Request, campaign_id: str, picture_code: str) -> Response:
        """A picture's size and pins."""
        return _reply(seat_at(request, campaign_id), picture_code)

    def delete(self, request: Request, campaign_id: str, picture_code: str) -> Response:
        """Delete it for good."""
        pictures.delete_picture(seat_at(request, campaign_id), picture_code)
        return Response(status=204)


@extend_schema(tags=["pictures"], responses={(200, "image/webp"): OpenApiTypes.BINARY})
class PictureFileView(APIView):
    def get(self, request: Request, campaign_id: str, picture_code: str, size: str) -> HttpResponse:
        """The picture itself: `small`, `medium` or `large`."""
        return file_for(seat_at(request, campaign_id), picture_code, size)


@extend_schema(tags=["pictures"], request=PinSerializer, responses={201: PictureSerializer})
class PinsView(APIView):
    def post(self, request: Request, campaign_id: str, picture_code: str) -> Response:
        """Put a pin on it."""
        seat = seat_at(request, campaign_id)
        pictures.save_pin(seat, picture_code, None, **sent(PinSerializer, request))
        return _reply(seat, picture_code, 201)


@about_pictures
class PinView(APIView):
    @extend_schema(request=PinSerializer, responses=PictureSerializer)
    def patch(self, request: Request, campaign_id: str, picture_code: str, pin_id: str) -> Response:
        """Move or change a pin."""
        seat = seat_at(request, campaign_id)
        pictures.save_pin(seat, picture_code, pin_id, **sent(PinSerializer, request))
        return _reply(seat, picture_code)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, campaign_id: str, picture_code: str, pin_id: str) -> Response:
        """Remove it."""
        pictures.remove_pin(seat_at(request, campaign_id), picture_code, pin_id)
        return Response(status=204)
