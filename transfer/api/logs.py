from django.http import HttpResponse, StreamingHttpResponse
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.request import Request
from rest_framework.views import APIView

from campaigns.access import gm_seat_at, seat_at
from table.api.history import FILTERS, filters_in
from table.api.playtest import ReportQuery, report_asked_for
from transfer.api.libraries import a_file
from transfer.downloads import streamed
from transfer.log_files import campaign_file, history_file
from transfer.reports import report_download, story_download


@extend_schema(tags=["history"], parameters=FILTERS, responses=a_file)
class HistoryFileView(APIView):
    def get(self, request: Request, campaign_id: str, ending: str) -> StreamingHttpResponse:
        """All that the filters find, oldest first, as `csv`, `json` or `md`."""
        seat = seat_at(request, campaign_id)
        return streamed(history_file(seat, filters_in(request), ending), f"{seat.campaign.name} history", ending)


@extend_schema(tags=["campaigns"], responses=a_file)
class CampaignFileView(APIView):
    def get(self, request: Request, campaign_id: str) -> StreamingHttpResponse:
        """The whole campaign as one JSON file. For GMs."""
        seat = gm_seat_at(request, campaign_id)
        return streamed(campaign_file(seat), f"{seat.campaign.name} campaign", "json")


@extend_schema(tags=["history"], parameters=[OpenApiParameter("period")], responses=a_file)
class StoryFileView(APIView):
    def get(self, request: Request, campaign_id: str) -> StreamingHttpResponse:
        """The story of a session, a scene or the whole campaign, as Markdown."""
        return story_download(seat_at(request, campaign_id), request.query_params.get("period", ""))


@extend_schema(tags=["playtests"], parameters=[ReportQuery], responses=a_file)
class ReportFileView(APIView):
    def get(self, request: Request, campaign_id: str) -> HttpResponse:
        """The playtest report as one page of HTML. For GMs."""
        return report_download(report_asked_for(request, campaign_id))
