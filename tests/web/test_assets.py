import gzip

from django.conf import settings
from django.templatetags.static import static

from tests.cast import browser

GZIP = {"Accept-Encoding": "gzip"}


def test_a_script_is_compressed_and_kept_for_good_only_under_its_editions_address(db):
    kept, plain = browser().get(static("js/live.js"), headers=GZIP), browser().get("/static/js/live.js")
    assert gzip.decompress(kept.content) == plain.content and "javascript" in plain["Content-Type"]
    assert "immutable" in kept["Cache-Control"] and "max-age=0" in plain["Cache-Control"]
    assert browser().get("/static/js/live.js", headers={"If-None-Match": plain["ETag"]}).status_code == 304
    assert browser().get("/static/../manage.py").status_code == 404


def test_a_page_is_compressed_and_a_stream_is_not(table):
    page, stream = (table.player.client.get(f"/c/{table.id}/{path}", headers=GZIP) for path in ("", "log/stream/"))
    assert (page["Content-Encoding"], stream.status_code, stream.get("Content-Encoding")) == ("gzip", 200, None)


def test_every_style_sheet_is_in_the_one_that_all_pages_load_or_is_linked_by_a_page():
    whole = browser().get(static("css/every-page.css"))
    assert "immutable" in whole["Cache-Control"] and whole["Content-Type"].startswith("text/css")
    templates = "".join(path.read_text(encoding="utf-8") for path in settings.ASSETS.glob("templates/**/*.html"))
    apart = [sheet.name for sheet in settings.ASSETS.glob("static/css/*") if sheet.read_bytes() not in whole.content]
    assert [name for name in apart if f"css/{name}" not in templates] == ["report-file.css"]
