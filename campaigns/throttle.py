"""How fast one seat may add to the log. It goes by seat, since an address is a whole table.

A seat may post a minute's allowance at once, and then at that rate. Each post moves `Seat.busy_until` on by its share
of a minute (the generic cell rate algorithm), so the count is right across workers and costs no table.
"""

import math
from datetime import timedelta

from django.conf import settings
from django.utils import timezone

from campaigns.models import Seat
from rules.refusal import TooFast
from web import rows

MINUTE = timedelta(minutes=1)


def require_room(seat: Seat) -> None:
    """Before any die falls, so that a refusal never depends on a result."""
    if settings.THRICE_POSTS_A_MINUTE and seat.busy_until:
        share = MINUTE / settings.THRICE_POSTS_A_MINUTE
        wait = seat.busy_until + share - MINUTE - timezone.now()
        if timedelta(0) < wait <= share:  # Posting never makes it longer, so then the clock has been set back.
            message = "That is faster than a table can follow. Wait a moment, and try again."
            raise TooFast(message, math.ceil(wait.total_seconds()))


def count_post(seat: Seat) -> None:
    if settings.THRICE_POSTS_A_MINUTE:
        now = timezone.now()
        busy = seat.busy_until if seat.busy_until and now < seat.busy_until <= now + MINUTE else now
        seat.busy_until = busy + MINUTE / settings.THRICE_POSTS_A_MINUTE
        rows.update(seat, "busy_until")
