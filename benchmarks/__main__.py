import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

import click

from benchmarks import costs, history, journal, library, live, stalls, throughput, workers
from benchmarks.stage import Sizes, Stage
from tests.postgres import Cluster, programs

PARTS = {
    "costs": costs.measure,
    "live": live.measure,
    "rolls": throughput.measure,
    "workers": workers.measure,
    "history": history.measure,
    "journal": journal.measure,
    "library": library.measure,
    "stalls": stalls.measure,
}
FULL = Sizes(
    tables=200,
    crowds=(2500, 5000, 10_000, 15_000),
    seconds=30,
    rolls=(1000, 100_000, 1_000_000),
    skills=2000,
    pages=2000,
    entries=9800,
    npcs=(30, 300),
)
TINY = Sizes(tables=2, crowds=(20,), seconds=0.3, rolls=(100, 200, 300), skills=20, pages=20, entries=20, npcs=(1, 3))


@contextmanager
def _url_of(database: str) -> Iterator[str]:
    if database == "sqlite":
        yield ""
    elif programs() is None:
        raise click.ClickException("PostgreSQL is not installed here. Install it, or give --database sqlite.")
    else:
        with Cluster() as cluster:
            yield cluster.url


@click.command()
@click.option("--database", "databases", multiple=True, type=click.Choice(["sqlite", "postgresql"]), help="Or both.")
@click.option("--only", "parts", multiple=True, type=click.Choice(list(PARTS)), help="Or all of them.")
@click.option("--beside", default=FULL.earlier, show_default=True, help="The commit that costs are compared with.")
@click.option("--tiny", is_flag=True, help="Only show that it runs. The figures then mean nothing.")
def main(databases: tuple[str, ...], parts: tuple[str, ...], beside: str, tiny: bool) -> None:
    """Measure real servers, each on a database of its own that is thrown away afterwards."""
    click.echo(f"{os.cpu_count()} cores, shared by the server, the database and the load. Python {sys.version[:6]}")
    for database in databases or ("sqlite", "postgresql"):
        with _url_of(database) as url:
            for part in parts or PARTS:
                click.echo(f"\n{database}, {part}")
                with Stage.on(url) as stage:
                    for line in PARTS[part](stage, replace(TINY if tiny else FULL, earlier=beside)):
                        click.echo(f"  {line}")


main()
