"""By the real commands. Each `tests/samples/backups/NAME.zip` was made by a release, and stays as it is for good."""

import json
import os
import pty
import shutil
import sqlite3
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path
from zipfile import ZipFile

import httpx
import pytest

from tests.backups import KEPT, done, rows, unpacked, within
from tests.server import PROGRAM, Demo, Server, thrice, wait_for

pytestmark = pytest.mark.once


@pytest.mark.parametrize("backup", KEPT, ids=lambda path: path.stem)
def test_a_kept_backup_opens_whole_and_goes_to_postgresql_and_back_unchanged(backup, laptop, club, tmp_path):
    known = json.loads(backup.with_suffix(".json").read_text(encoding="utf-8"))
    assert "Restored 7 campaigns and 4 accounts" in done(laptop, "restore", backup)
    first = Path(laptop["THRICE_DATA_DIR"], "thrice.sqlite3")
    done(club, "restore", first)
    done(club, "backup", tmp_path / "club.zip")
    assert rows(unpacked(tmp_path / "club.zip", tmp_path)) == rows(first)
    with Server(club) as server:
        for preset, answers in known["answers"].items():
            demo = Demo(server, known, preset)
            for path, answer in answers.items():
                assert within(answer, demo.call("gm", "GET", path)["results"]) == answer
            cookies = {"thrice_session": known["sessions"]["player"]}
            assert httpx.get(f"{server.url}/c/{demo.id}/", cookies=cookies, trust_env=False).status_code == 200
        assert Demo(server, known).roll("player", "years later")["dice"]


@pytest.mark.parametrize("where", ["laptop", "club"])
def test_a_backup_during_play_is_of_one_moment_and_can_replace_the_games_after_saving_them(where, request, tmp_path):
    environment, enough = request.getfixturevalue(where) | {"THRICE_POSTS_A_MINUTE": "0"}, threading.Event()
    with Server(environment) as server, ThreadPoolExecutor() as pool:
        demo = server.demo("one-shot")
        roll = {"character": demo.character("player")["id"]}

        def play():
            while not enough.wait(0.02):
                demo.call("player", "POST", "rolls/", roll)

        playing = pool.submit(play)
        try:
            done(environment, "backup", tmp_path)
        finally:
            enough.set()
        playing.result()
        (backup,) = tmp_path.glob("thrice-*.zip")
        kept = rows(unpacked(backup, tmp_path))
        assert len(kept["play_roll"]) == sum(row["kind"] == "roll" for row in kept["campaigns_entry"])
        assert kept["campaigns_campaign"][0]["counter"] == max(row["revision"] for row in kept["campaigns_entry"])
        assert backup.stat().st_mode & 0o777 == 0o600

        demo.call("gm", "PATCH", "", {"name": "Since"})
        assert "--replace" in thrice(environment, "restore", str(backup)).stderr
        assert "Stop it" in thrice(environment, "restore", str(backup), "--replace").stderr
        server.stop()
        aside = Path(done(environment, "restore", backup, "--replace").splitlines()[0].partition(" is at ")[2])
        server.start()
        assert demo.call("gm", "GET", "")["name"] == "Last Train to Marrow"
        saved = rows(unpacked(aside, tmp_path) if aside.suffix == ".zip" else aside)
        assert saved["campaigns_campaign"][0]["name"] == "Since"


@pytest.mark.skipif("postgres" in os.environ.get("DATABASE_URL", ""), reason="is about SQLite")
def test_a_copy_of_the_sqlite_file_alone_soon_holds_what_was_played(server, tmp_path):
    server.demo("one-shot").call("gm", "PATCH", "", {"name": "Just now"})

    def copy_has_it():
        shutil.copy(Path(server.environment["THRICE_DATA_DIR"], "thrice.sqlite3"), tmp_path / "copy")
        with suppress(sqlite3.DatabaseError), closing(sqlite3.connect(tmp_path / "copy")) as copy:
            return copy.execute("SELECT 1 FROM campaigns_campaign WHERE name = 'Just now'").fetchone()

    wait_for(copy_has_it)


