"""Faults of the machine, and not of Thrice. They pass once somebody sees to it, and get plain words."""

import errno
import sqlite3
from enum import Enum

import psycopg
from django.db import InterfaceError

# Connection, resources, and shutting down. One that never reached the server has no state.
_POSTGRESQL_AWAY = ("08", "53", "57")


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
    if (
        sqlite in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)
        or isinstance(error, psycopg.errors.DiskFull)
        or (isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT))
    ):
        return Outage.DISK
    if isinstance(error, psycopg.OperationalError) and (error.sqlstate or "08").startswith(_POSTGRESQL_AWAY):
        return Outage.DATABASE
    return Outage.DATABASE if sqlite == sqlite3.SQLITE_BUSY or isinstance(error, InterfaceError) else None
