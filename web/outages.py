"""Faults of the machine, and not of Thrice. They pass once somebody sees to it, and get plain words."""

import errno
import sqlite3
import sys
from collections.abc import Iterator
from enum import Enum

from django.db import InterfaceError

from rules.refusal import Refusal

# Connection, resources, and shutting down. One that never reached the server has no state.
_POSTGRESQL_AWAY = ("08", "53", "57")
_POSTGRESQL_DISK_FULL, _POSTGRESQL_LOCKED = "53100", "55P03"


class Busy(Exception):
    """A write gave up waiting for its turn."""


class Outage(Enum):
    DISK = (
        507,
        "The server’s disk is full or failing, so that was not saved. What was saved before is safe. "
        "Whoever runs the server must free some space; then try again.",
    )
    DATABASE = 503, "The server’s database is not answering. Try again in a moment."
    BUSY = 503, "The server is too busy, so that was not done. Try again in a moment."

    def __init__(self, status: int, message: str) -> None:
        self.status, self.message = status, message


class Damaged(Refusal):
    """The SQLite file has failed a check."""


def outage_behind(error: BaseException | None) -> Outage | None:
    return next(filter(None, map(_outage, _with_causes(error))), None)


def is_damage(error: BaseException | None) -> bool:
    return any(
        isinstance(cause, Damaged) or _sqlite_code(cause) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
        for cause in _with_causes(error)
    )


def _with_causes(error: BaseException | None) -> Iterator[BaseException]:
    while error is not None:
        yield error
        error = error.__cause__ or error.__context__


def _sqlite_code(error: BaseException) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _outage(error: BaseException) -> Outage | None:
    sqlite = _sqlite_code(error)
    postgresql = _postgresql_state(error)
    if (
        sqlite in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)
        or postgresql == _POSTGRESQL_DISK_FULL
        or (isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT))
    ):
        return Outage.DISK
    if isinstance(error, Busy) or sqlite == sqlite3.SQLITE_BUSY or postgresql == _POSTGRESQL_LOCKED:
        return Outage.BUSY
    if postgresql.startswith(_POSTGRESQL_AWAY) or isinstance(error, InterfaceError):
        return Outage.DATABASE
    return None


def _postgresql_state(error: BaseException) -> str:
    """psycopg is loaded only where PostgreSQL is used, since some machines lack its library."""
    psycopg = sys.modules.get("psycopg")
    if psycopg and isinstance(error, psycopg.OperationalError):
        return error.sqlstate or "08"
    return ""
