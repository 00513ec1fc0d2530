"""Faults of the machine, against real servers."""

import random
import secrets
import shutil
import socket
import subprocess
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPConnection
from itertools import count, islice
from pathlib import Path

import httpx
import pytest

from tests.server import PROGRAM, Demo, Server, events, wait_for

UNLIMITED = {"THRICE_POSTS_A_MINUTE": "0"}


def whole_log(demo):
    page = {"next": "log/?limit=100"}
    while page["next"]:
        page = demo.call("gm", "GET", page["next"])
        yield from page["results"]


def test_killed_again_and_again_in_a_storm_it_keeps_each_answered_roll_once_and_nothing_by_halves(server, request):
    demo, chance, calm = server.demo(), random.Random(1), threading.Event()
    pair = [demo.character(who) for who in ("player", "other_player")]
    answered, awarded = {}, Counter()

    def rolling(name):
        """As a page does: one that got no answer is sent again under its key."""
        with demo.api("player", doomed) as api:
            for note in (f"storm {name} {number}" for number in count()):
                body = {"character": pair[0]["id"], "rating": "Willpower", "note": note}
                while note not in answered:
                    try:
                        reply = api.post("rolls/", json=body, headers={"Idempotency-Key": note})
                        answered[note] = reply.raise_for_status().json()
                    except httpx.TransportError:
                        time.sleep(0.05)
                if calm.is_set():
                    return

    def awarding():
        """One action that writes to two sheets and to the log."""
        with demo.api("gm", doomed) as api:
            while not calm.is_set():
                with suppress(httpx.TransportError):
                    body = {"characters": [member["id"] for member in pair], "xp": 1, "reason": "Weathered"}
                    awarded[api.post("awards/", json=body).is_success] += 1
                time.sleep(0.02)

    with Server(server.environment | UNLIMITED) as doomed, ThreadPoolExecutor(5) as pool:
        storm = [pool.submit(awarding), *(pool.submit(rolling, name) for name in "abcd")]
        try:
            for _ in range(4 * request.config.getoption("harder")):
                enough = len(answered) + chance.randint(5, 20)
                wait_for(lambda: len(answered) >= enough)  # noqa: B023
                time.sleep(chance.random() / 20)
                doomed.kill()
                doomed.start()
        finally:
            calm.set()
        assert [task.exception() for task in storm] == [None] * 5

    log = list(whole_log(demo))
    kept = [(entry["note"], entry["id"], entry["dice"]) for entry in log if entry.get("note", "").startswith("storm")]
    assert sorted(kept) == sorted((note, roll["id"], roll["dice"]) for note, roll in answered.items())
    gained = [demo.call("gm", "GET", f"characters/{member['id']}/")["xp"] - member["xp"] for member in pair]
    told = [
        sum("Weathered" in entry.get("text", "") and member["name"] in entry["text"] for entry in log)
        for member in pair
    ]
    assert gained == told == [gained[0]] * 2 and gained[0] >= awarded[True] > 0 == awarded[False]


@pytest.mark.once
def test_open_streams_outlive_postgresql_and_miss_nothing(cluster, club):
    with Server(club) as server, (demo := server.demo("one-shot")).listening("gm") as stream, demo.api("player") as api:
        for how in ("fast", "immediate"):
            api.post("messages/", json={"text": f"before {how}"}).raise_for_status()
            cluster.stop(how)
            try:
                refused, health = api.post("messages/", json={"text": "lost"}), api.get(f"{server.url}/healthz")
            finally:
                cluster.start()
            assert (refused.status_code, health.status_code) == (503, 503) and "database" in refused.json()["detail"]
            api.post("messages/", json={"text": f"after {how}"}).raise_for_status()
            assert [event["data"]["text"] for event in islice(stream, 2)] == [f"before {how}", f"after {how}"]
    assert "Traceback" not in server.printed


@pytest.mark.once
def test_a_full_disk_says_so_loses_nothing_and_needs_no_restart(server, tmp_path):
    apart = ["unshare", "--map-root-user", "--mount"]
    if not shutil.which("unshare") or subprocess.call([*apart, "true"]) or server.environment.get("DATABASE_URL"):
        pytest.skip("needs SQLite, and a small file system of its own")
    printed, small = server.demo("one-shot").printed, tmp_path / "small"
    small.mkdir()
    script = 'mount -t tmpfs -o size=64m none "$THRICE_DATA_DIR" && cp -r "$0"/* "$THRICE_DATA_DIR" && exec "$@"'
    program = [*apart, "sh", "-c", script, server.environment["THRICE_DATA_DIR"], *PROGRAM]
    with Server(server.environment | {"THRICE_DATA_DIR": str(small)}, program=program, first_start=True) as cramped:
        demo, filler = Demo(cramped, printed, "one-shot"), Path(f"/proc/{cramped.process.pid}/root{small}/filler")
        with pytest.raises(OSError, match="No space"):
            filler.write_bytes(bytes(64 << 20))
        with demo.api("player") as api, demo.listening("gm") as stream:
            said = []
            while (reply := api.post("messages/", json={"text": secrets.token_hex(900)})).is_success:
                said.append(reply.json()["text"])
            assert reply.status_code == 507 and "disk is full" in reply.json()["detail"]
            page = api.get(
                f"{cramped.url}/c/{demo.id}/", headers={"Cookie": f"thrice_session={printed['sessions']['gm']}"}
            )
            assert page.status_code == 200
            filler.unlink()
            said.append(demo.call("player", "POST", "messages/", {"text": "room again"})["text"])
            assert [event["data"]["text"] for event in islice(stream, len(said))] == said
        assert [entry.get("text") for entry in whole_log(demo)][: len(said)] == said[::-1]
    assert "disk is full" in cramped.printed and "Traceback" not in cramped.printed


def stalled(demo, who):
    """A stream that nobody reads, with little room on its way."""
    connection = HTTPConnection("127.0.0.1", demo.server.port)
    connection.sock = socket.socket()
    connection.sock.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 65536)
    connection.sock.settimeout(30)
    connection.sock.connect(("127.0.0.1", demo.server.port))
    token = demo.printed["tokens"][who]
    connection.request("GET", f"/api/v1/campaigns/{demo.id}/stream/", headers={"Authorization": f"Bearer {token}"})
    return events(line.decode().rstrip("\n") for line in connection.getresponse())


@pytest.mark.once
def test_news_for_a_reader_who_has_stopped_waits_in_the_database_and_holds_up_nobody(server):
    """The one who is removed meanwhile gets only what the network held, so the server kept no queue for them."""
    demo, sent = server.demo("one-shot"), 400
    with Server(server.environment | UNLIMITED) as serving:
        demo.server = serving
        returning, removed = stalled(demo, "player"), stalled(demo, "other_player")
        with demo.listening("gm") as reading, demo.api("gm") as api:
            for number in range(sent):
                api.post("messages/", json={"text": f"{number} " + "🎲" * 1990}).raise_for_status()
                assert next(reading)["data"]["text"].startswith(f"{number} ")
        demo.call("gm", "DELETE", f"seats/{demo.call('other_player', 'GET', '')['seat']}/")
        assert len(list(removed)) < sent * 0.75
        assert [int(event["data"]["text"].split()[0]) for event in islice(returning, sent)] == list(range(sent))

        never_read = stalled(demo, "player")  # noqa: F841
        with demo.api("gm") as api:
            for _ in range(sent // 2):
                api.post("messages/", json={"text": "🎲" * 1990})
        serving.stop()
    assert serving.process.returncode == 0
