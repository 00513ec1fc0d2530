import gzip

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
