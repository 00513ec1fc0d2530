"""Run by `test_a_new_game.py`, in a process that has the toy among its games."""

import pytest

from characters.actions.characters import create_character


@pytest.fixture
def wren(table):
    assert "The toy" in table.gm.read("settings/")
    table.settings(preset="toy", real_dice=True)
    wren = create_character(table.player.seat, "Wren").pk
    assert "Be very lucky" in table.player.read(f"characters/{wren}/")
    assert "Choose your Luck" in table.player.click(f"characters/{wren}/ready/").text
    table.player.click(f"characters/{wren}/luck/", points=3)
    table.player.click(f"characters/{wren}/ready/")
    return wren


def test_it_is_rolled_on_the_page_and_listed_and_exported_with_the_history(table, wren):
    assert "Roll d6 + 3 against 7" in table.player.read("", character=wren)
    table.player.click("roll/", character=wren, pick="luck:luck", die0=4)
    (roll,) = table.other.results("rolls/")
    assert (roll["system"], roll["section"], roll["result"], roll["outcome"]) == ("lucky_die", "luck", 7, "success")
    assert all("Trust to Luck" in table.other.read(page) for page in ("", "history/", "tv/"))
    assert "Trust to Luck" in table.gm.get("history/file/csv/").getvalue().decode()
    assert table.gm.api("POST", f"rolls/{roll['id']}/strike/", {"reason": "Cocked"}).json()["struck"]


def test_the_gm_asks_for_it_and_it_is_rolled_by_the_api(table, wren):
    assert "Whichever charm applies" in table.gm.read("screen/")
    (request,) = table.gm.api("POST", "requests/", {"characters": [wren], "section": "luck"}).json()["results"]
    assert request["title"] == "Whichever charm applies" and "Pick the charm" in table.player.read("")
    roll = table.player.api("POST", f"requests/{request['id']}/roll/", {"dice": [3]}).json()
    assert (roll["result"], roll["outcome"]) == (6, "failure")


def test_its_characters_are_listed_printed_exported_and_brought_in(table, wren):
    assert "Luck" in table.gm.read("characters/") and "Charms" in table.player.read(f"characters/{wren}/print/")
    file = table.player.api("GET", f"characters/{wren}/file/").json()
    assert file["luck"] == 3
    arrival = table.other.api("POST", "arrivals/", file | {"luck": 1, "belongings": []}).json()
    brought = table.gm.api("POST", f"arrivals/{arrival['id']}/answer/", {"accepted": True}).json()["character"]
    assert table.ratings(brought)["Luck"] == 1


def test_it_has_ready_made_characters(table, wren):
    assert "Fairly lucky" in table.gm.read("characters/ready-made/")
