from io import BytesIO

import pillow_heif
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from campaigns.storage import campaign_bytes
from journal.actions.pages import save_page
from journal.actions.pictures import add_picture, save_pin
from journal.actions.showing import show_picture, take_back
from rules.refusal import Refusal
from table.tv_links import make_tv_link
from tests.cast import browser, picture
from web.pictures import copies_of, square_webp


def sees(person, drawn):
    return person.get(f"journal/pictures/{drawn.code}/small.webp").status_code == 200


def pins(person, drawn):
    found = person.api("GET", f"pictures/{drawn.code}/").json()["pins"]
    return [(pin["number"], pin["label"], bool(pin["page"])) for pin in found]


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "GIF", "AVIF", "HEIF"])
def test_each_format_is_made_afresh_upright_and_without_its_metadata(kind):
    pillow_heif.register_heif_opener()
    exif = Image.Exif()
    exif[0x0112], exif[0x010E] = 6, "At 12 Cutler Street"
    photo = picture((640, 480), kind, exif=exif.tobytes())
    copies = copies_of(photo, "picture")
    assert (copies.width, copies.height) == ((640, 480) if kind == "GIF" else (480, 640))
    assert max(Image.open(BytesIO(copies.webps["small"])).size) == 320
    assert not any(b"Cutler" in webp for webp in (*copies.webps.values(), square_webp(photo, "picture")))


def test_a_large_picture_is_kept_at_4096_pixels_and_a_huge_file_is_refused():
    copies = copies_of(picture((9000, 900), "JPEG"), "picture")
    assert [Image.open(BytesIO(webp)).width for webp in copies.webps.values()] == [4096, 1280, 320]
    with pytest.raises(Refusal, match="40 MB"):
        copies_of(bytes(40_000_001), "picture")


def test_a_picture_is_uploaded_from_the_editor_or_as_a_form_and_counts_in_the_quota(table):
    before = campaign_bytes([table.id])[table.id]
    path = table.player.click("journal/pictures/upload/", picture=SimpleUploadedFile("a.png", picture())).json()["path"]
    sent = table.player.client.post(
        f"/api/v1/campaigns/{table.id}/pictures/", {"picture": SimpleUploadedFile("Map.png", picture())}
    )
    assert [one["path"] for one in table.gm.results("pictures/")] == [sent.json()["path"], path]
    assert sent.json()["name"] == "Map" and campaign_bytes([table.id])[table.id] > before + 2400


def test_a_picture_is_served_only_to_those_who_can_read_a_passage_that_holds_it(table):
    drawn = add_picture(table.gm.seat, picture(), "The murderer.png")
    page = table.write("Quay", f":::secret\n![]({drawn.path})\n:::")
    table.write("Guess", f"![]({drawn.path})", person=table.other)
    assert not sees(table.player, drawn) and not sees(table.other, drawn)
    table.reveal(page, 0, table.player)
    assert sees(table.player, drawn) and not sees(table.other, drawn)
    assert "murderer" not in table.player.read(f"journal/pictures/{drawn.code}/") + str(
        table.player.results("pictures/")
    )
    save_page(table.gm.seat, page, audience="gm")
    assert not sees(table.player, drawn)


def test_a_shown_picture_is_in_the_log_and_on_the_tv_until_it_is_taken_back(table):
    drawn, link = add_picture(table.gm.seat, picture()), make_tv_link(table.gm.seat).code
    on_the_tv = f"/tv/{link}/pictures/{drawn.code}/"
    show_picture(table.gm.seat, drawn.code, seats=[table.player.seat.pk])
    assert (sees(table.player, drawn), sees(table.other, drawn), browser().get(on_the_tv).status_code) == (
        True,
        False,
        404,
    )
    entry = show_picture(table.gm.seat, drawn.code, "The harbour")
    assert drawn.code in table.other.read("") and on_the_tv in browser().get(f"/tv/{link}/").text
    assert browser().get(on_the_tv)["Content-Type"] == "image/webp"
    take_back(table.gm.seat, entry.pk)
    assert not sees(table.other, drawn) and "The harbour" not in table.other.read("")


def test_secret_pins_and_pins_to_hidden_pages_leave_no_gap_in_the_numbers(table):
    drawn, gm = add_picture(table.gm.seat, picture()), table.gm.seat
    table.write("Chapel", f"![]({drawn.path})"), table.write("Crypt", audience="gm")
    save_pin(gm, drawn.code, None, label="Gate", secret=True)
    save_pin(gm, drawn.code, None, page="Crypt")
    save_pin(gm, drawn.code, None, label="A door", page="Crypt")
    save_pin(gm, drawn.code, None, page="chapel")
    assert pins(table.player, drawn) == [(1, "A door", False), (2, "Chapel", True)]
    assert [number for number, _, _ in pins(table.gm, drawn)] == [None, None, 1, 2]
