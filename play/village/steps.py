"""The GM's steps through a game, by the names that pages and the API give them."""

from collections.abc import Callable

from campaigns.models import Seat
from play.village import games, nights
from play.village.playing import Moment

STEPS: dict[str, Callable[[Seat, Moment], None]] = {
    "nightfall": nights.let_night_fall,
    "close": nights.close_night,
    "reopen": nights.reopen_night,
    "dawn": nights.call_dawn,
    "end": games.end_game,
}
