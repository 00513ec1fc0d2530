"""A database while a server has it."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress

from django.db import connection
from filelock import FileLock, Timeout

from campaigns.waking import CHANNEL
from transfer.backups.migrating import sqlite_path

SETTLE_SECONDS = 5


def is_served() -> bool:
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            listeners = "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND query = %s"
            cursor.execute(listeners, [f"LISTEN {CHANNEL}"])
            return cursor.fetchone() is not None
    with suppress(Timeout), _serving_lock():
        return False
    return True


@contextmanager
def served() -> Iterator[None]:
    """For whoever copies a SQLite file alone, what is new is moved into it from its log: often, and at the end."""
    if connection.vendor != "sqlite":
        yield
        return
    stopping = threading.Event()

    def keep_settling() -> None:
        while not stopping.wait(SETTLE_SECONDS):
            _settle("PASSIVE")

    with ExitStack() as held:
        with suppress(Timeout, OSError):  # Another server has it too, or the disk is full.
            held.enter_context(_serving_lock())
        threading.Thread(target=keep_settling, name="settling", daemon=True).start()
        yield
        stopping.set()
        _settle("TRUNCATE")


def _serving_lock() -> FileLock:
    return FileLock(f"{sqlite_path()}.serving", timeout=0)


def _settle(how: str) -> None:
    with suppress(sqlite3.Error), closing(sqlite3.connect(sqlite_path(), timeout=0.5)) as database:
        database.execute(f"PRAGMA wal_checkpoint({how})")
