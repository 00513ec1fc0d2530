"""Pages as a log grows, the memory of an export, and the weight of a first visit."""

import re
import statistics
import time
from collections.abc import Iterator, Sequence
from urllib.parse import urljoin

import httpx
import psutil

from benchmarks.load import Table, as_seat
from benchmarks.stage import Sizes, Stage, ms, verdict
from tests.server import Server

SEARCHES = {
    "history with its charts": "history/",
    "search for a word on a tenth of the rolls, with charts": "history/?q=lantern",
    "search for a word on none": "history/?q=unheard",
    "charts of one character": "history/?character={character}",
}
_LOADED = re.compile(r'(?:<link [^>]*href=|<script [^>]*src=|^import (?:.* from )?)"([^"]+)"', re.MULTILINE)


def client_of(server: Server, table: Table, seat: int = 1) -> httpx.Client:
    """As a player. The GM's seat is 0."""
    address = f"{server.url}/c/{table['id']}/"
    return httpx.Client(base_url=address, headers=as_seat(table, seat), timeout=600, trust_env=False)


def medians(pages: Sequence[tuple[httpx.Client, str]], rounds: int) -> list[float]:
    """The pages take turns, so that a slow spell falls on all alike."""
    taken: list[list[float]] = [[] for _ in pages]
    for _ in range(rounds + 1):
        for times, (client, path) in zip(taken, pages, strict=True):
            began = time.perf_counter()
            client.get(path).raise_for_status()
            times.append(time.perf_counter() - began)
    return [statistics.median(times[1:]) for times in taken]


def _first_load(client: httpx.Client) -> int:
    """The bytes of a page and of all that it loads, and that loads in turn, with their headers."""
    wanted, sizes = [str(client.base_url)], {}
    for url in wanted:
        response = client.get(url).raise_for_status()
        sizes[url] = response.num_bytes_downloaded + sum(len(k) + len(v) + 4 for k, v in response.headers.raw)
        linked = _LOADED.findall(response.text)
        wanted += [address for address in dict.fromkeys(urljoin(url, link) for link in linked) if address not in wanted]
    return sum(sizes.values())


def _export(client: httpx.Client, server: Server) -> str:
    process = psutil.Process(server.process.pid)
    before = process.memory_info().rss
    with client.stream("GET", "history/file/csv/") as response:
        grown = [(process.memory_info().rss - before) / 1e6 for _ in response.raise_for_status().iter_bytes()]
    early = max(grown[: len(grown) // 10 + 1])
    return f"the server grew {early:.0f} MB in the first tenth of it, and {max(grown):.0f} MB in all"


def measure(stage: Stage, sizes: Sizes) -> Iterator[str]:
    (few, many, most), rounds = sizes.rolls, int(sizes.seconds) + 1
    with Stage.on(stage.environment.get("DATABASE_URL", "")) as apart:
        tables = apart.furnish("rolls", few), stage.furnish("rolls", many), stage.furnish("rolls", most)
        with apart.server() as young, stage.server() as old:
            small, large, huge = map(client_of, (young, old, old), tables)
            for name, path in (("the table", ""), ("a page deep in the history", "history/?before={deep}")):
                short, long = medians([(small, path.format(**tables[0])), (huge, path.format(**tables[2]))], rounds)
                ratio = f"{long / short:.2f} times the {ms(short)} at {few:,} {verdict(long <= 1.2 * short)}"
                yield f"{name} at {most:,} rolls: {ms(long)}, {ratio}"
            page, *others = medians([(large, query.format(**tables[1])) for query in ("", *SEARCHES.values())], rounds)
            for name, took in zip(SEARCHES, others, strict=True):
                yield f"{name} at {many:,}: {ms(took)}, {took / page:.1f} times the table {verdict(took <= 5 * page)}"
            with client_of(old, tables[1], seat=0) as gm:
                history, report = medians([(gm, "history/"), (gm, "playtest/")], rounds)
            ratio = f"{report / history:.1f} times the GM's history {verdict(report <= 5 * history)}"
            yield f"playtest report at {many:,}: {ms(report)}, {ratio}"
            yield f"export of {many:,} rolls: {_export(large, old)}"
            weight = _first_load(large) / 1000
            yield f"first load of the table: {weight:.0f} KB {verdict(weight < 100)}"
