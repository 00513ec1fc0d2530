"""A database while a server has it."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from django.db import connection
from filelock import FileLock, Timeout

from campaigns.waking import CHANNEL
from transfer.backups.migrating import sqlite_path
from transfer.backups.sqlite_files import connected
from web.transactions import write_transaction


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
    with ExitStack() as held:
        if connection.vendor == "sqlite":
            with suppress(Timeout, OSError):  # Another server has it too, or the disk is full.
                held.enter_context(_serving_lock())
        yield


def _serving_lock() -> FileLock:
    return FileLock(f"{sqlite_path()}.serving", timeout=0)


def settle() -> None:
    """Move what is new from SQLite's write-ahead log into the database file.

    SQLite 3.7.0 to 3.51.2 can lose a commit if it restarts the log just as a checkpoint begins (sqlite.org/wal.html,
    "The WAL-Reset Bug"). So no connection checkpoints by itself, and this holds the database's write lock meanwhile,
    which keeps out the writers of every thread and process. A connection cannot checkpoint within its own transaction.
    """
    with connected(sqlite_path()) as second:
        second.execute("SELECT 1 FROM sqlite_master LIMIT 0")  # It reads the schema now, and not under the lock.
        with write_transaction():
            second.execute("PRAGMA wal_checkpoint(PASSIVE)")
