"""Faults of the machine, and not of Thrice. They pass once somebody sees to it, and get plain words."""

import errno
import sqlite3
import sys
from enum import Enum

from django.db import InterfaceError

# Connection, resources, and shutting down. One that never reached the server has no state.
_POSTGRESQL_AWAY = ("08", "53", "57")
_POSTGRESQL_DISK_FULL = "53100"


class Outage(Enum):
    DISK = (
        507,
        "The server’s disk is full or failing, so that was not saved. What was saved before is safe. "
        "Whoever runs the server must free some space; then try again.",
    )
    DATABASE = 503, "The server’s database is not answering. Try again in a moment."

    def __init__(self, status: int, message: str) -> None:
        self.status, self.message = status, message


def outage_behind(error: BaseException | None) -> Outage | None:
    while error is not None:
        if found := _outage(error):
            return found
        error = error.__cause__ or error.__context__
    return None


def _outage(error: BaseException) -> Outage | None:
    sqlite = getattr(error, "sqlite_errorcode", 0) & 0xFF
    postgresql = _postgresql_state(error)
    if (
        sqlite in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)
        or postgresql == _POSTGRESQL_DISK_FULL
        or (isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT))
    ):
        return Outage.DISK
    if postgresql.startswith(_POSTGRESQL_AWAY) or sqlite == sqlite3.SQLITE_BUSY or isinstance(error, InterfaceError):
        return Outage.DATABASE
    return None


def _postgresql_state(error: BaseException) -> str:
    """psycopg is loaded only where PostgreSQL is used, since some machines lack its library."""
    psycopg = sys.modules.get("psycopg")
    if psycopg and isinstance(error, psycopg.OperationalError):
        return error.sqlstate or "08"
    return ""
