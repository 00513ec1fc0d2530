import json
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.cast import value_of
from tests.server import thrice

SAMPLES = Path(__file__).parents[1] / "samples"
LIBRARY = (SAMPLES / "library.yaml").read_text(encoding="utf-8")


def bring(table, text, path="library/imports/", **rest):
    return table.gm.api("POST", path, {"text": text, **rest})


def exported(table, path="library/"):
    written = table.gm.api("GET", f"{path}file/json/").json()
    return {
        key: sorted(map(json.dumps, entries)) if isinstance(entries, list) else entries
        for key, entries in written.items()
        if key != "name"
    }


def test_a_preview_says_what_is_added_and_changed_and_whose_sheet_and_stores_nothing(table):
    before = exported(table)
    preview = bring(table, "skills:\n- Knots\n- Law\n- {name: cooking, requires: {2: {skill: Knots}}}").json()
    assert [(entry["kind"], entry["name"]) for entry in preview["added"]] == [("skill", "Knots")]
    assert [sorted(entry["changes"]) for entry in preview["changed"]] == [["name", "requires"]]
    assert preview["sheets"] == [{"name": "Ilse", "lines": ["cooking goes from +2 to +1."]}]
    assert exported(table) == before


def test_an_import_is_all_or_nothing_and_a_second_changes_nothing(table):
    before = exported(table)
    refused = bring(table, LIBRARY + "edges: [{name: Sea Legs, kind: knack}]\n", apply=True)
    assert refused.status_code == 400 and "Line 113: Sea Legs" in refused.json()["detail"] and exported(table) == before
    assert bring(table, LIBRARY, apply=True).status_code == 201
    assert table.ratings(table.ilse).items() >= {"Cooking": 2, "Swimming": 1, "Pearl Diving": 1}.items()
    again = bring(table, LIBRARY).json()
    assert again["added"] == again["changed"] == []


def test_a_list_changes_only_the_cells_that_it_fills(table):
    before = table.gm.api("GET", f"skills/{table.id_of('Abyssal Lore')}/").json()
    bring(table, "Abyssal Lore: What lies beneath", apply=True)
    assert table.gm.api("GET", f"skills/{before['id']}/").json() == before | {"description": "What lies beneath"}


def test_an_upload_is_previewed_on_a_page_and_not_imported_if_the_library_has_changed_since(table):
    refused = table.gm.post("library/files/", pasted="name,minor of\nKnots,Saling")
    assert refused.status_code == 422 and "Did you mean Sailing?" in refused.text and "Knots,Saling" in refused.text
    preview = table.gm.post(
        "library/files/", file=SimpleUploadedFile("s.csv", (SAMPLES / "skills.csv").read_bytes())
    ).url
    stale = value_of(table.gm.get(preview), "digest")
    bring(table, "Medicine: Leeches", apply=True)
    assert table.other.get(preview).status_code == 404
    again = table.gm.post(preview, digest=stale)
    assert again.status_code == 422 and "Leeches" in again.text and "Old Lagoon" not in table.player.read("library/")
    table.gm.post(preview, digest=value_of(again, "digest"))
    assert "Old Lagoon" in table.player.read("library/")


def test_a_library_goes_to_the_shelf_and_into_another_campaign_unchanged(table):
    bring(table, LIBRARY, apply=True)
    shelved = table.gm.api("POST", "library/shelve/", {}).json()["id"]
    started = table.gm.api("POST", "/campaigns/", {"name": "Again", "library": shelved}).json()["id"]
    assert exported(table) == exported(table, f"/shelf/{shelved}/") == exported(table, f"/campaigns/{started}/library/")
    assert "library" in table.player.api("POST", "/campaigns/", {"name": "Mine", "library": shelved}).json()


