"""What every part measures on: an empty database, ways to fill it, and a server."""

import json
import os
import resource
import statistics
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import psutil

from tests.server import Server, new_home, spare_the_migration

ROOT = Path(__file__).parents[1]
# The limits are still checked at each request. They are only set out of reach.
UNLIMITED = {"THRICE_POSTS_A_MINUTE": "1000000", "THRICE_STREAMS_A_WORKER": "20000", "THRICE_URL": ""}
NO_BACKUPS = {"THRICE_BACKUPS_KEPT": "0"}
# Django REST framework loads `requests` if it finds it, and only the tests' tools bring that.
AS_INSTALLED = "import sys; sys.modules['requests'] = None; from thrice.cli import main; main()"


@dataclass(frozen=True)
class Sizes:
    tables: int
    crowds: Sequence[int]
    """Numbers of streams to try, in search of the most."""
    seconds: float
    rolls: Sequence[int]
    skills: int
    pages: int
    entries: int
    """Of a library that is nearly full."""
    npcs: Sequence[int]
    earlier: str = "b3f6061"
    """The commit to compare with."""


@dataclass(frozen=True)
class Stage:
    environment: dict[str, str]

    @classmethod
    @contextmanager
    def on(cls, database_url: str, *, migrated: bool = True) -> Iterator["Stage"]:
        most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 20_000) if most > 0 else 10_240, most))
        given = os.environ | UNLIMITED | NO_BACKUPS | {"DATABASE_URL": database_url, "PYTHONPATH": str(ROOT)}
        with TemporaryDirectory() as folder, new_home(Path(folder), given) as environment:
            if migrated:
                spare_the_migration(environment)
            yield cls(environment)

    @contextmanager
    def beside(self, commit: str) -> Iterator["Stage"]:
        """For the code of that commit, on a database of the same kind."""
        database_url = self.environment.get("DATABASE_URL", "")
        with TemporaryDirectory() as code, Stage.on(database_url, migrated=False) as apart:
            archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
            subprocess.run(["tar", "-x", "-C", code], input=archive, check=True)
            yield Stage(apart.environment | {"PYTHONPATH": code})

    def furnish(self, what: str, count: int) -> Any:
        """See `benchmarks.fixtures`."""
        command = [sys.executable, "-P", str(ROOT / "benchmarks/fixtures.py"), what, str(count)]
        return json.loads(subprocess.check_output(command, env=self.environment, cwd=ROOT))

    def server(self, *arguments: str) -> Server:
        return Server(self.environment, *arguments, program=(sys.executable, "-P", "-c", AS_INSTALLED))


def p95(times: Sequence[float]) -> float:
    return statistics.quantiles(times, n=20, method="inclusive")[-1]


def work_of(process: psutil.Process) -> float:
    """Seconds of the processor so far."""
    times = process.cpu_times()
    return float(times.user + times.system)


def ms(seconds: float, places: int = 0) -> str:
    return f"{seconds * 1000:,.{places}f} ms"


def verdict(met: bool) -> str:
    return "[met]" if met else "[MISSED]"
