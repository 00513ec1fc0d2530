from django.http import StreamingHttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.access import gm_seat_at, seat_at
from campaigns.api import CampaignSerializer
from journal.reading import GM
from transfer.downloads import zip_download
from transfer.journal.exports import journal_zip
from transfer.journal.imports import AUDIENCES, import_folder
from transfer.journal.reading import read_folder
from transfer.preparation import start_from_preparation
from web.api import JsonParser, Strict, UploadField, sent


@extend_schema(tags=["files"], responses={(200, "application/zip"): OpenApiTypes.BINARY})
class JournalFileView(APIView):
    def get(self, request: Request, campaign_id: str) -> StreamingHttpResponse:
        """The pages and pictures that you may see, as a zip of Markdown files."""
        seat = seat_at(request, campaign_id)
        return zip_download(journal_zip(seat), f"{seat.campaign.name} journal")


class JournalImportSerializer(Strict):
    file = UploadField(help_text="A zip in base64; or send a form with a zip or one Markdown file.")
    apply = serializers.BooleanField(default=False, help_text="Otherwise it is only a preview.")
    replace = serializers.BooleanField(default=False, help_text="A note replaces the page that has its title.")
    readers = serializers.ChoiceField(list(AUDIENCES), default=GM, help_text="Who can see the new pages.")


class ArrivingPageSerializer(serializers.Serializer):
    file = serializers.CharField(source="note.path")
    title = serializers.CharField(source="note.title")
    kind = serializers.CharField(source="note.kind")
    fate = serializers.CharField(help_text="new, same, replaces, or beside a page that has its title.")
    page = serializers.CharField(source="page_id", allow_null=True)


class FolderSerializer(serializers.Serializer):
    pages = ArrivingPageSerializer(many=True)
    pictures = serializers.ListField(child=serializers.CharField(), help_text="Their ids.")
    left_out = serializers.ListField(child=serializers.CharField())


@extend_schema(
    tags=["files"],
    request={"application/json": JournalImportSerializer},
    responses={200: FolderSerializer, 201: FolderSerializer},
)
class JournalImportsView(APIView):
    parser_classes = [JsonParser, MultiPartParser]

    def post(self, request: Request, campaign_id: str) -> Response:
        """Preview or import a folder of Markdown files and pictures. For GMs."""
        seat, given = gm_seat_at(request, campaign_id), sent(JournalImportSerializer, request)
        folder = read_folder(seat, [given["file"]], given["replace"])
        if given["apply"]:
            import_folder(seat, folder, given["readers"])
        return Response(FolderSerializer(folder).data, status=201 if given["apply"] else 200)


class CampaignCopySerializer(Strict):
    name = serializers.CharField()


@extend_schema(tags=["campaigns"], request=CampaignCopySerializer, responses={201: CampaignSerializer})
class CampaignCopiesView(APIView):
    def post(self, request: Request, campaign_id: str) -> Response:
        """Start a campaign from this one's settings, library, pages and non-player characters. For GMs."""
        seat = gm_seat_at(request, campaign_id)
        new = start_from_preparation(seat, **sent(CampaignCopySerializer, request))
        return Response(CampaignSerializer(new).data, status=201)
