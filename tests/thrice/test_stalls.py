"""One table never stalls another. How long each waits is for `benchmarks.stalls`; these show why it is short."""

import asyncio
import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path

import psycopg
import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from libraries.access import library_for
from libraries.actions.changing import LibraryChange
from libraries.actions.offers import save_skill
from tests.server import Server
from tests.thrice.urls import EXPECTED, ROUTES
from thrice import shares
from web.transactions import again_if_overtaken


@contextmanager
def lock_held(environment, campaign_id):
    if url := environment.get("DATABASE_URL"):
        with psycopg.connect(url) as database:
            database.execute("SELECT 1 FROM campaigns_campaign WHERE id = %s FOR UPDATE", [campaign_id])
            yield
    else:
        with closing(sqlite3.connect(Path(environment["THRICE_DATA_DIR"], "thrice.sqlite3"))) as database:
            database.execute("BEGIN IMMEDIATE")
            yield


def test_a_wait_for_the_lock_ends_in_a_503_and_reading_goes_on_meanwhile(home):
    with Server(home | {"THRICE_LOCK_SECONDS": "1"}) as server, ThreadPoolExecutor(12) as pool:
        demo = server.demo("one-shot")

        def say(who):
            with demo.api(who) as api:
                return api.post("messages/", json={"text": "Aye"})

        with lock_held(home, demo.id), demo.api("outsider") as api:
            waiting = [pool.submit(say, who) for who in ("gm", "player", "other_player") * 4]
            assert api.get(f"{server.url}/healthz").status_code == 200
            assert not all(answer.done() for answer in waiting)
            answers = {(answer.result().status_code, answer.result().json()["detail"]) for answer in waiting}
        assert answers == {(503, "The server is too busy, so that was not done. Try again in a moment.")}
        assert say("gm").status_code == 201 and "Traceback" not in server.printed


def test_every_url_that_has_a_share_of_its_own_exists():
    read = {key.split()[0] for key in EXPECTED if key.endswith("GET")}
    written = {key.split()[0] for key in EXPECTED if not key.endswith("GET")}
    assert read >= shares.FILES_READ and written >= shares.FILES_WRITTEN | shares.PASSWORDS_HASHED
    assert shares.FOR_FILES + shares.FOR_PASSWORDS + shares.FOR_WRITES < shares.THREADS


def request(name, method, person, campaign="a"):
    path = reverse(name, kwargs=dict.fromkeys(ROUTES[name], campaign))
    return {"path": path, "method": method, "headers": [(b"cookie", f"thrice_session={person}".encode())]}


def admitted(requests):
    """Which of them get a thread, if none ever finishes."""

    async def run():
        places, inside = shares.Places(), []

        async def enter(scope):
            async with places.taken(shares.shares_for(scope), None):
                inside.append(scope)
                await asyncio.Future()

        waiting = [asyncio.create_task(enter(scope)) for scope in requests]
        await asyncio.wait(waiting, timeout=0.01)
        return inside

    with ThreadPoolExecutor(1) as pool:  # This thread may have the browser's loop.
        return pool.submit(asyncio.run, run()).result()


@pytest.mark.parametrize(
    "crowd",
    [
        [request("sign-in", "POST", person) for person in range(20)],
        [request("library-files", "POST", person, f"c{person}") for person in range(20)],
        [request("api:campaign-file", "GET", person, f"c{person}") for person in range(20)],
        [request("api:skills", "POST", person, f"c{person}") for person in range(20)],
        [request("roll", "POST", person) for person in range(20)],
        [request("screen", "GET", "one", f"c{number}") for number in range(20)],
    ],
    ids=["signing in", "uploads", "downloads", "libraries", "one table", "one person"],
)
def test_no_crowd_takes_the_threads_that_a_roll_at_another_table_needs(crowd):
    roll = request("roll", "POST", "another", "elsewhere")
    inside = admitted([*crowd, roll])
    assert roll in inside and len(inside) <= shares.THREADS / 2


@pytest.mark.parametrize("section", ["skills", "roles", "subjects"])
def test_an_import_makes_the_same_few_statements_under_the_lock_however_large_it_is(table, section):
    def statements_under_the_lock(names):
        locked, depth = [], len(connection.atomic_blocks)

        def note(execute, sql, *rest):
            if len(connection.atomic_blocks) > depth:
                locked.append(sql)
            return execute(sql, *rest)

        with connection.execute_wrapper(note):
            given = {"text": json.dumps({section: names}), "apply": True}
            assert table.gm.api("POST", "library/imports/", given).status_code == 201
        return locked

    statements_under_the_lock(["First"])
    few, many = statements_under_the_lock(["One"]), statements_under_the_lock([f"N{n}" for n in range(1200)])
    assert len(few) == len(many) and not any(sql.startswith('SELECT "libraries_') for sql in many)


def test_a_long_character_file_makes_no_more_statements_than_a_short_one(mixed):
    def statements_for(count):
        period = {
            "story": "",
            "kind": "skill",
            "supernatural": False,
            "promotes": None,
            "core_name": "",
            "core_kind": "",
        }
        grant = {"kind": "divine", "core": True, "supernatural": False}
        names = [f"Name {number}" for number in range(count)]
        character = {
            "thrice_character": 1,
            "name": "Wren",
            "belongings": [{"kind": "counter", "name": name} for name in names],
            "skills": {"insanities": [{"name": name, "degree": "minor"} for name in names]},
            "timeline": {
                "periods": [period | {"number": number, "name": name} for number, name in enumerate(names, 1)],
                "grants": [grant | {"name": name} for name in names],
            },
        }
        arrival = mixed.player.api("POST", "arrivals/", character).json()["id"]
        with CaptureQueriesContext(connection) as queries:
            answer = mixed.gm.api("POST", f"arrivals/{arrival}/answer/", {"accepted": True}).json()
        statements = len(queries)
        stored = mixed.gm.api("GET", f"characters/{answer['character']}/file/").json()
        assert [belonging["name"] for belonging in stored["belongings"]] == names
        assert [grant["name"] for grant in stored["timeline"]["grants"]] == names
        return statements

    statements_for(1)
    assert statements_for(40) == statements_for(2)


@pytest.mark.parametrize(
    ("path", "fields"), [("arrivals/", {"thrice_character": 1, "name": "Wren"}), ("characters/", {"name": "Wren"})]
)
def test_storage_is_measured_before_the_lock_is_taken(table, path, fields):
    depth, depths = len(connection.atomic_blocks), set()

    def note(execute, sql, *rest):
        if "LENGTH(" in sql:
            depths.add(len(connection.atomic_blocks))
        return execute(sql, *rest)

    with connection.execute_wrapper(note):
        assert table.player.api("POST", path, fields).status_code == 201
    assert depths == {depth}


def test_a_change_to_a_library_that_another_overtakes_is_worked_out_again(table):
    seen = []

    @again_if_overtaken
    def slow_change():
        change = LibraryChange(table.gm.seat, adds=True)
        seen.append(library_for(change.gm).find("Knots") is not None)
        if len(seen) == 1:
            save_skill(table.gm.seat, None, name="Knots")
        with change.writing():
            pass

    slow_change()
    assert seen == [False, True]


def test_skills_that_are_added_at_once_all_arrive_and_a_name_is_taken_once(server):
    demo = server.demo("3d6")

    def add(name):
        with demo.api("gm") as api:
            return api.post("skills/", json={"name": name}).status_code

    with ThreadPoolExecutor(8) as pool:
        assert sorted(pool.map(add, ["Same"] * 4 + ["A", "B", "C", "D"])) == [201] * 5 + [400] * 3
