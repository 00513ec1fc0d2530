"""What a server on SQLite does by itself for its data."""

import json
import os
import pty
import re
import signal
import sqlite3
import subprocess
import time
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import httpx
import pytest
from django.db import connection
from filelock import FileLock

from hosting.backups import Backup, surplus
from hosting.upkeep import TIDY_SECONDS
from tests.backups import KEPT, done, rows, unpacked
from tests.server import PROGRAM, Demo, Server, thrice, wait_for
from transfer.backups.scratch import sweep_data_folder

pytestmark = pytest.mark.once

KNOWN = json.loads(KEPT[-1].with_suffix(".json").read_text(encoding="utf-8"))


@pytest.fixture
def data(laptop):
    """The data folder of a laptop that holds the released games."""
    return unpacked(KEPT[-1], laptop["THRICE_DATA_DIR"]).parent


def backups_in(data):
    return sorted(data.glob("backups/*.zip"))


def spoil(data, table="play_roll"):
    with closing(sqlite3.connect(data / "thrice.sqlite3")) as database:
        (page,) = database.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [table]).fetchone()
    with (data / "thrice.sqlite3").open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(bytes(4096))


def test_it_backs_up_on_starting_and_stopping_but_only_what_has_changed(laptop, data, tmp_path):
    with Server(laptop) as server:
        wait_for(lambda: backups_in(data))
        Demo(server, KNOWN).call("gm", "PATCH", "", {"name": "Tonight"})
    first, second = backups_in(data)
    names = [{row["name"] for row in rows(unpacked(made, tmp_path))["campaigns_campaign"]} for made in (first, second)]
    assert ["Tonight" in held for held in names] == [False, True]
    assert not (data / "thrice.sqlite3-wal").exists()

    with closing(sqlite3.connect(data / "thrice.sqlite3")) as database, database:
        database.execute("UPDATE accounts_user SET is_owner = 1 WHERE name = 'Maren'")  # Or each start makes a link.
    with Server(laptop):
        pass
    third = backups_in(data)[-1]
    with Server(laptop) as server, Demo(server, KNOWN).api("gm") as api:
        listed = api.get(f"{server.url}/api/v1/server/backups/").json()["results"]
        assert [backup["name"] for backup in listed] == [third.stem, second.stem, first.stem]
        assert api.get(f"{server.url}/api/v1/server/backups/{first.stem}/file/").content == first.read_bytes()
    assert backups_in(data) == [first, second, third]


def test_old_backups_are_cleared_away_and_other_files_are_not(laptop, data):
    (data / "backups").mkdir()
    for name in ("thrice-mine.zip", *(f"thrice-2020-01-{day:02}-120000.zip" for day in range(1, 21))):
        (data / "backups" / name).touch()
    with Server(laptop):
        pass
    assert [path.name[7:17] for path in backups_in(data)[:6]] == [f"2020-01-{day}" for day in range(15, 21)]
    assert len(backups_in(data)) == 8 and (data / "backups/thrice-mine.zip").exists()


def test_years_of_play_keep_the_last_hours_days_and_months():
    last = datetime(2030, 6, 20, 23, tzinfo=UTC)
    moments = [last - timedelta(weeks=week, hours=hour) for week in range(200) for hour in range(4)]
    made = [Backup(Path(str(moment)), moment, 0, 0) for moment in moments]
    kept = [f"{backup.made_at:%m-%d %H}" for backup in made if backup not in set(surplus(made, days=7))]
    evenings = ["06-13 23", "06-06 23", "05-30 23", "05-23 23", "05-16 23", "05-09 23", "04-25 23", "03-28 23"]
    assert kept == ["06-20 23", "06-20 22", "06-20 21", *evenings]


def test_going_on_with_an_empty_database_puts_the_last_good_backup_out_of_harms_way(laptop, data):
    with Server(laptop):
        pass
    good = backups_in(data)[-1]
    (data / "thrice.sqlite3").unlink()
    with Server(laptop, first_start=True) as server:
        assert str(data / "copies" / good.name) in server.printed
    assert (data / "copies" / good.name).read_bytes() == good.read_bytes()


def test_a_database_is_not_upgraded_under_an_older_server(laptop, data):
    before = rows(data / "thrice.sqlite3")
    with FileLock(data / "thrice.sqlite3.serving"):
        assert "still running" in thrice(laptop, "serve", "--port", "0").stderr
    assert rows(data / "thrice.sqlite3") == before


