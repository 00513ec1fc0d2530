from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.views.decorators.http import require_safe

from campaigns.access import gm_seat_at, seat_at
from table.history.finding import Filters
from table.playtest.report import report_for
from table.playtest.views import ReportQuery
from transfer.downloads import streamed
from transfer.log_files import campaign_file, history_file
from transfer.reports import report_download, story_download
from web.forms import cleaned


@require_safe
def download_history(request: HttpRequest, campaign_id: str, ending: str) -> StreamingHttpResponse:
    seat = seat_at(request, campaign_id)
    parts = history_file(seat, cleaned(Filters(request.GET)), ending)
    return streamed(parts, f"{seat.campaign.name} history", ending)


@require_safe
def download_campaign(request: HttpRequest, campaign_id: str) -> StreamingHttpResponse:
    seat = gm_seat_at(request, campaign_id)
    return streamed(campaign_file(seat), f"{seat.campaign.name} campaign", "json")


@require_safe
def download_story(request: HttpRequest, campaign_id: str) -> StreamingHttpResponse:
    return story_download(seat_at(request, campaign_id), request.GET.get("period", ""))


@require_safe
def download_playtest(request: HttpRequest, campaign_id: str) -> HttpResponse:
    return report_download(report_for(gm_seat_at(request, campaign_id), **cleaned(ReportQuery(request.GET))))