def test_a_folder_that_is_not_there_or_a_database_with_nobody_in_it_gives_no_backup(laptop, tmp_path):
    assert "up to date" in done(laptop, "migrate")
    assert "no folder" in thrice(laptop, "backup", f"{tmp_path}/nowhere/").stderr
    assert "nothing to back up" in thrice(laptop, "backup", str(tmp_path)).stderr


def test_a_terminal_is_shown_a_progress_bar(laptop):
    ours, theirs = pty.openpty()
    subprocess.run([*PROGRAM, "restore", KEPT[-1]], env=laptop, stderr=theirs, check=True)
    shown = os.read(ours, 65536).decode()
    assert "Unpacking" in shown and "Copying" in shown and "100%" in shown


def test_a_damaged_or_newer_backup_is_refused_and_nothing_is_touched(laptop, tmp_path):
    live = unpacked(KEPT[-1], laptop["THRICE_DATA_DIR"])
    before, whole, given = rows(live), KEPT[-1].read_bytes(), tmp_path / "given"
    for content in (whole[:-999], whole[:999] + bytes(9) + whole[1008:], live.read_bytes()[:99_999]):
        given.write_bytes(content)
        assert "damaged. Nothing was touched" in thrice(laptop, "restore", str(given), "--replace").stderr
    with ZipFile(given, "w") as archive:
        archive.writestr("backup.json", '{"thrice_backup": 2}')
    assert "newer Thrice" in thrice(laptop, "restore", str(given), "--replace").stderr
    assert rows(live) == before


def test_a_damaged_database_is_not_passed_off_as_a_backup(laptop, tmp_path):
    live = unpacked(KEPT[-1], laptop["THRICE_DATA_DIR"])
    with closing(sqlite3.connect(live)) as database, live.open("r+b") as file:
        (page,) = database.execute("SELECT rootpage FROM sqlite_master WHERE name = 'play_roll'").fetchone()
        file.seek((page - 1) * 4096)
        file.write(bytes(4096))
    ran = thrice(laptop, "backup", str(tmp_path / "bad.zip"))
    assert ran.returncode == 1 and "is damaged" in ran.stderr and not list(tmp_path.glob("bad*"))


def test_sign_ins_under_a_key_that_is_not_to_hand_are_warned_of(laptop, tmp_path):
    assert "Warning" not in done(laptop, "restore", KEPT[-1])
    stranger = laptop | {"THRICE_SECRET_KEY": "another"}
    assert "4 sign-ins will work only" in done(stranger, "backup", tmp_path / "new.zip")
    assert "4 sign-ins will be lost" in done(stranger, "restore", tmp_path / "new.zip", "--replace")


def test_a_database_from_a_newer_version_is_refused_untouched(laptop):
    live = unpacked(KEPT[-1], laptop["THRICE_DATA_DIR"])
    with closing(sqlite3.connect(live)) as database, database:
        database.execute("INSERT INTO django_migrations (app, name, applied) VALUES ('play', '9999_x', '2030-01-01')")
    before, refused = live.read_bytes(), thrice(laptop, "serve", "--port", "0")
    assert refused.returncode == 1 and "newer Thrice" in refused.stderr and live.read_bytes() == before


def test_an_older_database_is_copied_aside_and_then_migrated_whole(laptop):
    live = unpacked(KEPT[0], laptop["THRICE_DATA_DIR"])
    rolls = rows(live)["play_roll"]
    back = [PROGRAM[0], Path(__file__).parents[2] / "manage.py", "migrate", "play", "0004"]
    subprocess.run(back, env=laptop | {"DJANGO_SETTINGS_MODULE": "thrice.settings"}, check=True)
    older = rows(live)
    assert rows(done(laptop, "migrate").partition(" is at ")[2].strip()) == older
    assert within(rolls, rows(live)["play_roll"]) == rolls != older["play_roll"]
