"""What a server does by itself while it runs, in two threads, so that a long backup holds nothing else up."""

import asyncio
import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db import close_old_connections, connection

from hosting import backups, damage
from hosting.purging import purge_a_little
from table.history.searching import index_a_batch
from table.live.streams import Application, Message, Receive, Send
from transfer.backups.served import settle
from web.outages import is_damage
from web.receipts import forget_old_receipts

TIDY_SECONDS = 2
BACKUP_CHECK_SECONDS = 30
AFTER_A_FAILED_BACKUP_SECONDS = 600

logger = logging.getLogger(__name__)


class Upkeep:
    """It wraps the ASGI application, to learn when the server starts and stops."""

    def __init__(self, application: Application) -> None:
        self.application = application

    async def __call__(self, scope: dict[str, Any], receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan":
            await self.application(scope, receive, send)
            return
        stopping = threading.Event()
        chores = [_keep_tidying, _keep_backing_up] if connection.vendor == "sqlite" else [_keep_tidying]
        threads = [threading.Thread(target=chore, args=[stopping], daemon=True) for chore in chores]

        async def send_when_finished(message: Message) -> None:
            if message["type"] == "lifespan.shutdown.complete":
                stopping.set()
                for thread in threads:
                    await asyncio.to_thread(thread.join)
            await send(message)

        for thread in threads:
            thread.start()
        await self.application(scope, receive, send_when_finished)


def _keep_tidying(stopping: threading.Event) -> None:
    pause: float = TIDY_SECONDS
    while not damage.found.is_set():
        is_the_last_time = stopping.wait(pause)
        pause, began = TIDY_SECONDS, time.monotonic()
        with _logging_faults("tidy the database"):
            if connection.vendor == "sqlite":
                settle()
            if not is_the_last_time and (purge_a_little() or index_a_batch() or forget_old_receipts()):
                pause = min(time.monotonic() - began, TIDY_SECONDS)  # Play gets at least half of the time.
        if is_the_last_time:
            break
    connection.close()


def _keep_backing_up(stopping: threading.Event) -> None:
    pause = 0
    while not damage.found.is_set():
        is_the_last_time = stopping.wait(pause)
        pause = AFTER_A_FAILED_BACKUP_SECONDS
        with _logging_faults("make a backup"):
            if not damage.found.is_set():
                backups.back_up_if_due(stopping=is_the_last_time)
            pause = BACKUP_CHECK_SECONDS
        if is_the_last_time:
            break
    connection.close()


@contextmanager
def _logging_faults(doing: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if is_damage(error):
            damage.report()
        else:
            logger.exception("Could not %s; trying again later", doing)
        close_old_connections()
