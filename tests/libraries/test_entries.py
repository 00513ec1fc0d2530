"""Insanities, effects on paths, random tables, trees, retiring many, and editing on the shelf."""

import pytest
from bs4 import BeautifulSoup

from characters.actions.insanities import add_insanity, change_insanity, cure_insanity
from characters.actions.skills import award_xp, set_trait
from libraries.actions.entries import save_entry
from libraries.actions.offers import save_skill
from libraries.actions.shelf import contents_of, shelve
from libraries.contents import Contents
from libraries.graphs import Node, laid_out
from libraries.kinds import KINDS
from libraries.merging import merged
from libraries.starter import first_contents, kit_file
from rules.refusal import Refusal
from rules.three_d6.requirements import Degree
from tests.cast import SAMPLE, form_at, refused_fields

BELLS = {"minor": "You hear them.", "major": {"text": "You answer.", "effect": {"name": "Distracted", "modifier": -1}}}


def modifiers(table, rating="Cooking"):
    card = table.card(table.other, table.roll(table.player, table.ilse, rating))
    return {part["source"]: part["value"] for part in card["modifiers"]}


def test_a_listed_insanity_does_what_its_degree_says_for_as_long_as_it_is_held(table):
    save_entry(table.gm.seat, "insanities", None, name="Hears bells", **BELLS)
    bells = add_insanity(table.gm.seat, table.ilse, "hears Bells", Degree.MINOR).pk
    assert "You hear them." in table.player.read(f"characters/{table.ilse}/") and "Distracted" not in modifiers(table)
    change_insanity(table.gm.seat, table.ilse, bells, degree=Degree.RULING)
    assert modifiers(table)["Distracted"] == -1 and "bells" not in table.other.read("").lower()
    cure_insanity(table.gm.seat, table.ilse, bells)
    assert "Distracted" not in modifiers(table)


def test_an_insanity_is_picked_from_the_list_or_typed(table):
    save_entry(table.gm.seat, "insanities", None, name="Hears bells", **BELLS)
    for name in ("", "Counts stairs"):
        table.gm.click(f"characters/{table.ilse}/insanities/", listed="Hears bells", name=name, degree="minor")
    assert [one.name for one in table.sheet(table.ilse).skill_sheet.insanities] == ["Hears bells", "Counts stairs"]


def test_the_effect_of_a_path_holds_while_that_path_carries_the_rank(table):
    wild = {"insanity": "minor", "effect": {"name": "Wild", "modifier": -1, "only": {"skill": "Cooking"}}}
    save_skill(table.gm.seat, table.id_of("Cooking"), requires={2: {"any": [{"trait": "Willpower"}, wild]}})
    add_insanity(table.gm.seat, table.ilse, "Bells", Degree.MINOR)
    assert modifiers(table)["Wild"] == -1 and "Wild" not in modifiers(table, "History")
    set_trait(table.gm.seat, table.ilse, table.id_of("Willpower"), 1)
    assert "Wild" not in modifiers(table)
    address = f"library/skills/{table.id_of('Cooking')}/"
    table.gm.post(address, **form_at(table.gm, address))
    assert table.gm.api("GET", f"skills/{table.id_of('Cooking')}/").json()["requires"]["2"]["any"][1] == wild


def test_an_effect_that_stands_has_no_span_and_needs_a_name(table):
    with pytest.raises(Refusal, match="lasts as long as what brings it"):
        save_entry(table.gm.seat, "insanities", None, name="A", minor={"effect": {"name": "B", "for": "scene"}})
    refused = table.gm.post("library/insanities/new/", name="A", major="Kept.", **{"major-effect.modifier": -1})
    assert refused_fields(refused) == ["major"] and "Kept." in refused.text