def test_the_shelf_takes_files_makes_copies_and_merges_into_a_campaign(table):
    shelved = table.gm.api("POST", "/shelf/", {"name": "Boats"}).json()["id"]
    bring(table, "Knots\nRowing", f"/shelf/{shelved}/imports/", apply=True)
    copy = table.gm.api("POST", "/shelf/", {"copy_of": shelved}).json()
    assert (copy["name"], copy["summary"]) == ("Boats (copy)", "2 skills")
    table.gm.api("POST", "library/imports/", {"shelved": copy["id"], "apply": True})
    table.gm.api("DELETE", f"/shelf/{copy['id']}/")
    assert table.id_of("Rowing") and [library["name"] for library in table.gm.results("/shelf/")] == ["Boats"]
    started = table.gm.api("POST", "/campaigns/", {"name": "Wick", "library": shelved}).json()["id"]
    assert [len(table.gm.results(f"/campaigns/{started}/{kind}/")) for kind in ("skills", "roles")] == [2, 17]


def test_a_search_says_what_an_entry_needs_and_opens_and_shows_players_no_lore(table):
    bring(table, LIBRARY, apply=True)
    horse, pegasus = table.player.results("library/entries/?q=ride+HORSE&section=skills")
    assert {opened["name"] for opened in horse["opens"]} == {"Ride Pegasus", "Handle a Flying Mount"}
    assert pegasus["needs"] == ["Rank 1 needs Ride Horse 1 and Charisma +1."]
    assert [
        ["Customs" in person.read("library/search/", q=q) for q in ("plague", "history")]
        for person in (table.gm, table.player)
    ] == [[True] * 2, [False] * 2]


def test_any_kind_of_entry_can_be_duplicated(table):
    bring(table, LIBRARY, apply=True)
    for section, entry in {entry["section"]: entry for entry in table.gm.results("library/entries/")}.items():
        editor = table.gm.post(f"library/duplicate/{entry['id']}/").url
        assert f"{entry['name']} (copy)" in table.gm.read(editor), section


@pytest.mark.once
def test_two_thousand_skills_go_in_by_the_batch_and_the_builder_offers_only_some(table):
    skills = [{"name": f"Lore {n}", "requires": {"2": {"skill": f"Lore {n - 1}"}} if n else {}} for n in range(2000)]
    with CaptureQueriesContext(connection) as queries:
        assert len(bring(table, json.dumps({"skills": skills}), apply=True).json()["added"]) == 2000
    assert len(queries) < 80
    draft = f"characters/{table.build(table.player, 'Wren', draft=True)}/build/skills/"
    assert "Lore 1999" not in table.player.read(draft) and "Lore 1999" in table.player.read(draft, search="1999")


@pytest.mark.once
def test_the_command_prints_a_library_or_its_faults_and_stores_nothing(home, tmp_path):
    printed = json.loads(thrice(home, "library", "check", str(SAMPLES / "library.yaml"), "--json").stdout)
    assert (printed["name"], printed["skills"][-1]["grants"]) == ("The Drowned Coast", {"4": ["Speak the Deep Name"]})
    (tmp_path / "twice.csv").write_text("name\nLaw\nlaw\n")
    refused = thrice(home, "library", "check", str(tmp_path / "twice.csv"), "--json")
    assert refused.returncode == 1 and json.loads(refused.stdout)["faults"][0]["line"] == 3
    assert not list(tmp_path.glob("**/*.sqlite3"))


def test_a_list_row_leaves_a_retired_trait_retired(table):
    assert bring(table, "traits: [{name: Luck, retired: true}]", apply=True).status_code == 201
    changed = bring(table, "name,kind,description\nLuck,trait,Fortune").json()["changed"]
    assert [sorted(entry["changes"]) for entry in changed] == [["description"]]


def test_a_list_of_skills_for_a_game_without_skills_says_so(table):
    assert bring(table, "Knots").json()["notes"] == []
    table.settings(preset="one-shot")
    assert "does not use skills" in bring(table, "Knots").json()["notes"][0]


@pytest.mark.parametrize("section", ["subjects", "archives"])
def test_a_copy_of_lore_passes_over_a_name_that_differs_only_by_its_article(table, section):
    bring(table, f"{section}: [The Bar, Bar (copy)]", apply=True)
    (bar,) = (entry for entry in table.gm.results("library/entries/?q=bar") if entry["name"] == "The Bar")
    assert table.gm.api("POST", f"library/entries/{bar['id']}/copies/", {}).status_code == 201
    assert "The Bar (copy 2)" in [entry["name"] for entry in table.gm.results("library/entries/?q=bar")]
