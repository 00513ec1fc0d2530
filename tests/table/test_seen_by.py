"""Nothing is seen more widely than the screen said."""

import pytest

from characters.actions.characters import change_character
from characters.actions.languages import grant_language
from libraries.actions.offers import save_language, save_skill
from play.actions.flips import flip_again
from table.desk import SEEN_BY_COOKIE
from tests.cast import panel_fields
from transfer.characters.exports import character_file
from transfer.characters.imports import answer, bring


@pytest.mark.parametrize(
    ("who", "seen_by", "seers"),
    [("player", "everyone", 3), ("player", "roller", 2), ("player", "gm", 2), ("gm", "roller", 2), ("gm", "gm", 1)],
)
def test_a_language_and_its_second_flip_honour_seen_by(table, who, seen_by, seers):
    grant_language(table.gm.seat, table.ilse, table.id_of("The Old Tongue"), 1)
    person = getattr(table, who)
    shown = panel_fields(person, character=table.ilse, pick=table.id_of("The Old Tongue"), visibility=seen_by)
    person.click("roll/", **shown | {"deed": "use", "note": "To the spy"})
    flip_again(table.gm.seat, table.gm.results("flips/")[0]["id"])
    seen = [len(viewer.results("flips/")) for viewer in (table.gm, table.player, table.other)]
    assert seen == [2] * seers + [0] * (3 - seers)
    assert ("To the spy" in table.gm.read("tv/")) == (seers == 3)


def test_seen_by_outlasts_a_visit_to_another_page_and_an_older_address(table):
    table.player.client.cookies[SEEN_BY_COOKIE] = "gm"
    assert (
        panel_fields(table.player)["visibility"]
        == panel_fields(table.player, visibility="everyone")["visibility"]
        == "gm"
    )


def test_the_panel_says_when_a_private_burn_will_show_on_the_sheet(mixed):
    def says(seen_by):
        return "will see it change" in mixed.player.read("", pick="grid:mental_ability", burn="on", visibility=seen_by)

    assert (says("everyone"), says("roller")) == (False, True)
    mixed.settings(open_sheets=False)
    assert not says("roller")


def test_a_non_player_character_arrives_hidden_unless_the_gm_says_otherwise(table):
    file = character_file(table.sheet(table.build(table.gm, "The Spy", {"Law": 3}, npc=True)))
    hidden = answer(table.gm.seat, bring(table.gm.seat, file).pk, True).character
    assert (hidden.is_npc, hidden.shown, table.ratings(hidden.pk)["Law"]) == (True, "hidden", 3)
    assert "The Spy" not in table.player.read("") + table.player.read("characters/")
    assert not answer(table.gm.seat, bring(table.gm.seat, file).pk, True, npc=False).character.is_npc


def test_a_player_character_can_be_hidden_as_a_non_player_character(table):
    assert table.player.api("PATCH", f"characters/{table.ilse}/", {"npc": True}).status_code == 403
    change_character(table.gm.seat, table.ilse, npc=True)
    assert [person.get(f"characters/{table.ilse}/").status_code for person in (table.player, table.gm)] == [404, 200]


def test_a_file_carries_what_came_free_and_lists_what_stays_behind(table):
    save_skill(table.gm.seat, law := table.id_of("Law"), starting=True)
    table.make("Stand Your Ground", (5, 5, 6))
    file = character_file(table.sheet(table.ilse))
    save_skill(table.gm.seat, law, starting=False)
    save_language(table.gm.seat, table.id_of("The Old Tongue"), starting=True)
    arrival = answer(table.gm.seat, bring(table.other.seat, file).pk, True)
    sheet = table.sheet(arrival.character_id)
    assert [sheet.skill_sheet.bought_rank(sheet.library.find(name)) for name in ("Law", "Common Speech")] == [1, 2]
    assert "Stand Your Ground (tokens)" in arrival.notes[-1]
