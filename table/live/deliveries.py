"""What each open stream is owed, as the database has it now."""

import asyncio
import logging
from dataclasses import dataclass, field
from typing import Any

from django.db import close_old_connections

from accounts.access import Credential, still_valid
from campaigns.models import Seat
from table.live.batches import Batch
from table.live.feeds import Feed
from web import rows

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
    passed_over: bool = False
    """It had not taken the last batch, so the next waits in the database until it reads on."""


@dataclass(frozen=True)
class Delivery:
    subscriber: Subscriber
    events: str | None
    revision: int = 0
    behind: bool = False


def deliveries_for(subscribers: list[Subscriber]) -> list[Delivery]:
    try:
        batches: dict[tuple[str, int], Batch] = {}
        return [
            Delivery(subscriber, None) if counter is None else _next_batch(subscriber, counter, batches)
            for subscriber, counter in _counters(subscribers).items()
            if counter != subscriber.revision
        ]
    except Exception:
        close_old_connections()
        raise


def _seats(ids: set[str]) -> list[tuple[Any, ...]]:
    sql = f"""
        SELECT seat.id, seat.user_id, seat.is_gm, account.password, campaign.counter
        FROM campaigns_seat seat
        JOIN accounts_user account ON account.id = seat.user_id
        JOIN campaigns_campaign campaign ON campaign.id = seat.campaign_id
        WHERE account.is_active AND seat.id IN ({rows.marks_for(ids)})
    """
    return rows.tuples(sql, *ids)


def _counters(subscribers: list[Subscriber]) -> dict[Subscriber, int | None]:
    """Access is checked again each time, so a removed member or a revoked token hears nothing more: that is None."""
    seated = {row[:3]: row[3:] for row in _seats({subscriber.seat.pk for subscriber in subscribers})}
    valid = still_valid({subscriber.credential for subscriber in subscribers})

    def counter_of(subscriber: Subscriber) -> int | None:
        seat, credential = subscriber.seat, subscriber.credential
        password, counter = seated.get((seat.pk, seat.user_id or "", seat.is_gm), ("", -1))
        # A log that has gone backwards was restored from a backup.
        going_on = counter >= subscriber.revision and credential in valid and credential.holds_under(password)
        return counter if going_on else None

    return {subscriber: counter_of(subscriber) for subscriber in subscribers}


def _next_batch(subscriber: Subscriber, counter: int, batches: dict[tuple[str, int], Batch]) -> Delivery:
    start = (subscriber.seat.campaign_id, subscriber.revision)
    batch = batches[start] = batches.get(start) or Batch.read(*start, counter)
    try:
        events = subscriber.feed.events(batch, subscriber.seat)
    except Exception:  # One card that cannot be rendered must not hold up every other table.
        logger.exception("Could not render an entry of campaign %s", subscriber.seat.campaign_id)
        return Delivery(subscriber, None)
    return Delivery(subscriber, events, batch.upto, batch.upto < counter)
