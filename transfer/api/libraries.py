from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.access import signed_in
from campaigns.access import gm_seat_at
from libraries.access import shelf_of, shelved_for
from libraries.actions import shelf
from libraries.api.catalogue import about_a_catalogue, catalogue_reply
from libraries.contents import Contents, contents_for
from rules.refusal import Refusal
from transfer import imports
from transfer.downloads import library_download
from transfer.files import read_library_file
from web.api import Base64Field, Strict, list_of, listing, optional_text, sent


class ShelvedSerializer(Strict):
    id = serializers.CharField(read_only=True)
    name = serializers.CharField()
    summary = serializers.CharField(read_only=True)
    updated_at = serializers.DateTimeField(read_only=True)


class NewShelvedSerializer(Strict):
    name = serializers.CharField(default="", help_text="Needed for an empty library.")
    copy_of = serializers.CharField(required=False, help_text="A library on your shelf, or `starter`.")


class ShelveSerializer(Strict):
    name = serializers.CharField(default="", help_text="The campaign's, unless given.")
    over = serializers.CharField(default="", help_text="A library on your shelf, whose entries it replaces.")


class ImportSerializer(Strict):
    text = serializers.CharField(
        required=False, trim_whitespace=False, help_text="The file. Or give one of the next two."
    )
    base64 = Base64Field(required=False, help_text="Its bytes.")
    shelved = serializers.CharField(required=False, help_text="A library on your shelf.")
    filename = serializers.CharField(default="")
    apply = serializers.BooleanField(default=False, help_text="Without it, nothing is stored.")
    digest = optional_text("Of a preview. The import is refused with 409 if it would now do something else.")


class DifferenceSerializer(serializers.Serializer):
    kind = serializers.CharField()
    name = serializers.CharField()
    changes = serializers.DictField(source="fields", help_text="By key: what it was, and what it becomes.")


class AffectedSerializer(serializers.Serializer):
    name = serializers.CharField()
    lines = serializers.ListField(child=serializers.CharField())


class ImportPreviewSerializer(serializers.Serializer):
    added = DifferenceSerializer(many=True)
    changed = DifferenceSerializer(many=True)
    sheets = AffectedSerializer(many=True)
    notes = serializers.ListField(child=serializers.CharField())
    digest = serializers.CharField()


def _import(request: Request, target: imports.Target) -> Response:
    user, given = signed_in(request), sent(ImportSerializer, request)
    if len(given.keys() & {"text", "base64", "shelved"}) != 1:
        raise Refusal("Give one of `text`, `base64` and `shelved`.", "text")
    if "shelved" in given:
        file, _ = imports.from_shelf(user, given["shelved"])
    else:
        raw = given["text"].encode() if "text" in given else given["base64"]
        file = read_library_file(raw, given["filename"])
    if not given["apply"]:
        return Response(ImportPreviewSerializer(imports.preview(target, file)).data)
    done, _ = imports.apply(user, target, file, digest=given.get("digest", ""))
    return Response(ImportPreviewSerializer(done).data, status=201)


_about_an_import = extend_schema(
    tags=["library"], request=ImportSerializer, responses={200: ImportPreviewSerializer, 201: ImportPreviewSerializer}
)
a_file = {(200, "application/octet-stream"): OpenApiTypes.BINARY}


@_about_an_import
class ImportsView(APIView):
    def post(self, request: Request, campaign_id: str) -> Response:
        """Preview or import a library file or a list of skills. It is all or nothing. For GMs."""
        return _import(request, gm_seat_at(request, campaign_id))


@extend_schema(tags=["library"], responses=a_file)
class LibraryFileView(APIView):
    def get(self, request: Request, campaign_id: str, ending: str) -> HttpResponse:
        """The library as `yaml` or `json`. For GMs."""
        seat = gm_seat_at(request, campaign_id)
        return library_download(contents_for(seat), seat.campaign.name, ending)


@extend_schema(tags=["library"], request=ShelveSerializer, responses={201: ShelvedSerializer})
class ShelveView(APIView):
    def post(self, request: Request, campaign_id: str) -> Response:
        """Save the campaign's library to your shelf. For GMs."""
        shelved = shelf.shelve_campaigns(gm_seat_at(request, campaign_id), **sent(ShelveSerializer, request))
        return Response(ShelvedSerializer(shelved).data, status=201)


@extend_schema(tags=["library"])
class ShelfView(APIView):
    @extend_schema(responses=list_of(ShelvedSerializer))
    def get(self, request: Request) -> Response:
        """Your own libraries."""
        return listing(ShelvedSerializer, shelf_of(signed_in(request)))

    @extend_schema(request=NewShelvedSerializer, responses={201: ShelvedSerializer})
    def post(self, request: Request) -> Response:
        """Add an empty library, or a copy."""
        user, given = signed_in(request), sent(NewShelvedSerializer, request)
        if "copy_of" in given:
            made = shelf.shelve_copy(user, "" if given["copy_of"] == "starter" else given["copy_of"], given["name"])
        else:
            made = shelf.shelve(user, Contents(), given["name"])
        return Response(ShelvedSerializer(made).data, status=201)


@extend_schema(tags=["library"])
class ShelvedView(APIView):
    serializer_class = ShelvedSerializer

    def get(self, request: Request, library_id: str) -> Response:
        """One of your libraries."""
        return Response(ShelvedSerializer(shelved_for(signed_in(request), library_id)).data)

    def patch(self, request: Request, library_id: str) -> Response:
        """Rename it."""
        if changes := sent(ShelvedSerializer, request):
            shelf.rename_shelved(signed_in(request), library_id, **changes)
        return self.get(request, library_id)

    def delete(self, request: Request, library_id: str) -> Response:
        """Delete it. Campaigns keep their own copies."""
        shelf.delete_shelved(signed_in(request), library_id)
        return Response(status=204)


@about_a_catalogue
class ShelvedEntriesView(APIView):
    def get(self, request: Request, library_id: str) -> Response:
        """Search it, and see what each entry needs and opens."""
        return catalogue_reply(request, shelf.contents_of(shelved_for(signed_in(request), library_id), to_show=True))


@extend_schema(tags=["library"], responses=a_file)
class ShelvedFileView(APIView):
    def get(self, request: Request, library_id: str, ending: str) -> HttpResponse:
        """It as `yaml` or `json`."""
        library = shelved_for(signed_in(request), library_id)
        return library_download(shelf.contents_of(library), library.name, ending)


@_about_an_import
class ShelvedImportsView(APIView):
    def post(self, request: Request, library_id: str) -> Response:
        """Preview or import a file into it."""
        return _import(request, shelved_for(signed_in(request), library_id))