def test_the_gm_rolls_a_table_from_their_notes_and_players_know_nothing_of_it(table):
    table.gm.post("library/tables/new/", name="Inns", rows="The Eel\r\n\r\n <b>The Oar ")
    (inns,) = table.gm.results("tables/")
    assert inns["rows"] == ["The Eel", "<b>The Oar"] and "Roll on Inns" in table.gm.read("screen/plan/")
    rolled = {table.gm.click(f"library/tables/{inns['id']}/roll/").text.strip() for _ in range(25)}
    assert rolled == {"The Eel", "&lt;b&gt;The Oar"} and table.last_news().startswith("Inns: ")
    assert "Inns" not in table.player.read("") + table.player.read("library/search/")
    assert refused_fields(table.gm.post("library/tables/new/", name="None", rows=" ")) == ["rows"]


def test_a_tree_has_what_a_skill_needs_and_opens_drawn_and_in_words(table):
    nodes = {node["name"]: node for node in table.player.results(f"library/entries/{table.id_of('Telekinesis')}/tree/")}
    assert nodes["Telekinesis 2"]["after"] == {
        nodes["A Minor insanity"]["key"]: True,
        nodes["Willpower +1"]["key"]: True,
        nodes["Telekinesis 1"]["key"]: False,
    }
    page = BeautifulSoup(table.player.read(f"library/tree/{table.id_of('Riding')}/"), "html.parser")
    assert "Tame a Monster" in page.select_one(".graph").text
    assert "Riding 4 leads to Tame a Monster." in " ".join(page.select_one("#in-words").text.split())


def test_a_line_that_skips_a_row_passes_through_it():
    rows = laid_out([Node("a", "", {}), Node("b", "", {"a": False}), Node("c", "", {"a": True, "b": False})]).rows
    assert [[(cell.key, bool(cell.node)) for cell in row.cells] for row in rows] == [
        [("a", True)],
        [("b", True), ("a", False)],
        [("c", True)],
    ]
    assert [(line.start, line.end, line.is_dashed) for line in rows[2].lines] == [(93.5, 50, True), (43.5, 50, False)]


def test_many_entries_of_any_kinds_are_retired_and_brought_back_at_once(table):
    award_xp(table.gm.seat, [table.ilse], 1)
    everything = table.gm.results("library/entries/")
    for retired in (True, False):
        table.gm.post("library/retire/", entries=[one["id"] for one in everything], retired="yes" if retired else "no")
        assert {one["retired"] for one in table.gm.results("library/entries/")} == {retired}
        assert table.ratings(table.ilse)["Cooking"] == 2
    assert table.gm.results("library/entries/") == everything


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.section)
def test_a_shelved_library_has_the_same_editors(table, kind):
    lore = {"subjects": [{"name": "Tides"}], "archives": SAMPLE["archives"]}
    shelved = shelve(table.gm.user, merged(first_contents(kit_file("investigation")), lore), "Mine")
    before = contents_of(shelved, to_show=True)
    entry = next(iter(before.of(kind).values()))
    address = f"/shelf/{shelved.pk}/edit/{kind.section}/{entry.id}/"
    assert address in table.gm.read(f"/shelf/{shelved.pk}/", section=kind.section)
    for name, renamed in ((entry.name, False), ("Renamed", True)):
        fields = form_at(table.gm, address) | {"m.name" if kind.section == "moves" else "name": name}
        assert table.gm.post(address, **fields).url == f"/shelf/{shelved.pk}/?section={kind.section}"
        shelved.refresh_from_db()
        after = contents_of(shelved)
        assert (after.written() != before.written()) == renamed
    assert name in [one.name for one in after.of(kind).values()] and len(after.of(kind)) == len(before.of(kind))


def test_entries_are_added_to_the_shelf_and_retired_there_and_one_tongue_stays_common(table):
    shelved = shelve(table.gm.user, merged(Contents(), {"languages": ["Old"], "common_tongue": "Old"}), "Mine")
    new = f"/shelf/{shelved.pk}/new/languages/"
    table.gm.post(new, name="New", kind="language", starting="on")
    assert refused_fields(table.gm.post(new, name="old", kind="language")) == ["name"]
    old = contents_of(shelved, to_show=True).offers.skill("Old").id
    table.gm.post(f"/shelf/{shelved.pk}/retire/", entries=[old], retired="yes")
    shelved.refresh_from_db()
    assert shelved.file["common_tongue"] == "New" and shelved.file["languages"][0] == {"name": "Old", "retired": True}
