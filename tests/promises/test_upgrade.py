"""The released code itself plays half an evening, and this code finishes it on the same database."""

import json
import subprocess
import sys

import httpx
import pytest

from tests.backups import within
from tests.promises.surface import ROOT
from tests.server import Demo, Server

pytestmark = pytest.mark.once
RELEASE = "b3f6061"
LISTS = ("characters/", "log/", "handouts/", "journal/", "seats/", "requests/", "periods/")
PAGES = ("", "home/", "journal/", "history/", "story/", "characters/")


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    archive = subprocess.run(["git", "archive", RELEASE], cwd=ROOT, capture_output=True)
    if archive.returncode:
        pytest.skip("needs the project's git history")
    folder = tmp_path_factory.mktemp("released")
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
    return folder


def everything(server, known):
    return {
        (preset, who, path): Demo(server, known, preset).call(who, "GET", path)["results"]
        for preset in known["campaigns"]
        for who in ("gm", "player")
        for path in LISTS
    }


def leave_things_open(server, known):
    coast, grid, village = (Demo(server, known, preset) for preset in ("3d6", "grid", "after-dark"))
    coast.call("gm", "POST", "handouts/", {"title": "Tides", "text": "*High* at [[six]]\n:::secret\nlow at noon"})
    asked = {"characters": [coast.character("player")["id"]], "rating": "Swimming", "note": "the long way"}
    coast.call("gm", "POST", "requests/", asked)

    grid.call("gm", "PATCH", "", {"settings": {"real_dice": True}})
    careful = grid.roll("player", "slowly", rating="Physical Ability", way="careful", dice=[4])

    ids = {resident["name"]: resident["id"] for resident in village.call("gm", "GET", "village/")["residents"]}
    village.call("gm", "POST", "village/vote/close/", {})
    village.call("gm", "POST", "village/steps/", {"step": "nightfall"})
    attack = {"act": "attack", "target": ids["Corin Tallow"]}
    village.call("other_player", "PUT", f"village/residents/{ids['Garrick']}/deed/", attack)
    return careful["id"]


def play_on(server, known, careful):
    coast, grid, village = (Demo(server, known, preset) for preset in ("3d6", "grid", "after-dark"))
    (request,) = (entry for entry in coast.call("player", "GET", "inbox/")["results"] if "long way" in str(entry))
    assert coast.call("player", "POST", f"requests/{request['id']}/roll/", {})["note"] == "the long way"

    assert grid.call("player", "POST", f"rolls/{careful}/decision/", {"go_on": True, "dice": [5]})["dice"] == [4, 5]

    closed = village.call("gm", "POST", "village/steps/", {"step": "close"})
    assert closed["preview"]["dawn"]["hurt"] == ["Corin Tallow"]
    assert village.call("gm", "POST", "village/steps/", {"step": "dawn"})["phase"] == "day"


@pytest.mark.parametrize("where", ["laptop", "club"])
def test_a_request_a_careful_roll_and_a_night_left_open_are_finished_after_an_upgrade(released, where, request):
    environment = request.getfixturevalue(where)
    old = environment | {"PYTHONPATH": str(released)}
    with Server(old, program=(sys.executable, "-P", "-m", "thrice"), first_start=True) as server:
        make_demo = [sys.executable, "-m", "tests.demo_maker"]
        known = json.loads(subprocess.check_output(make_demo, input=b"\n", env=old, cwd=released))
        with Demo(server, known).api("gm") as api:
            assert api.get("pages/").status_code == 404  # So it is the released code that answers.
        careful = leave_things_open(server, known)
        before = everything(server, known)

    with Server(environment) as server:
        assert within(before, everything(server, known)) == before
        for who in ("gm", "player"):
            with httpx.Client(cookies={"thrice_session": known["sessions"][who]}, trust_env=False) as browser:
                for campaign in known["campaigns"].values():
                    for page in PAGES:
                        assert browser.get(f"{server.url}/c/{campaign}/{page}", timeout=30).status_code == 200
        play_on(server, known, careful)
