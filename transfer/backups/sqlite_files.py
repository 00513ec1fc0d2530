"""SQLite files, page by page or as a second database of Django's."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.base.base import BaseDatabaseWrapper

from transfer.backups.progress import Progress, unseen
from transfer.backups.scratch import scratch_in
from web.outages import is_damage

_ALIAS = "file"
_PAGES = 2000


def connected(path: Path, patience_seconds: float = 20) -> AbstractContextManager[sqlite3.Connection]:
    return closing(sqlite3.connect(path, timeout=patience_seconds))


def write_over(source: Path, target: Path, progress: Progress = unseen) -> None:
    """As `source` was at one moment, whoever is writing to it. `target` changes whole or not at all."""
    with connected(source) as reading, connected(target) as writing:
        reading.execute("BEGIN")  # Or the copy would start again after each write.
        left = reading.execute("PRAGMA page_count").fetchone()[0]
        with progress("Copying", left) as advance:

            def step(status: int, remaining: int, total: int) -> None:
                nonlocal left
                advance(left - remaining)
                left = remaining

            reading.backup(writing, pages=_PAGES, progress=step)


def damaged(path: Path, *, indexes_too: bool = False) -> bool:
    check = "integrity_check" if indexes_too else "quick_check"
    try:
        with connected(path) as database:
            return database.execute(f"PRAGMA {check}(1)").fetchone() != ("ok",)
    except sqlite3.DatabaseError as error:
        if is_damage(error):
            return True
        raise


def copy_sqlite(source: Path, target: Path, progress: Progress = unseen) -> None:
    with appearing_whole(target) as draft:
        write_over(source, draft, progress)


@contextmanager
def appearing_whole(path: Path) -> Iterator[Path]:
    """A file that only its owner can read, and that has its name only once it is all on the disk.

    Until then it is in a folder of its own, where other unfinished files can go too.
    """
    with scratch_in(path.parent) as scratch:
        draft = scratch / "draft"
        draft.touch(0o600)
        yield draft
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        draft.replace(path)


@contextmanager
def opened(path: Path) -> Iterator[BaseDatabaseWrapper]:
    given = {DEFAULT_DB_ALIAS: {"ENGINE": "django.db.backends.sqlite3", "NAME": path}}
    connections.settings[_ALIAS] = connections.configure_settings(given)[DEFAULT_DB_ALIAS]
    try:
        yield connections[_ALIAS]
    finally:
        connections[_ALIAS].close()
        del connections[_ALIAS], connections.settings[_ALIAS]
