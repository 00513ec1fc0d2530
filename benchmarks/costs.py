"""What a roll and each main page cost the server's processor, beside an earlier version, and as a campaign fills."""

import asyncio
import json
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from functools import partial

import httpx
import psutil

from benchmarks.load import GM, SEATS, Connection, Table, as_seat, page_roll, part_of_a_page, preview, stream
from benchmarks.stage import Sizes, Stage, ms, work_of
from tests.server import Server

PAGES = {
    "the table": (1, ""),
    "a sheet": (1, "characters/{character}/"),
    "the GM's screen": (GM, "screen/"),
    "the history": (1, "history/"),
    "the roster": (GM, "characters/"),
    "the journal": (GM, "journal/"),
}
TURNS = 10
ROLLS_A_TURN = 20
ROLLS_BEFORE_THE_GM_ANSWERS = 5


class Screens:
    """One table's five browsers: the GM is on their screen, and the players are at the table."""

    def __init__(self, server: Server, table: Table, runner: asyncio.Runner) -> None:
        self.table, self.run = table, runner.run
        self.process = psutil.Process(server.process.pid)
        self.client = httpx.Client(base_url=f"{server.url}/c/{table['id']}/", trust_env=False, timeout=600)
        self.connection = self.run(Connection.to(server.port))
        self.streams = [self.run(Connection.to(server.port)) for _ in range(SEATS)]
        for seat, connection in enumerate(self.streams):
            self.run(connection.begin(stream(table, seat)))
        has_parts = self.client.get("screen/inbox/", headers=as_seat(table, GM)).is_success
        self.fetched_when_a_card_waits = ["screen/inbox/"] if has_parts else ["screen/", "screen/odds/"]
        self.rolls = 0

    async def _cards_on(self, connection: Connection) -> list[dict[str, object]]:
        while True:
            for line in (await connection.chunk()).splitlines():
                cards = json.loads(line[5:]).get("cards", []) if line.startswith(b"data:") else []
                if new := [card for card in cards if card["new"]]:
                    return new

    async def _roll(self) -> list[object]:
        """The ids of the cards that it leaves in the GM's inbox."""
        self.rolls += 1
        note = "At the door" if self.rolls % 2 else ""
        await self.connection.ask(preview(self.table))
        await self.connection.ask(page_roll(self.table, note))
        seen = [await self._cards_on(connection) for connection in self.streams]
        waiting = [card["id"] for card in seen[GM] if card["waits"]]
        for path in self.fetched_when_a_card_waits if waiting else ():
            await self.connection.ask(part_of_a_page(self.table, GM, path))
        return waiting

    def cost_of_rolls(self, count: int) -> float:
        cost = 0.0
        for _ in range(0, count, ROLLS_BEFORE_THE_GM_ANSWERS):
            before = work_of(self.process)
            waiting = [entry for _ in range(ROLLS_BEFORE_THE_GM_ANSWERS) for entry in self.run(self._roll())]
            cost += work_of(self.process) - before
            for entry in waiting:
                self.client.post(f"log/{entry}/dismiss/", headers=as_seat(self.table, GM)).raise_for_status()
            time.sleep(0.05)  # For the streams to hear of that.
        return cost

    def cost_of_page(self, seat: int, path: str, count: int) -> float:
        before = work_of(self.process)
        for _ in range(count):
            self.client.get(path.format(**self.table), headers=as_seat(self.table, seat)).raise_for_status()
        return work_of(self.process) - before


def _each(loads: Sequence[Callable[[int], float]], count: int, turns: int) -> list[float]:
    """The loads take turns, so that a slow spell falls on all alike. The first turn only warms up."""
    costs = [[load(count) for load in loads] for _ in range(turns + 1)][1:]
    return [max(sum(of_one), 0.001) / (count * turns) for of_one in zip(*costs, strict=True)]


def measure(stage: Stage, sizes: Sizes) -> Iterator[str]:
    turns, count = (TURNS, ROLLS_A_TURN) if sizes.seconds > 1 else (1, ROLLS_BEFORE_THE_GM_ANSWERS)
    with ExitStack() as running:
        earlier, runner = running.enter_context(stage.beside(sizes.earlier)), running.enter_context(asyncio.Runner())
        tables = [version.furnish("an_evening", sizes.rolls[0] // 5) for version in (earlier, stage)]
        crowded = [stage.furnish("a_crowd", npcs) for npcs in sizes.npcs]
        old_server, server = (running.enter_context(version.server()) for version in (earlier, stage))
        both = [Screens(old_server, tables[0], runner), Screens(server, tables[1], runner)]

        old, new = _each([screens.cost_of_rolls for screens in both], count, turns)
        yield f"a roll, with its preview and five screens: {ms(new, 1)}, {new / old:.2f} of {ms(old, 1)}"
        for name, (seat, path) in PAGES.items():
            old, new = _each([partial(screens.cost_of_page, seat, path) for screens in both], count // 4, turns)
            yield f"{name}: {ms(new, 1)}, {new / old:.2f} of {ms(old, 1)}"

        both = [Screens(server, table, runner) for table in crowded]
        for name, (seat, path) in PAGES.items():
            few, many = _each([partial(screens.cost_of_page, seat, path) for screens in both], count // 4, turns)
            yield f"{name} in a crowd of {sizes.npcs[1]}: {ms(many, 1)}, {many / few:.2f} times {ms(few, 1)}"
