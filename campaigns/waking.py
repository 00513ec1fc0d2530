"""Telling whoever follows a campaign that it has moved on, once the write is committed."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from django.db import connection, transaction

CHANNEL = "thrice"

Listener = Callable[[str], None]

_listeners: list[Listener] = []
logger = logging.getLogger(__name__)


def wake_after_commit(campaign_id: str) -> None:
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_notify(%s, %s)", [CHANNEL, campaign_id])
    else:
        transaction.on_commit(lambda: _wake(campaign_id))


def _wake(campaign_id: str) -> None:
    for listener in tuple(_listeners):
        listener(campaign_id)


@contextmanager
def listening(listener: Listener) -> Iterator[None]:
    """The listener is called from other threads. It may miss a call, so it must also look for itself now and then."""
    stop = threading.Event()
    _listeners.append(listener)
    if connection.vendor == "postgresql":
        threading.Thread(target=_relay_notifications, args=[stop], name="notifications", daemon=True).start()
    try:
        yield
    finally:
        stop.set()
        _listeners.remove(listener)


def _relay_notifications(stop: threading.Event) -> None:
    import psycopg  # Only here, since a machine that runs on SQLite may lack its library.

    while not stop.is_set():
        try:
            with psycopg.connect(**connection.get_connection_params(), autocommit=True) as database:
                database.execute(f"LISTEN {CHANNEL}")
                while not stop.is_set():
                    for notification in database.notifies(timeout=1):
                        _wake(notification.payload)
        except psycopg.Error:
            logger.exception("Lost the database's notifications; trying again")
            stop.wait(1)
