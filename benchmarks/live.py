"""From a tap on Roll to the last screen at the table, and what the open streams cost."""

import asyncio
import random
import re
import statistics
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count

import psutil

from benchmarks.load import GM, SEATS, Connection, Table, page_roll, part_of_a_page, preview, stream
from benchmarks.stage import Sizes, Stage, ms, p95, verdict, work_of

ROLLS_A_SECOND = (20, 10, 5)
"""The first is the target. The others are tried on a machine that cannot keep up with it."""
SLOW_SECONDS = 0.25
LOOKING_SECONDS = 0.15
"""From a preview to its roll."""
MOST_TABLES = 1000
"""Past so many, each seat opens more screens."""
GIVE_UP_SECONDS = 120
_MARK = re.compile(rb"mark(\d+)end")


@dataclass
class Awaited:
    screens: int
    seen_by_all: asyncio.Future[float] = field(default_factory=asyncio.Future)


class Crowd:
    def __init__(self, port: int, tables: list[Table]) -> None:
        self.port, self.tables = port, tables
        self._watching: list[asyncio.Task[None]] = []
        self._fetching: list[asyncio.Task[None]] = []
        self._screens = [0] * len(tables)
        self._awaited: dict[int, Awaited] = {}
        self._marks = count()

    async def grow_to(self, streams: int) -> None:
        for number in range(len(self._watching), streams):
            place = number // SEATS % len(self.tables)
            table, connection = self.tables[place], await Connection.to(self.port)
            await connection.begin(stream(table, number % SEATS))
            self._screens[place] += 1
            self._watching.append(asyncio.create_task(self._watch(connection, table, number % SEATS)))

    async def _watch(self, connection: Connection, table: Table, seat: int) -> None:
        try:
            while True:
                events = await connection.chunk()
                for mark in set(_MARK.findall(events)):
                    awaited = self._awaited[int(mark)]
                    awaited.screens -= 1
                    if not awaited.screens:
                        awaited.seen_by_all.set_result(time.perf_counter())
                if seat == GM and b'"waits": true' in events:
                    self._fetching.append(asyncio.create_task(self._send(part_of_a_page(table, GM, "screen/inbox/"))))
        finally:
            connection.writer.close()

    async def _send(self, request: bytes) -> None:
        connection = await Connection.to(self.port)
        await connection.ask(request)
        connection.writer.close()

    async def roll(self, place: int, after: float = 0) -> float:
        """Timed from when it was due, so that a load which falls behind hides nothing."""
        due, mark = time.perf_counter() + after, next(self._marks)
        await asyncio.sleep(after - LOOKING_SECONDS)
        await self._send(preview(self.tables[place]))
        await asyncio.sleep(due - time.perf_counter())
        awaited = self._awaited[mark] = Awaited(self._screens[place])
        await self._send(page_roll(self.tables[place], f"mark{mark}end"))
        return await asyncio.wait_for(awaited.seen_by_all, GIVE_UP_SECONDS) - due

    async def idle(self, seconds: float) -> list[float]:
        return [await self.roll(0, after=LOOKING_SECONDS) for _ in range(max(2, int(seconds * 5)))]

    async def busy(self, seconds: float, rate: int, *, evenly: bool = False) -> list[float]:
        chance, rolls = random.Random(1), max(2, int(seconds * rate))
        moments = [n / rate if evenly else chance.uniform(0, seconds) for n in range(rolls)]
        seated = [place for place, screens in enumerate(self._screens) if screens]
        return await asyncio.gather(*(self.roll(chance.choice(seated), LOOKING_SECONDS + after) for after in moments))


def _cost(process: psutil.Process) -> tuple[float, int, int]:
    """Megabytes, threads, and connections to the database."""
    port = next(link.laddr.port for link in process.net_connections() if link.status == psutil.CONN_LISTEN)
    outward = sum(link.laddr.port != port for link in process.net_connections())
    files = sum(file.path.endswith(".sqlite3") for file in process.open_files())
    return process.memory_info().rss / 1e6, process.num_threads(), outward + files


def measure(stage: Stage, sizes: Sizes) -> Iterator[str]:
    tables = stage.furnish("tables", min(MOST_TABLES, max(sizes.crowds) // SEATS))
    with stage.server() as server, asyncio.Runner() as runner:
        crowd, process, run = Crowd(server.port, tables), psutil.Process(server.process.pid), runner.run
        run(crowd.grow_to(SEATS))
        run(crowd.busy(sizes.seconds / 10, ROLLS_A_SECOND[0]))  # Every template and thread is in use from here on.
        worked = work_of(process)
        idle = run(crowd.idle(sizes.seconds))
        yield (
            f"one idle table: p95 {ms(p95(idle))}, median {ms(statistics.median(idle))}, "
            f"{ms((work_of(process) - worked) / len(idle))} of the server's processor time a roll"
        )
        streams = sizes.tables * SEATS
        run(crowd.grow_to(streams))
        for rate in ROLLS_A_SECOND:
            for evenly, spaced in ((True, "evenly"), (False, "at random")):
                busy = run(crowd.busy(sizes.seconds, rate, evenly=evenly))
                ratio = p95(busy) / p95(idle)
                yield (
                    f"{streams:,} streams, {rate} rolls a second {spaced}: p95 {ms(p95(busy))}, "
                    f"median {ms(statistics.median(busy))}, {ratio:.2f} times idle {verdict(ratio <= 2.5)}"
                )
            if p95(busy) < SLOW_SECONDS:
                break
        memory, threads, connections = _cost(process)
        yield f"{memory:.0f} MB {verdict(memory < 150)}, {threads} threads, {connections} connections"
        for streams in sizes.crowds:
            run(crowd.grow_to(streams))
            took, (memory, threads, connections) = p95(run(crowd.busy(sizes.seconds, rate))), _cost(process)
            yield (
                f"{streams:,} streams, {rate} rolls a second: p95 {ms(took)} {verdict(took < SLOW_SECONDS)}, "
                f"{memory:.0f} MB, {threads} threads, {connections} connections"
            )
            if took >= SLOW_SECONDS:
                break
