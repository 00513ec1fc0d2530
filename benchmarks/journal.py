"""What a page and a search cost as the journal grows tenfold."""

from collections.abc import Iterator

from benchmarks.history import client_of, medians
from benchmarks.load import as_seat
from benchmarks.stage import Sizes, Stage, ms, verdict

GM, PLAYER = 0, 1
AT_MOST = 1.5
PATHS = {
    "a page": "journal/pages/{page}/",
    "a page that every other links to": "journal/pages/{hub}/",
    "a search that finds every page": "search/?q=ledger",
    "a search that finds one": "search/?q=zanzibar",
    "a search that finds none": "search/?q=nothing+whatever",
    "the journal's front": "journal/",
}


def measure(stage: Stage, sizes: Sizes) -> Iterator[str]:
    tables = [stage.furnish("a_journal", pages) for pages in (sizes.pages // 10, sizes.pages)]
    with stage.server() as server:
        for who, seat in (("the GM", GM), ("a player", PLAYER)):
            clients = [client_of(server, table) for table in tables]
            for client, table in zip(clients, tables, strict=True):
                client.headers.update(as_seat(table, seat))
            for name, path in PATHS.items():
                visits = [(client, path.format(**table)) for client, table in zip(clients, tables, strict=True)]
                few, many = medians(visits, int(sizes.seconds) + 1)
                met = verdict(many <= AT_MOST * few)
                yield f"{name}, for {who}: {ms(many)}, {many / few:.2f} times {ms(few)} {met}"
