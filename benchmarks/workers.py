"""Two workers on PostgreSQL, against one."""

import asyncio
from collections.abc import Iterator
from contextlib import ExitStack

from benchmarks.live import ROLLS_A_SECOND, Crowd
from benchmarks.load import SEATS, Table, page_roll
from benchmarks.stage import Sizes, Stage, ms, p95
from benchmarks.throughput import CLIENTS, rates_of


def measure(stage: Stage, sizes: Sizes) -> Iterator[str]:
    if not stage.environment.get("DATABASE_URL"):
        yield "Several workers need PostgreSQL."
        return
    tables = stage.furnish("tables", sizes.tables)
    with ExitStack() as running:
        ports = {name: running.enter_context(stage.server("--workers", name)).port for name in ("1", "2")}
        rates = rates_of({name: (port, page_roll) for name, port in ports.items()}, tables[:CLIENTS], sizes.seconds / 2)
        one, two = rates.values()
        yield f"rolls a second: {one:.0f} with one, {two:.0f} with two, {two / one:.2f} times"
        one, two = (_live_p95(port, tables, sizes.seconds) for port in ports.values())
    yield (
        f"{len(tables) * SEATS:,} streams, {ROLLS_A_SECOND[0]} rolls a second at random: "
        f"p95 {ms(one)} with one, {ms(two)} with two, {two / one:.2f} times"
    )


def _live_p95(port: int, tables: list[Table], seconds: float) -> float:
    with asyncio.Runner() as runner:
        crowd = Crowd(port, tables)
        runner.run(crowd.grow_to(len(tables) * SEATS))
        runner.run(crowd.busy(seconds / 10, ROLLS_A_SECOND[0]))
        return p95(runner.run(crowd.busy(seconds, ROLLS_A_SECOND[0])))
