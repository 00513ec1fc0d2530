import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from characters.actions.belongings import add_belonging
from characters.actions.characters import change_character
from characters.actions.insanities import add_insanity
from characters.actions.languages import grant_language
from characters.actions.skills import award_xp, set_move
from characters.sections.basic_edges.actions import set_edges
from characters.sections.hexagram.actions import toss_line
from characters.sections.timeline.actions import grant_edge
from characters.sections.villager.actions import change_villager
from rules.three_d6.requirements import Degree
from tests.cast import refused_fields


def file_of(table, character):
    return table.gm.api("GET", f"characters/{character}/file/").json()


def accept(table, file):
    brought = table.other.api("POST", "arrivals/", file).json()
    return table.gm.api("POST", f"arrivals/{brought['id']}/answer/", {"accepted": True}).json()


def everything(table):
    gm, ilse = table.gm.seat, table.ilse
    table.settings(preset="custom")
    table.live(ilse)
    table.allocate(ilse)
    grant_edge(gm, ilse, "The Sea", "divine")
    award_xp(gm, [ilse], 5)
    set_move(gm, ilse, table.move_id("A Friend in Every Port"), True)
    grant_language(gm, ilse, table.id_of("The Old Tongue"), 1)
    add_insanity(gm, ilse, "Bells", Degree.MAJOR)
    add_belonging(gm, ilse, "counter", "Marks", 7)
    change_character(gm, ilse, description="Tall", private_notes="Afraid", gm_notes="Doomed")


SHEETS = {
    "custom": everything,
    "one-shot": lambda table: set_edges(table.gm.seat, table.ilse, [{"name": "Sees", "supernatural": True}]),
    "two-sides": lambda table: [toss_line(table.gm.seat, table.ilse) for _ in range(6)],
    "after-dark": lambda table: change_villager(table.gm.seat, table.ilse, 3, "Mayor"),
}


@pytest.mark.parametrize("preset", SHEETS)
def test_a_character_of_any_system_arrives_as_it_left_and_prints(table, preset):
    table.settings(preset=preset)
    SHEETS[preset](table)
    file, ratings = file_of(table, table.ilse), table.ratings(table.ilse)
    page = table.player.read(f"characters/{table.ilse}/print/")
    assert all(name in page for name in ratings) and "Doomed" not in page + json.dumps(file)
    change_character(table.gm.seat, table.ilse, state="retired")
    arrived = accept(table, file)["character"]
    assert file.pop("left_behind", None) == (
        None if preset == "custom" else ["skills, which its campaign had set aside"]
    )
    assert (file_of(table, arrived), table.ratings(arrived)) == (file, ratings)
    assert table.other.api("GET", f"characters/{arrived}/").json().items() >= {"mine": True, "state": "playing"}.items()


def test_nothing_is_made_until_the_gm_accepts_and_they_answer_once(table):
    file = SimpleUploadedFile("ilse.json", json.dumps(file_of(table, table.ilse)).encode("utf-16"))
    page = table.other.post("arrivals/new/", file=file).url
    (entry,) = table.inbox(table.gm)
    assert "It fits this campaign" in table.other.read(page) and len(table.gm.results("characters/")) == 2
    assert (table.player.get(page).status_code, table.other.post(page, accepted="yes").status_code) == (404, 403)
    table.gm.post(page, accepted="no")
    assert table.gm.api("POST", f"arrivals/{entry}/answer/", {"accepted": True}).status_code == 409
    assert len(table.gm.results("characters/")) == 2 and table.inbox(table.gm) == []


def test_what_does_not_fit_is_told_to_the_gm_and_keeps_it_a_draft(table):
    ranks = [{"name": "Cookng", "rank": 1}, {"name": "Xenopsychology", "rank": 4}]
    skills = {"xp": 6, "ranks": ranks, "traits": [{"name": "Mighty", "chosen": 2}]}
    arrived = accept(table, {"thrice_character": 1, "name": "Wren", "skills": skills, "grid": {}})
    assert arrived["notes"] == [
        "Cookng is left out. This campaign’s library has no such skill.",
        "Xenopsychology does not meet all its requirements here, and is partly or wholly dormant until it does.",
        "At this campaign’s prices it has 7 XP more than a new character.",
        "This campaign does not use the Grid, so that is left out.",
        "It arrives as a draft, for its player to finish.",
        "Traits add up to at most +1. Lower them by 1.",
    ]
    assert table.sheet(arrived["character"]).character.is_draft


@pytest.mark.parametrize(
    "raw", [b"{", b"[]", b'{"thrice_library": 1}', b'{"thrice_character": 2, "name": "X"}', b"[" * 9999], ids=range(5)
)
def test_a_file_that_is_no_characters_is_refused_beside_the_field(table, raw):
    refused = table.player.post("arrivals/new/", file=SimpleUploadedFile("it.json", raw))
    assert refused.status_code == 422 and refused_fields(refused) == ["file"]


def test_a_retired_trait_and_a_second_of_the_same_name_are_noted_and_an_unstorable_key_is_refused(table):
    table.gm.api("POST", "library/imports/", {"text": "traits: [{name: Luck, retired: true}]", "apply": True})
    file = {"thrice_character": 1, "name": "Ilse", "skills": {"traits": [{"name": "Luck", "chosen": 1}]}}
    second, retired = table.player.api("POST", "arrivals/", file).json()["notes"][:2]
    assert "would be a second" in second and retired == "Luck is left out. It is retired here."
    assert table.player.api("POST", "arrivals/", file | {"grid": {"scores": {"a\0": 1}}}).status_code == 400
