"""The lock that every write takes. Nobody waits for it for ever, and slow work is done before it is taken."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import wraps
from typing import ParamSpec, TypeVar

from django.conf import settings
from django.db import connection, transaction

from rules.refusal import Conflict
from web.claims import claim_the_write
from web.outages import Busy

MOST_TRIES = 20

P = ParamSpec("P")
T = TypeVar("T")

_sqlite_writer = threading.RLock()


@contextmanager
def write_transaction() -> Iterator[None]:
    with _on_sqlite() if connection.vendor == "sqlite" else _on_postgresql():
        claim_the_write()
        yield


@contextmanager
def _on_sqlite() -> Iterator[None]:
    """SQLite makes waiting writers sleep and retry, so they queue on a lock instead."""
    if not _sqlite_writer.acquire(timeout=settings.THRICE_LOCK_SECONDS):
        raise Busy
    try:
        with transaction.atomic():
            yield
    finally:
        _sqlite_writer.release()


@contextmanager
def _on_postgresql() -> Iterator[None]:
    outermost = not connection.in_atomic_block
    with transaction.atomic():
        if outermost:
            with connection.cursor() as cursor:
                cursor.execute(f"SET LOCAL lock_timeout = '{settings.THRICE_LOCK_SECONDS:d}s'")
        yield


class Overtaken(Exception):
    """What a write was worked out from changed before it took the lock."""


def again_if_overtaken(action: Callable[P, T]) -> Callable[P, T]:
    @wraps(action)
    def persisting(*arguments: P.args, **named: P.kwargs) -> T:
        for _ in range(MOST_TRIES):
            with suppress(Overtaken):
                return action(*arguments, **named)
        raise Conflict("Somebody else keeps changing this. Try again when they have finished.")

    return persisting
