"""Earlier versions, and deleted pages."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.access import seat_at
from journal import access
from journal.actions import pages
from journal.api.pages import PageSerializer, about_pages, page_reply
from journal.reading import versions_for
from web.api import Strict, list_of, listing, paged_listing, sent


class VersionSerializer(serializers.Serializer):
    id = serializers.CharField(source="version.id")
    created_at = serializers.DateTimeField(source="version.created_at")
    author = serializers.CharField(source="version.author_name")
    title = serializers.CharField(source="version.title")
    text = serializers.CharField()


@extend_schema(tags=["journal"], responses=list_of(VersionSerializer))
class VersionsView(APIView):
    def get(self, request: Request, campaign_id: str, page_id: str) -> Response:
        """The versions of a page that you may edit, newest first. To bring one back, send its text to the page."""
        return listing(VersionSerializer, versions_for(seat_at(request, campaign_id), page_id))


class DeletedPageSerializer(serializers.Serializer):
    id = serializers.CharField()
    title = serializers.CharField()


@extend_schema(tags=["journal"], responses=list_of(DeletedPageSerializer))
class DeletedPagesView(APIView):
    def get(self, request: Request, campaign_id: str) -> Response:
        """The deleted pages that you may bring back."""
        deleted = access.deleted_pages_for(seat_at(request, campaign_id)).only("title")
        return paged_listing(DeletedPageSerializer, deleted, request)


@about_pages
class DeletedPageView(APIView):
    @extend_schema(request=None, responses=PageSerializer)
    def post(self, request: Request, campaign_id: str, page_id: str) -> Response:
        """Bring it back."""
        seat = seat_at(request, campaign_id)
        sent(Strict, request)
        return page_reply(request, seat, pages.bring_back_page(seat, page_id).pk)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, campaign_id: str, page_id: str) -> Response:
        """Delete it for good. For GMs."""
        pages.destroy_page(seat_at(request, campaign_id), page_id)
        return Response(status=204)
