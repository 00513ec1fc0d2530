from django.http import HttpRequest, StreamingHttpResponse
from django.views.decorators.http import require_safe

from campaigns.access import gm_seat_at, seat_at
from table.history.finding import Filters
from transfer.downloads import streamed
from transfer.log_files import campaign_file, history_file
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
