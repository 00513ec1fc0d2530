"""One tailer a worker reads what has changed and posts it to that worker's open streams."""

import asyncio
import logging
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field

from django.db import close_old_connections

from accounts.access import Credential, still_valid
from campaigns import waking
from campaigns.models import Seat
from table.live.batches import Batch
from table.live.feeds import Feed

POLL_SECONDS = 2.0
"""How often every stream is checked, for writes by another process and for access that has ended."""
MOST_UNSENT = 8
"""Batches kept for a reader that has stalled. The rest wait in the database until it reads on."""

logger = logging.getLogger(__name__)


@dataclass(eq=False)
class Subscriber:
    seat: Seat
    credential: Credential
    feed: Feed
    revision: int
    """Each has its own, from its campaign's counter. A global cursor would miss rows, which commit out of order."""
    outbox: asyncio.Queue[str | None] = field(default_factory=asyncio.Queue)
    """None ends the stream."""


@dataclass(frozen=True)
class Delivery:
    subscriber: Subscriber
    events: str | None
    revision: int = 0
    behind: bool = False


def read_for(subscribers: list[Subscriber]) -> list[Delivery]:
    """Access is checked again each time, so a removed member or a revoked token hears nothing more."""
    try:
        seats = Seat.objects.select_related("campaign", "user").in_bulk({s.seat.pk for s in subscribers})
        valid = still_valid({subscriber.credential for subscriber in subscribers})
        batches: dict[tuple[str, int], Batch] = {}
        deliveries = []
        for subscriber in subscribers:
            seat, credential = seats.get(subscriber.seat.pk), subscriber.credential
            same_seat = seat and (seat.user_id, seat.is_gm) == (subscriber.seat.user_id, subscriber.seat.is_gm)
            if not (seat and same_seat and credential in valid and credential.belongs_to(seat.user)):
                deliveries.append(Delivery(subscriber, None))
            elif subscriber.revision < seat.campaign.counter:
                deliveries.append(_next_batch(subscriber, seat, batches))
        return deliveries
    finally:
        close_old_connections()


def _next_batch(subscriber: Subscriber, seat: Seat, batches: dict[tuple[str, int], Batch]) -> Delivery:
    start = (seat.campaign_id, subscriber.revision)
    batch = batches[start] = batches.get(start) or Batch.read(seat.campaign, subscriber.revision)
    try:
        events = subscriber.feed.events(batch, seat)
    except Exception:  # One card that cannot be rendered must not hold up every other table.
        logger.exception("Could not render an entry of campaign %s", seat.campaign_id)
        return Delivery(subscriber, None)
    return Delivery(subscriber, events, batch.upto, batch.upto < seat.campaign.counter)


class Tailer:
    def __init__(self) -> None:
        self._subscribers: dict[str, set[Subscriber]] = defaultdict(set)
        self._due: set[str] = set()
        self._woken = asyncio.Event()
        self._closed = False

    def subscribe(self, subscriber: Subscriber) -> None:
        self._subscribers[subscriber.seat.campaign_id].add(subscriber)
        self._wake(subscriber.seat.campaign_id)
        if self._closed:
            subscriber.outbox.put_nowait(None)

    def unsubscribe(self, subscriber: Subscriber) -> None:
        others = self._subscribers[subscriber.seat.campaign_id]
        others.discard(subscriber)
        if not others:
            del self._subscribers[subscriber.seat.campaign_id]

    def close(self) -> None:
        self._closed = True
        for subscribers in self._subscribers.values():
            for subscriber in subscribers:
                subscriber.outbox.put_nowait(None)

    async def run(self) -> None:
        loop = asyncio.get_running_loop()

        def wake_from_any_thread(campaign_id: str) -> None:
            loop.call_soon_threadsafe(self._wake, campaign_id)

        with waking.listening(wake_from_any_thread), ThreadPoolExecutor(1, "tailer") as reader:
            next_poll = loop.time()
            while True:
                with suppress(TimeoutError):
                    async with asyncio.timeout_at(next_poll):
                        await self._woken.wait()
                self._woken.clear()
                due, self._due = self._due, set()
                if loop.time() >= next_poll:
                    due, next_poll = set(self._subscribers), loop.time() + POLL_SECONDS
                ready = [s for c in due for s in self._subscribers.get(c, ()) if s.outbox.qsize() < MOST_UNSENT]
                try:
                    for delivery in await loop.run_in_executor(reader, read_for, ready) if ready else ():
                        self._deliver(delivery)
                except Exception:
                    logger.exception("Could not read the log; trying again shortly")

    def _wake(self, campaign_id: str) -> None:
        if campaign_id in self._subscribers:
            self._due.add(campaign_id)
            self._woken.set()

    def _deliver(self, delivery: Delivery) -> None:
        subscriber = delivery.subscriber
        subscriber.revision = max(subscriber.revision, delivery.revision)
        if delivery.events != "":
            subscriber.outbox.put_nowait(delivery.events)
        if delivery.behind:
            self._wake(subscriber.seat.campaign_id)