def test_backups_can_be_turned_off(laptop, data):
    with Server(laptop | {"THRICE_BACKUPS_KEPT": "0"}) as server:
        assert "turned off" in server.printed
    assert backups_in(data) == []


def test_a_database_of_the_release_is_backed_up_without_being_upgraded(laptop, data, tmp_path):
    before = rows(data / "thrice.sqlite3")
    assert "7 campaigns" in done(laptop, "backup", tmp_path / "old.zip")
    assert rows(data / "thrice.sqlite3") == before


@pytest.mark.parametrize("damage", [spoil, lambda data: (data / "thrice.sqlite3").write_bytes(b"nonsense" * 999)])
def test_a_damaged_database_does_not_start_and_the_command_that_it_names_mends_it(laptop, data, damage):
    with Server(laptop):
        pass
    damage(data)
    refused = thrice(laptop, "serve", "--port", "0")
    assert refused.returncode == 1 and "is damaged" in refused.stderr and str(backups_in(data)[-1]) in refused.stderr
    subprocess.run(re.search(".* restore .*", refused.stderr)[0], shell=True, env=laptop, check=True)
    with Server(laptop) as server:
        assert Demo(server, KNOWN).roll("player", "Mended")["dice"]


@pytest.mark.parametrize("damage", [spoil, lambda data: (data / "thrice.sqlite3").unlink()])
def test_at_a_terminal_it_offers_the_backup_and_starts(laptop, data, damage):
    with Server(laptop):
        pass
    damage(data)
    ours, theirs = pty.openpty()
    os.write(ours, b"y\n")
    with Server(laptop, program=("sh", "-c", f'exec "$@" < {os.ttyname(theirs)}', "sh", *PROGRAM)) as server:
        assert "Go back to it?" in server.printed and Demo(server, KNOWN).call("gm", "GET", "rolls/")["results"]


def test_damage_met_in_play_stops_all_writing_and_names_the_backup(laptop, data):
    with Server(laptop) as server, Demo(server, KNOWN).api("gm") as api:
        wait_for(lambda: backups_in(data))
        spoil(data)
        answers = [api.get("rolls/"), api.post("messages/", json={"text": "Aye"}), api.get(f"{server.url}/healthz")]
        assert [(answer.status_code, backups_in(data)[0].name in answer.text) for answer in answers] == [
            (503, True)
        ] * 3
        assert server.printed.count("is damaged") == 1 and "Traceback" not in server.printed
    assert len(backups_in(data)) == 1


def test_no_checkpoint_runs_while_anybody_else_could_be_writing(laptop, data):
    """The conditions of SQLite's WAL-reset bug. A checkpoint shows as a change to the database file."""
    file = data / "thrice.sqlite3"
    with Server(laptop) as server, closing(sqlite3.connect(file, isolation_level=None)) as other:
        wait_for(lambda: backups_in(data))
        other.execute("PRAGMA wal_autocheckpoint = 0")
        other.executescript("BEGIN IMMEDIATE; UPDATE campaigns_campaign SET name = 'New'; COMMIT; BEGIN IMMEDIATE")
        changed = file.stat().st_mtime_ns
        time.sleep(2 * TIDY_SECONDS)
        assert file.stat().st_mtime_ns == changed
        other.execute("COMMIT")
        wait_for(lambda: file.stat().st_mtime_ns != changed)
        assert httpx.get(f"{server.url}/healthz", trust_env=False).status_code == 200


@pytest.mark.django_db
def test_no_connection_of_the_servers_makes_a_checkpoint_of_its_own():
    if connection.vendor != "sqlite":
        pytest.skip("is about SQLite")
    assert connection.cursor().execute("PRAGMA wal_autocheckpoint").fetchone() == (0,)


def test_what_a_killed_restore_left_is_cleared_away_but_not_while_it_runs(laptop, data):
    def unfinished():
        return list(data.glob(".*"))

    with subprocess.Popen(
        [*PROGRAM, "restore", KEPT[-1], "--replace"], env=laptop, start_new_session=True
    ) as restoring:
        wait_for(lambda: list(data.glob(".*/thrice.sqlite3")))
        os.killpg(restoring.pid, signal.SIGSTOP)
        sweep_data_folder(data)
        left = unfinished()
        os.killpg(restoring.pid, signal.SIGKILL)
    assert len(left) == 1
    (data / ".restoring-of-an-older-version").mkdir()
    with Server(laptop):
        assert unfinished() == []
