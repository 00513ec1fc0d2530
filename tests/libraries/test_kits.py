import json
from pathlib import Path

import jsonschema
import pytest

from characters.actions.characters import change_character
from characters.ready_made.building import take_from_stock
from characters.ready_made.stock import stock_for
from characters.sheets import load_sheet
from libraries.access import library_for
from libraries.contents import Contents, contents_for
from libraries.merging import merged
from libraries.starter import KITS, kit_file
from play.starting import start_campaign
from rules.three_d6.changes import Changed

WRITTEN = ("swashbuckling", "investigation", "far_future")
SCHEMA = json.loads((Path(__file__).parents[2] / "static/library.schema.json").read_text(encoding="utf-8"))


@pytest.mark.once
@pytest.mark.parametrize("kit", WRITTEN)
def test_a_kit_is_whole_and_each_of_its_six_characters_enters_play_with_nothing_unspent(table, kit):
    gm = start_campaign(table.gm.user, "New", kit=kit, starting_xp=10)
    contents, library = contents_for(gm), library_for(gm)
    jsonschema.validate(contents.written(), SCHEMA)
    assert merged(Contents(), contents.written()).written() == contents.written()
    assert len(library.on_offer) >= 20 and len(library.moves) == 12 and len(contents.edges) >= 12
    clauses = [
        part for move in library.moves.values() for one in move.clauses.values() for part in (one, *one.branches)
    ]
    changed = {change.name for clause in clauses for change in clause.changes if change.what is Changed.COUNTER}
    assert changed == set(gm.campaign.standard_counters.values_list("name", flat=True))
    stock = stock_for(gm)
    assert len(stock) == 6
    for one in stock:
        sheet = load_sheet(take_from_stock(gm, one.id), library)
        assert (sheet.character.in_play, sheet.xp, sheet.spare_trait_points) == (True, 0, 0)
        change_character(gm, sheet.character.pk, state="away")


def test_a_campaign_starts_from_a_kit_or_empty_by_the_form_and_by_the_api(table):
    made = table.gm.post("/", name="Stars", preset="3d6", library="far_future").url.split("/")[2]
    skills = {skill["name"] for skill in table.gm.results(f"/campaigns/{made}/skills/")}
    assert skills == {skill["name"] for skill in kit_file("far_future")["skills"]}
    empty = table.gm.api("POST", "/campaigns/", {"name": "Bare", "kit": "empty"}).json()["id"]
    assert [table.gm.results(f"/campaigns/{empty}/{kind}/") for kind in ("skills", "moves", "edges")] == [[], [], []]
    draft = table.gm.api("POST", f"/campaigns/{empty}/characters/", {"name": "Una"}).json()["id"]
    assert "The library has no skills yet." in table.gm.read(f"/c/{empty}/characters/{draft}/build/skills/")
    assert set(KITS) == {"starter", "empty", *WRITTEN}
