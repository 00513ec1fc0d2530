import pytest

from characters.sections.hexagram.actions import toss_line
from play.actions.rolls import strike_roll
from rules.dice import loaded
from rules.feats import Feat
from rules.refusal import Refusal
from rules.systems import Section

COINS = {"6": (2, 2, 2), "7": (2, 3, 2), "8": (3, 3, 2), "9": (3, 3, 3)}


def cast(table, character, sums):
    for total in sums:
        toss_line(table.player.seat, character, dice=loaded(*COINS[total]))


@pytest.fixture
def lien(table):
    table.settings(preset="two-sides")
    return table.build(table.player, "Lien", draft=True)


@pytest.fixture
def ilse(table):
    table.settings(preset="two-sides")
    cast(table, table.ilse, "988878")
    return f"characters/{table.ilse}/hexagram/"


def test_a_hexagram_grows_toss_by_toss_in_everyones_log_and_only_then_can_be_played(table, lien):
    cast(table, lien, "988")
    assert "The lower trigram is Thunder" in table.player.read(f"characters/{lien}/")
    assert "all six" in table.player.api("PATCH", f"characters/{lien}/", {"state": "playing"}).json()["detail"]
    cast(table, lien, "878")
    told, *tosses = table.other.results("log/")[:7]
    assert told["text"] == "Lien is hexagram 3, Difficulty at the Beginning, becoming 8, Holding Together."
    assert [(toss["line"], sum(toss["dice"])) for toss in tosses] == [(6, 8), (5, 7), (4, 8), (3, 8), (2, 8), (1, 9)]
    sheet = table.player.api("GET", f"characters/{lien}/hexagram/").json()
    assert sheet["hexagram"] == {
        "number": 3,
        "name": "Difficulty at the Beginning",
        "lower": "Thunder",
        "upper": "Water",
    }
    assert table.player.api("PATCH", f"characters/{lien}/", {"state": "playing"}).status_code == 200


def test_a_toss_stands_until_the_gm_allows_a_recast(table, lien):
    path = f"characters/{lien}/hexagram/"
    first, again, skipped = (table.player.api("POST", f"{path}tosses/", {"line": line}) for line in (1, 1, 3))
    assert (first.status_code, again.status_code, skipped.status_code) == (
        201,
        200,
        400,
    ) and first.json() == again.json()
    assert "allow a recast" in table.player.api("DELETE", f"characters/{lien}/").json()["detail"]
    cast(table, lien, "77777")
    assert "Only the GM" in table.player.api("POST", f"{path}tosses/", {}).json()["detail"]
    table.gm.api("DELETE", path)
    cast(table, lien, "6")
    assert [line["sum"] for line in table.player.api("GET", path).json()["lines"]] == [6]
    assert [entry["kind"] for entry in table.other.results("log/")].count("toss") == 7


def test_tosses_are_private_where_sheets_are_closed(table, lien):
    table.settings(open_sheets=False)
    cast(table, lien, "777888")
    assert "Lien" in table.player.read("log/") and "Lien" not in table.other.read("log/")


def test_an_action_counts_the_coins_that_show_its_side(table, ilse):
    card = table.card(table.other, table.roll(table.player, table.ilse, Feat(Section.HEXAGRAM, "Wait"), (2, 5, 4)))
    assert (card["dice"], card["net"], card["result"], card["outcome"]) == ([2, 3, 2], 1, 3, "success")
    assert card["chance"] == 7 / 8 and "2 tails + 1 = <b>3</b>" in table.other.read("log/")
    assert table.player.api("GET", "/odds/?system=two_sides&value=1").json()["out_of"] == 8
    for wrong in ({}, {"rating": "Law"}, {"rating": "Wait", "target": 3}, {"rating": "Wait", "burn": True}):
        assert table.player.api("POST", "rolls/", {"character": table.ilse, **wrong}).status_code == 400


def test_a_line_turns_once_and_turns_back_if_the_action_is_struck_out(table, ilse):
    body = {"character": table.ilse, "rating": "Endure", "turn": True}
    assert table.gm.api("POST", "rolls/", body | {"visibility": "gm"}).status_code == 400
    roll = table.player.api("POST", "rolls/", body).json()
    assert roll["net"] == 1 and "They have become 8, Holding Together." in table.other.read("log/")
    assert "is not changing" in table.player.api("POST", "rolls/", body).json()["turn"][0]
    strike_roll(table.gm.seat, roll["id"], "Too soon")
    assert table.player.api("GET", ilse).json()["hexagram"]["number"] == 3


def test_a_second_draft_is_no_free_recast(table, ilse, lien):
    with pytest.raises(Refusal, match="ask the GM to toss its first line"):
        toss_line(table.player.seat, lien)
    assert toss_line(table.gm.seat, lien) and toss_line(table.player.seat, lien)


def test_real_coins_are_heads_or_tails(table, ilse, lien):
    body, tosses = {"character": table.ilse, "rating": "Rush"}, f"characters/{lien}/hexagram/tosses/"
    assert table.player.api("POST", tosses, {"dice": [3, 3, 3]}).status_code == 400
    table.settings(real_dice=True)
    assert table.gm.api("POST", tosses, {"dice": [3, 3, 3]}).json()["lines"][0]["sum"] == 9
    assert table.player.api("POST", "rolls/", body | {"dice": [3, 2, 3]}).json()["outcome"] == "cost"
    assert "heads (3) or tails (2)" in table.player.api("POST", "rolls/", body | {"dice": [1, 2, 3]}).json()["detail"]


def test_the_gm_renames_a_side_and_old_rolls_keep_their_words(table, ilse):
    roll = table.roll(table.player, table.ilse, Feat(Section.HEXAGRAM, "Force"))
    assert "Two sides" in table.gm.api("PATCH", "", {"settings": {"yang_1": "wait"}}).json()["yang_1"][0]
    table.settings(yang_1="Smash")
    assert table.ratings(table.ilse)["Smash"] == 1 and table.card(table.player, roll)["rating"] == "Force"


def test_nobody_acts_on_a_hexagram_that_is_being_recast(table, ilse):
    table.gm.api("DELETE", ilse)
    assert "all six" in table.player.api("POST", "rolls/", {"character": table.ilse, "rating": "Rush"}).json()["detail"]
