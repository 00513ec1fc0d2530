"""One tailer a worker reads what has changed and posts it to that worker's open streams."""

import asyncio
import logging
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import cycle

from django.conf import settings

from campaigns import waking
from campaigns.models import Seat
from table.live.deliveries import Delivery, Subscriber, deliveries_for

POLL_SECONDS = 2.0
"""How often every stream is checked, for a write whose call was missed and for access that has ended."""
CHECKS_A_SECOND = 500
"""With more streams than that allows, it is less often. Nothing is ever sent without a check of its own."""
SHARES = 16
"""It is done a share of the campaigns at a time, so that no roll waits behind all of them."""

logger = logging.getLogger(__name__)


class Tailer:
    def __init__(self) -> None:
        self._subscribers: dict[str, set[Subscriber]] = defaultdict(set)
        self._streams: Counter[str | None] = Counter()
        self._total = 0
        self._due: set[str] = set()
        self._woken = asyncio.Event()
        self._closed = False

    def has_room_for(self, seat: Seat) -> bool:
        return (
            self._total < settings.THRICE_STREAMS_A_WORKER
            and self._streams[seat.user_id] < settings.THRICE_STREAMS_A_PERSON
        )

    def subscribe(self, subscriber: Subscriber) -> None:
        self._subscribers[subscriber.seat.campaign_id].add(subscriber)
        self._count(subscriber, 1)
        self._wake(subscriber.seat.campaign_id)
        if self._closed:
            subscriber.outbox.put_nowait(None)

    def unsubscribe(self, subscriber: Subscriber) -> None:
        others = self._subscribers[subscriber.seat.campaign_id]
        others.discard(subscriber)
        self._count(subscriber, -1)
        if not others:
            del self._subscribers[subscriber.seat.campaign_id]

    def read_on(self, subscriber: Subscriber) -> None:
        if subscriber.passed_over:
            subscriber.passed_over = False
            self._wake(subscriber.seat.campaign_id)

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
            next_poll, shares = loop.time(), cycle(range(SHARES))
            while True:
                with suppress(TimeoutError):
                    async with asyncio.timeout_at(next_poll):
                        await self._woken.wait()
                if loop.time() >= next_poll:
                    round_takes = max(POLL_SECONDS, self._total / CHECKS_A_SECOND)
                    share, next_poll = next(shares), loop.time() + round_takes / SHARES
                    self._due.update(
                        campaign_id for campaign_id in self._subscribers if hash(campaign_id) % SHARES == share
                    )
                ready = self._take_ready()
                try:
                    for delivery in await loop.run_in_executor(reader, deliveries_for, ready) if ready else ():
                        self._deliver(delivery)
                except Exception:
                    logger.exception("Could not read the log; trying again shortly")

    def _count(self, subscriber: Subscriber, more: int) -> None:
        self._total += more
        self._streams[subscriber.seat.user_id] += more

    def _take_ready(self) -> list[Subscriber]:
        self._woken.clear()
        due, self._due = [listener for campaign in self._due for listener in self._subscribers.get(campaign, ())], set()
        for subscriber in due:
            subscriber.passed_over = not subscriber.outbox.empty()
        return [subscriber for subscriber in due if not subscriber.passed_over]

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
