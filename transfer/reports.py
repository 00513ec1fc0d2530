"""The story and the playtest report, as files to send on."""

from django.conf import settings
from django.http import HttpResponse, StreamingHttpResponse
from django.template.loader import render_to_string
from markupsafe import Markup

from campaigns.models import Seat
from table.history.story import chapter_for, story_in_markdown
from table.playtest.report import Report
from transfer.downloads import download, streamed


def story_download(viewer: Seat, period_id: str) -> StreamingHttpResponse:
    chapter = chapter_for(viewer, period_id)
    name = f"{viewer.campaign.name} {chapter.name if chapter else 'story'}"
    return streamed(story_in_markdown(viewer, chapter), name, "md")


def report_download(report: Report) -> HttpResponse:
    styles = (settings.ASSETS / "static/css/report-file.css").read_text(encoding="utf-8")
    page = render_to_string("playtest/file.html", {"report": report, "styles": Markup(styles)})
    return download(page, "playtest report", "html")
