"""Rolls a second, beside a bare view on the same database with the same syncing."""

import asyncio
import socket
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

from benchmarks.load import Connection, Table, api_roll, as_seat, page_roll, request
from benchmarks.stage import ROOT, Sizes, Stage, verdict

CLIENTS = 8
TURNS = 5
BARE = {
    "stock": ("a bare view in stock Django", ["--factory", "django.core.asgi:get_asgi_application"]),
    "thrice": ("a bare view behind Thrice's handler", ["thrice.asgi:application", "--lifespan=off"]),
}
ROLLS = {"by the API": api_roll, "by the page": page_roll}

Load = tuple[int, Callable[[Table], bytes]]
"""A port, and what to send to it."""


async def _a_second(port: int, tables: list[Table], make: Callable[[Table], bytes], seconds: float) -> float:
    async def client(table: Table) -> int:
        connection, done = await Connection.to(port), 0
        while time.perf_counter() < began + seconds:
            await connection.ask(make(table))
            done += 1
        connection.writer.close()
        return done

    began = time.perf_counter()
    return sum(await asyncio.gather(*map(client, tables))) / (time.perf_counter() - began)


def rates_of(loads: dict[str, Load], tables: list[Table], seconds: float) -> dict[str, float]:
    """The loads take turns, so that a slow spell falls on all alike. The first turn only warms up."""
    turns = [
        {name: asyncio.run(_a_second(port, tables, make, seconds / TURNS)) for name, (port, make) in loads.items()}
        for _ in range(TURNS + 1)
    ]
    return {name: statistics.mean(turn[name] for turn in turns[1:]) for name in loads}


def _insert(table: Table) -> bytes:
    return request("POST", "/", as_seat(table))


@contextmanager
def _bare(stage: Stage, kind: str) -> Iterator[int]:
    environment = stage.environment | {"DJANGO_SETTINGS_MODULE": "benchmarks.bare", "BARE": kind}
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        command = [sys.executable, "-m", "uvicorn", *BARE[kind][1], f"--fd={listener.fileno()}", "--log-level=error"]
        with subprocess.Popen(command, env=environment, cwd=ROOT, pass_fds=[listener.fileno()]) as process:
            try:
                yield listener.getsockname()[1]
            finally:
                process.terminate()


def measure(stage: Stage, sizes: Sizes) -> Iterator[str]:
    tables = stage.furnish("tables", min(CLIENTS, sizes.tables))
    with ExitStack() as running:
        loads: dict[str, Load] = {kind: (running.enter_context(_bare(stage, kind)), _insert) for kind in BARE}
        port = running.enter_context(stage.server()).port
        rates = rates_of(loads | {name: (port, make) for name, make in ROLLS.items()}, tables, sizes.seconds / 2)
    for kind, (name, _) in BARE.items():
        yield f"{name}: {rates[kind]:.0f} a second"
    for name in ROLLS:
        shares = (
            f"{rates[name] / rates[bare]:.2f} of {bare} {verdict(rates[name] >= rates[bare] / 2)}" for bare in BARE
        )
        yield f"rolls {name}: {rates[name]:.0f} a second, {', '.join(shares)}"
