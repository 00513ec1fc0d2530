import json
import random
import struct
import zlib
from base64 import b64encode
from contextlib import suppress
from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from characters.actions.characters import change_character
from characters.actions.portraits import set_portrait
from rules.refusal import Refusal
from tests.cast import picture
from transfer.characters import imports
from web.pictures import square_webp


def upload(table, content):
    return table.player.click(
        f"characters/{table.ilse}/portrait/set/", picture=SimpleUploadedFile("me.png", content), at="portrait"
    )


def served(person, character):
    return person.get(f"characters/{character}/portrait/")


def test_a_phones_photograph_is_turned_upright_made_small_and_loses_where_it_was_taken(table):
    photo, exif = Image.new("RGB", (8000, 6000), "red"), Image.Exif()
    photo.paste("blue", (4000, 0, 8000, 6000))
    exif[0x0112], exif[0x010E] = 6, "At 12 Cutler Street"  # Held upright, so its left is the top.
    photo.save(file := BytesIO(), "JPEG", exif=exif, comment=b"Cutler Street")
    assert "portrait/?edition=" in upload(table, file.getvalue()).text
    answer = served(table.other, table.ilse)
    assert (answer["Content-Type"], answer["X-Content-Type-Options"]) == ("image/webp", "nosniff")
    shown = Image.open(BytesIO(answer.content)).convert("RGB")
    assert shown.size == (384, 384) and b"Cutler" not in answer.content
    assert shown.getpixel((380, 4))[0] > 200 and shown.getpixel((4, 380))[2] > 200


def claiming(side):
    png = bytearray(picture())
    png[16:24] = struct.pack(">II", side, side)
    png[29:33] = struct.pack(">I", zlib.crc32(png[12:29]))
    return bytes(png)


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"<svg xmlns='http://www.w3.org/2000/svg'><script>alert(1)</script></svg>", "not a picture"),
        (picture(kind="TIFF"), "not a picture"),
        (picture((400, 400), "JPEG")[:700], "not a picture"),
        (claiming(8000), "million pixels"),
        (claiming(60_000), "million pixels"),
        (b"", "not a picture"),
    ],
    ids=["svg", "tiff", "cut short", "large", "vast", "empty"],
)
def test_what_is_no_usable_picture_is_refused_beside_the_button_and_the_old_one_stays(table, content, reason):
    upload(table, picture())
    before, refused = served(table.player, table.ilse).content, upload(table, content)
    assert refused.status_code == 422 and reason in refused.text.partition('id="refused-portrait"')[2][:200]
    assert served(table.player, table.ilse).content == before


@pytest.mark.parametrize(("mode", "kind"), [("P", "GIF"), ("LA", "PNG"), ("CMYK", "JPEG"), ("RGBA", "WEBP")])
def test_each_format_is_taken_in_any_of_its_modes_and_shapes(table, mode, kind):
    Image.new(mode, (1, 900)).save(file := BytesIO(), kind)
    assert upload(table, file.getvalue()).status_code == 200
    assert Image.open(BytesIO(served(table.gm, table.ilse).content)).size == (384, 384)


@pytest.mark.filterwarnings("ignore::UserWarning:PIL")
def test_a_garbled_photograph_is_taken_or_refused_and_deep_grey_stays_grey():
    exif, chance = Image.Exif(), random.Random(1)
    exif.update({0x0112: 6, 0x010E: "A day out", 0x011A: 72.0, 0x0100: 40})
    photo, taken = picture(kind="JPEG", exif=exif), 0
    for place in range(20, 130):
        with suppress(Refusal):
            taken += bool(square_webp(photo[:place] + chance.randbytes(1) + photo[place + 1 :], "picture"))
    assert taken > 90
    Image.new("I;16", (9, 9), 0x8000).save(file := BytesIO(), "PNG")
    assert Image.open(BytesIO(square_webp(file.getvalue(), "picture"))).getpixel((9, 9))[0] in range(124, 132)


def test_a_hidden_characters_portrait_is_hidden_until_they_are_shown(table):
    clerk = table.build(table.gm, "The clerk", npc=True)
    set_portrait(table.gm.seat, clerk, picture())
    assert served(table.player, clerk).status_code == 404
    change_character(table.gm.seat, clerk, shown="name")
    assert served(table.player, clerk).status_code == 200


def test_its_path_changes_with_it_and_only_the_present_one_may_be_kept(table):
    path, body = f"characters/{table.ilse}/portrait/", {"picture": b64encode(picture()).decode()}
    old, new = (table.player.api("PUT", path, body).json()["portrait"] for _ in range(2))
    kept = [table.other.api("GET", address.removeprefix("/api/v1"))["Cache-Control"] for address in (old, new)]
    assert kept == ["no-store", "private, max-age=31536000, immutable"]
    assert table.player.api("PUT", path, {"picture": "no base64!"}).json()["picture"] == ["That is not base64."]
    table.player.api("DELETE", path)
    assert table.player.api("GET", f"characters/{table.ilse}/").json()["portrait"] is None
    assert served(table.player, table.ilse).status_code == 404


def test_a_portrait_travels_in_the_characters_file(table):
    upload(table, picture())
    file = json.loads(table.player.api("GET", f"characters/{table.ilse}/file/").content)
    arrived = imports.answer(table.gm.seat, imports.bring(table.other.seat, file).pk, accepted=True)
    assert served(table.other, arrived.character_id).status_code == 200
