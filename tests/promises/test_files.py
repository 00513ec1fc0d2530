"""What a release wrote opens whole, and what a program reads in its files is still there."""

import csv
import json
import os

import pytest

from tests.backups import done, within
from tests.promises.surface import RELEASES, ROOT
from tests.server import Demo, Server, new_home

pytestmark = pytest.mark.once
FREE_TONGUE = {"name": "Common Speech", "rank": 2, "granted": []}


def kept(pattern):
    files = [path for release in RELEASES for path in sorted(release.glob(pattern))]
    return pytest.mark.parametrize("path", files, ids=lambda path: f"{path.parent.name}/{path.name}")


def read(path):
    return json.loads(path.read_text(encoding="utf-8"))


def without_the_free_tongue(file):
    """The kept files do not list it among a character's ranks, since everybody has it."""
    if isinstance(file, dict):
        return {key: without_the_free_tongue(value) for key, value in file.items()}
    if isinstance(file, list):
        return [without_the_free_tongue(item) for item in file if item != FREE_TONGUE]
    return file


def preset_of(path):
    return path.stem.partition("-")[2]


@kept("library.*")
def test_a_kept_library_comes_in_and_goes_out_whole(table, path):
    library = read(path.with_suffix(".json"))
    shelved = table.gm.api("POST", "/shelf/", {"name": library["name"]}).json()["id"]
    given = {"text": path.read_text(encoding="utf-8"), "filename": path.name, "apply": True}
    assert table.gm.api("POST", f"/shelf/{shelved}/imports/", given).status_code == 201
    assert within(library, table.gm.api("GET", f"/shelf/{shelved}/file/json/").json()) == library


@kept("character-*.json")
def test_a_kept_character_comes_in_and_goes_out_whole(table, path):
    table.settings(preset=preset_of(path))
    library = {"text": path.with_name("library.json").read_text(encoding="utf-8"), "apply": True}
    assert table.gm.api("POST", "library/imports/", library).status_code == 201
    character = read(path)
    arrival = table.player.api("POST", "arrivals/", character).json()
    answered = table.gm.api("POST", f"arrivals/{arrival['id']}/answer/", {"accepted": True}).json()
    again = table.gm.api("GET", f"characters/{answered['character']}/file/").json()
    assert within(character, without_the_free_tongue(again)) == character


@pytest.fixture(scope="module", params=RELEASES, ids=lambda folder: folder.name)
def restored(request, tmp_path_factory):
    """The release's folder, and a server that holds the games that its files were written from."""
    backup = ROOT / "tests/samples/backups" / read(request.param / "surface.json")["backup"]
    with new_home(tmp_path_factory.mktemp("restored"), os.environ | {"DATABASE_URL": ""}) as environment:
        done(environment, "restore", backup)
        with Server(environment) as server:
            yield request.param, lambda path: Demo(server, read(backup.with_suffix(".json")), preset_of(path))


def test_histories_and_campaigns_are_written_with_all_that_they_had(restored):
    folder, demo_for = restored
    for pattern, address in (("history-*.json", "history/file/json/"), ("campaign-*.json", "file/")):
        for path in folder.glob(pattern):
            before, after = read(path), demo_for(path).call("gm", "GET", address)
            if "exported_at" in before:
                before["exported_at"] = after["exported_at"]
            assert within(before, without_the_free_tongue(after)) == before, path.name


def test_a_spreadsheet_of_the_history_keeps_its_columns_in_their_places(restored):
    folder, demo_for = restored
    for path in folder.glob("history-*.csv"):
        before = list(csv.reader(path.read_text(encoding="utf-8").splitlines()))
        with demo_for(path).api("gm") as api:
            after = csv.reader(api.get("history/file/csv/").text.splitlines())
        assert [row[: len(before[0])] for row in after] == before, path.name
