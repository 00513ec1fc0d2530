"""Choosing and changing the game, guests, and the pause."""

import pytest

from accounts.models import User
from campaigns.games import presets
from campaigns.models import Entry
from rules.refusal import Refusal
from tests.cast import PASSWORD, browser
from tests.thrice.urls import SETTINGS


@pytest.mark.parametrize("preset", presets())
def test_every_page_of_every_game_opens_and_changing_back_finds_the_sheet_whole(mixed, preset):
    table, sheet = mixed, f"characters/{mixed.ilse}/"
    before = table.player.api("GET", sheet).json()
    table.settings(preset=preset)
    for path in ("", "characters/", sheet, f"characters/{table.tomas}/", "characters/new/", "journal/"):
        assert all(person.get(path).status_code == 200 for person in (table.player, table.gm)), path
    assert table.gm.read("screen/") and table.gm.read("settings/")
    assert ("That part of the sheet is kept" in table.player.read(sheet)) == (preset != "custom")
    table.settings(preset="custom")
    assert table.player.api("GET", sheet).json() == before


def test_a_section_that_is_not_used_takes_no_writes_and_no_rolls(table):
    table.settings(preset="grid")
    with pytest.raises(Refusal, match="does not use skills"):
        table.set_rank(table.gm, table.ilse, "Law", 1)
    with pytest.raises(Refusal, match="does not use the life timeline"):
        table.live(table.ilse)
    with pytest.raises(Refusal, match="does not play the 3d6 game"):
        table.roll(table.player, table.ilse)


def test_a_custom_game_needs_a_section(table):
    sent = {"name": "Bare", "preset": "custom", "skills_by": "off", "timeline_by": "off", "grid_by": "off"}
    assert "A sheet needs something on it" in table.gm.post("/", **sent).text


def test_the_settings_page_previews_a_grid_without_saving_it(table):
    page = table.gm.read("settings/", **SETTINGS | {"preset": "grid", "dropped_column": "spiritual"})
    assert "6 attributes." in page and "There is no second wind." in page
    assert table.gm.api("GET", "").json()["systems"] == {"skills": "3d6"}


def test_a_guest_joins_by_name_alone_and_adds_a_password_later(table):
    guest, path = browser(), table.invitation.path
    assert guest.post(path, {"name": "Yusuf"}).status_code == 422
    table.gm.post(f"invitations/{table.invitation.pk}/guests/", guests="yes")
    assert "Add a password" in guest.post(path, {"name": "Yusuf"}, follow=True).text
    assert "already called" in browser().post(path, {"name": "yusuf"}).text
    assert (
        browser().post("/sign-in/", {"name": "Yusuf", "password": User.objects.get(name="Yusuf").password}).status_code
        == 422
    )
    guest.post("/account/", {"which": "password", "password": PASSWORD})
    assert guest.get(f"/c/{table.id}/").status_code == 200
    assert browser().post("/sign-in/", {"name": "Yusuf", "password": PASSWORD}).status_code == 302
    assert guest.post("/account/", {"which": "password", "password": "another few words"}).status_code == 422


def test_a_pause_is_on_every_page_until_the_gm_plays_on_and_nothing_says_who_asked(table):
    asked = [person.api("POST", "pause/", {}).json() for person in (table.player, table.other, table.gm)]
    (stored,) = Entry.objects.filter(kind="pause").values()
    assert {card["id"] for card in asked} == {stored["id"]} and asked[0] == asked[1]
    assert not {table.player.seat.pk, table.player.user.pk, "Noor"} & set(map(str, stored.values()))
    assert table.inbox(table.gm) == [stored["id"]]
    assert "No reason is needed" in table.other.read("characters/")
    table.gm.click("pause/end/")
    assert "No reason is needed" not in table.other.read("characters/") and table.inbox(table.gm) == []
