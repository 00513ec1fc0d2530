"""Rolls a second, beside a bare view on the same database with the same syncing."""

import asyncio
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from benchmarks.load import Connection, Table, api_roll, as_seat, page_roll, request
from benchmarks.stage import ROOT, Sizes, Stage, verdict

CLIENTS = 8
BARE = {
    "stock": ("a bare view in stock Django", ["--factory", "django.core.asgi:get_asgi_application"]),
    "thrice": ("a bare view behind Thrice's handler", ["thrice.asgi:application", "--lifespan=off"]),
}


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


def _rate(port: int, tables: list[Table], make: Callable[[Table], bytes], seconds: float) -> float:
    asyncio.run(_a_second(port, tables, make, seconds / 5))  # To warm up.
    return asyncio.run(_a_second(port, tables, make, seconds))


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
    tables, seconds, bare = stage.furnish("tables", min(CLIENTS, sizes.tables)), sizes.seconds / 2, {}
    for kind, (name, _) in BARE.items():
        with _bare(stage, kind) as port:
            bare[kind] = _rate(port, tables, lambda table: request("POST", "/", as_seat(table)), seconds)
        yield f"{name}: {bare[kind]:.0f} a second"
    with stage.server() as server:
        for name, make in (("by the API", api_roll), ("by the page", page_roll)):
            rate = _rate(server.port, tables, make, seconds)
            shares = (f"{rate / it:.2f} of {kind} {verdict(rate >= it / 2)}" for kind, it in bare.items())
            yield f"rolls {name}: {rate:.0f} a second, {', '.join(shares)}"
