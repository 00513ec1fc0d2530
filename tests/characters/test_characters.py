import re

import pytest

from characters.actions.characters import change_character, create_character, delete_character
from characters.actions.insanities import add_insanity
from rules.refusal import NotYours, Refusal
from rules.three_d6.requirements import Degree


def seen(person, character):
    return next((c for c in person.results("characters/") if c["id"] == character), None)


def everything(person, character):
    pages = [person.get(path).text for path in ("", "characters/", f"characters/{character}/", "desk/")]
    return "".join(pages) + "".join(
        person.api("GET", path).text for path in ("characters/", f"characters/{character}/", "log/")
    )


def test_the_list_has_the_promised_shape(table):
    ilse, tomas = table.player.results("characters/")
    assert (ilse["name"], ilse["mine"], tomas["mine"]) == ("Ilse", True, False)
    assert {r["name"]: r["value"] for r in tomas["ratings"]} == {
        "Mighty": 0,
        "Willpower": 0,
        "Charisma": 0,
        "Sailing": 2,
    }


def test_notes_and_insanities_reach_only_those_they_are_for(table):
    change_character(table.gm.seat, table.ilse, description="Tall", private_notes="Quince", gm_notes="Medlar")
    add_insanity(table.gm.seat, table.ilse, "Sorrel", Degree.MINOR)
    words = ("Tall", "Quince", "Sorrel", "Medlar")
    known = [
        [word for word in words if word in everything(p, table.ilse)] for p in (table.gm, table.player, table.other)
    ]
    assert known == [list(words), list(words[:3]), ["Tall"]]
    assert table.player.api("PATCH", f"characters/{table.ilse}/", {"name": "X", "gm_notes": ""}).status_code == 403
    assert seen(table.gm, table.ilse)["name"] == "Ilse"


def test_closed_sheets_hide_ratings_and_their_changes_from_other_players(table):
    table.settings(open_sheets=False)
    table.set_rank(table.gm, table.ilse, "History", 0)
    assert seen(table.other, table.ilse)["ratings"] == []
    link = re.compile(r'<a href="[^"]*/history/".*?</a>')  # The page of that name is not the skill.
    assert "History" not in link.sub("", table.other.read("log/") + table.other.read(f"characters/{table.ilse}/"))
    assert "History" in link.sub("", table.player.read("log/"))


def test_a_draft_is_seen_by_its_player_and_the_gm(table):
    wren = create_character(table.player.seat, "Wren").pk
    assert ["Wren" in everything(person, wren) for person in (table.gm, table.player, table.other)] == [
        True,
        True,
        False,
    ]


def test_a_non_player_character_is_hidden_until_shown_with_or_without_its_numbers(table):
    clerk = table.build(table.gm, "The clerk", {"Law": 4}, {"Willpower": 4}, npc=True)
    table.set_rank(table.gm, clerk, "Forensics", 1)
    assert "The clerk" not in everything(table.player, clerk)
    table.gm.click(f"characters/{clerk}/change/", shown="name")
    assert seen(table.player, clerk)["ratings"] == [] and "enters the story" in table.player.read("log/")
    table.gm.click(f"characters/{clerk}/change/", shown="numbers")
    assert {r["name"]: r["value"] for r in seen(table.player, clerk)["ratings"]}["Law"] == 4


def test_handing_a_non_player_character_over_keeps_its_notes_from_the_player(table):
    clerk = table.build(table.gm, "The clerk", npc=True)
    change_character(table.gm.seat, clerk, private_notes="Quince")
    change_character(table.gm.seat, clerk, seat=table.player.seat.pk)
    assert seen(table.player, clerk)["mine"] and "Quince" not in everything(table.player, clerk)
    assert seen(table.gm, clerk)["gm_notes"] == "Quince"


@pytest.mark.parametrize("whose", [{"npc": True}, {"seat": "somebodyelse"}])
def test_a_player_builds_only_for_their_own_seat(table, whose):
    with pytest.raises(NotYours):
        create_character(table.player.seat, "Wren", **whose)


@pytest.mark.parametrize("state", ["away", "retired", "dead"])
def test_a_character_out_of_play_cannot_roll_keeps_their_history_and_can_come_back(table, state):
    table.roll(table.player, table.ilse, note="before")
    change_character(table.gm.seat, table.ilse, state=state)
    with pytest.raises(Refusal, match=f"Ilse is {state}"):
        table.roll(table.player, table.ilse)
    change_character(table.gm.seat, table.ilse, state="playing")
    table.roll(table.player, table.ilse, note="after")
    assert [roll["note"] for roll in table.other.results("rolls/")] == ["after", "before"]


def test_a_player_steps_away_and_only_the_gm_rules_on_death_and_drafts(table):
    table.roll(table.player, table.ilse)
    assert change_character(table.player.seat, table.ilse, state="away").state == "away"
    change_character(table.gm.seat, table.tomas, state="dead")
    for person, character, state in [
        (table.player, table.ilse, "dead"),
        (table.player, table.ilse, "draft"),
        (table.other, table.tomas, "playing"),
    ]:
        with pytest.raises(NotYours):
            change_character(person.seat, character, state=state)


def test_a_draft_can_be_deleted_and_a_character_in_play_cannot(table):
    wren = create_character(table.player.seat, "Wren").pk
    delete_character(table.player.seat, wren)
    assert seen(table.gm, wren) is None
    with pytest.raises(Refusal, match="Retire them instead"):
        delete_character(table.gm.seat, table.ilse)


def test_a_player_goes_back_to_building_until_they_roll_or_the_gm_changes_the_sheet(table):
    assert "Back to building" in table.player.read(f"characters/{table.ilse}/")
    change_character(table.player.seat, table.ilse, state="draft")
    with pytest.raises(Refusal, match="keeps that history"):
        delete_character(table.player.seat, table.ilse)
    change_character(table.player.seat, table.ilse, state="playing")
    table.roll(table.player, table.ilse)
    add_insanity(table.gm.seat, table.tomas, "Bells", Degree.MINOR)
    for person, character in ((table.player, table.ilse), (table.other, table.tomas)):
        with pytest.raises(NotYours):
            change_character(person.seat, character, state="draft")


def test_hiding_a_character_hides_what_changes_with_it(table):
    priest = table.build(table.gm, "The priest", npc=True)
    change_character(table.gm.seat, priest, shown="name")
    change_character(table.gm.seat, priest, name="The cult leader", shown="hidden")
    assert "cult leader" not in everything(table.player, priest)


def test_text_typed_over_an_older_version_does_not_replace_a_newer_one(table):
    def save(person, typed, was, field="private_notes"):
        return person.click(f"characters/{table.ilse}/text/", field=field, typed=typed, was=was)

    assert save(table.gm, "From the laptop", "").json() == {"theirs": None}
    assert save(table.player, "From the phone", "").json() == {"theirs": "From the laptop"}
    assert save(table.gm, "From the laptop, retried", "").json() == {"theirs": None}
    assert seen(table.player, table.ilse)["private_notes"] == "From the laptop, retried"
    save(table.gm, "Medlar", "", "gm_notes")
    assert save(table.player, "Guess", "wrong", "gm_notes").status_code == 403
