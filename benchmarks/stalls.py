"""How long a roll waits while somebody at another table does the heaviest things that they can."""

import io
import json
import socket
import statistics
import time
from base64 import b64encode
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from typing import Any

import httpx
import openpyxl

from benchmarks.load import as_seat
from benchmarks.stage import Sizes, Stage, ms, verdict
from tests.server import Server

AIM = 10
PAUSE_SECONDS = 0.05
"""Between one roll's answer and the next roll."""
PATIENCE_SECONDS = 600

Table = dict[str, Any]


def measure(stage: Stage, sizes: Sizes) -> Iterator[str]:
    playing, *others = stage.furnish("tables", 7)
    large, people = stage.furnish("rolls", sizes.rolls[1]), stage.furnish("people", 12)
    with stage.server() as server, httpx.Client(timeout=PATIENCE_SECONDS, trust_env=False) as client:
        other, count = Neighbour(server), sizes.entries
        roles = [{"name": f"Role {n}", "kind": "night", "team": f"Team {n}"} for n in range(count)]
        skills = [f"Skill {n}" for n in range(count)]
        typos = [{"name": f"Skill {n}", "limited_to": f"Skil {n + 1}"} for n in range(count - count // 100)]
        workbook = _far_rows()
        cases: dict[str, Callable[[], object]] = {
            f"importing {count:,} roles": lambda: other.imports(others[0], {"roles": roles}, 201),
            f"importing {count:,} skills": lambda: other.imports(others[1], {"skills": skills}, 201),
            f"{len(typos):,} with typos refused": lambda: other.imports(others[2], {"skills": typos}, 400),
            "twelve people signing in": lambda: _at_once(other.signs_in, people),
            "six uploads of a workbook": lambda: _at_once(lambda table: other.uploads(table, workbook), others),
            "bringing the longest character": lambda: other.brings_a_character(others[3]),
            "eight unread downloads": lambda: other.leaves_downloads_unread(large, sizes.seconds / 3),
            f"deleting {sizes.rolls[1]:,} rolls": lambda: other.deletes(large, lambda: stage.furnish("purged", 0)),
        }

        def roll() -> float:
            began, body = time.perf_counter(), {"character": playing["character"], "rating": playing["trait"]}
            client.post(other.api(playing, "rolls/"), json=body, headers=as_seat(playing, 1)).raise_for_status()
            return time.perf_counter() - began

        for name, case in cases.items():
            idle = statistics.median(_rolls_during(lambda: time.sleep(sizes.seconds / 10), roll))
            began = time.perf_counter()
            slowest = max(_rolls_during(case, roll))
            yield (
                f"{name} ({time.perf_counter() - began:.1f} s): slowest roll {ms(slowest)}, "
                f"{slowest / idle:.1f} times the idle {ms(idle)} {verdict(slowest <= AIM * idle)}"
            )


def _rolls_during(work: Callable[[], object], roll: Callable[[], float]) -> list[float]:
    with ThreadPoolExecutor(1) as pool:
        working, times = pool.submit(work), [roll()]
        while not working.done():
            time.sleep(PAUSE_SECONDS)
            times.append(roll())
        working.result()
    return times


def _at_once(work: Callable[[Any], None], each: list[Any]) -> None:
    with ThreadPoolExecutor(len(each)) as pool:
        list(pool.map(work, each))


def _far_rows() -> bytes:
    book = openpyxl.Workbook()
    for _ in range(10):
        book.create_sheet()["A50000"] = "Knots"
    book.save(saved := io.BytesIO())
    return saved.getvalue()


@dataclass(frozen=True)
class Neighbour:
    """Somebody at another table."""

    server: Server

    def api(self, table: Table, path: str) -> str:
        return f"{self.server.url}/api/v1/campaigns/{table['id']}/{path}"

    def _client(self) -> httpx.Client:
        # Loading the certificates would hold up the thread that times the rolls.
        return httpx.Client(base_url=self.server.url, timeout=PATIENCE_SECONDS, trust_env=False, verify=False)

    def _as_gm(self, method: str, table: Table, path: str, body: Any, status: int) -> None:
        with self._client() as client:
            answer = client.request(method, self.api(table, path), json=body, headers=as_seat(table, 0))
        assert answer.status_code == status, answer.text[:500]

    def imports(self, table: Table, library: dict[str, Any], status: int) -> None:
        self._as_gm("POST", table, "library/imports/", {"text": json.dumps(library), "apply": True}, status)

    def uploads(self, table: Table, file: bytes) -> None:
        self._as_gm("POST", table, "library/imports/", {"base64": b64encode(file).decode()}, 400)

    def brings_a_character(self, table: Table) -> None:
        period = {"story": "", "kind": "skill", "supernatural": False, "promotes": None}
        period |= {"core_name": "", "core_kind": ""}
        character = {
            "thrice_character": 1,
            "name": "Wren",
            "belongings": [{"kind": "counter", "name": f"Coin {n}"} for n in range(200)],
            "skills": {"insanities": [{"name": f"Fear {n}", "degree": "minor"} for n in range(50)]},
            "timeline": {
                "age": 200,
                "periods": [period | {"number": n + 1, "name": f"Craft {n}"} for n in range(40)],
                "grants": [
                    {"name": f"Gift {n}", "kind": "skill", "core": False, "supernatural": False} for n in range(40)
                ],
            },
        }
        self._as_gm("PATCH", table, "", {"preset": "custom"}, 200)
        self._as_gm("POST", table, "arrivals/", character, 201)

    def signs_in(self, person: dict[str, str]) -> None:
        with self._client() as client:
            client.get("/sign-in/")
            answer = client.post("/sign-in/", data=person, headers={"X-CSRFToken": client.cookies["thrice_csrf"]})
        assert answer.status_code == 302

    def leaves_downloads_unread(self, table: Table, seconds: float) -> None:
        headers = "".join(f"{name}: {value}\r\n" for name, value in as_seat(table, 0).items())
        request = f"GET /api/v1/campaigns/{table['id']}/file/ HTTP/1.1\r\nHost: localhost\r\n{headers}\r\n"
        with ExitStack() as connections:
            for _ in range(8):
                connection = connections.enter_context(socket.create_connection(("127.0.0.1", self.server.port)))
                connection.sendall(request.encode())
            time.sleep(seconds)
            assert connection.recv(12) == b"HTTP/1.1 200"

    def deletes(self, table: Table, wait_until_purged: Callable[[], object]) -> None:
        self._as_gm("DELETE", table, "", None, 204)
        wait_until_purged()
