"""Clocks. When one fills, the GM is told, and nothing else happens by itself."""

from campaigns.models import Audience, Change, Seat
from campaigns.writing import Writing, writing
from play.access import clock_for
from play.models import Clock
from rules.refusal import Refusal
from rules.words import called
from web import text

SEGMENTS = range(2, 13)
MOST_CLOCKS = 20


def add_clock(actor: Seat, name: str, segments: int, secret: bool = False, lasting: bool = False) -> Clock:
    with writing(actor, gm=True) as write:
        if write.campaign.clocks.count() >= MOST_CLOCKS:
            raise Refusal(f"A campaign has at most {MOST_CLOCKS} clocks. Remove one first.", "name")
        clock = Clock(campaign=write.campaign, secret=secret, lasting=lasting)
        _amend(clock, name, segments)
        clock.save()
        _tell(write, clock, f"A clock starts: {clock.name}, 0 of {segments}.")
        return clock


def change_clock(
    actor: Seat,
    clock_id: str,
    name: str | None = None,
    segments: int | None = None,
    secret: bool | None = None,
    lasting: bool | None = None,
    filled: int | None = None,
    step: int = 0,
) -> Clock:
    with writing(actor, gm=True) as write:
        clock = clock_for(write.seat, clock_id)
        was_secret, was_full = clock.secret, clock.is_full
        _amend(clock, clock.name if name is None else name, clock.segments if segments is None else segments)
        if filled is not None and not 0 <= filled <= clock.segments:
            raise Refusal(f"{clock.name} goes from 0 to {clock.segments}.", "filled")
        clock.secret = clock.secret if secret is None else secret
        clock.lasting = clock.lasting if lasting is None else lasting
        clock.save()
        write.touch(Change.SCENE, Audience.GM if was_secret and clock.secret else Audience.EVERYONE)
        if was_secret and not clock.secret:
            _tell(write, clock, f"The GM shows a clock: {clock.name}, {clock.filled} of {clock.segments}.")
        if not move_clock(write, clock, (0 if filled is None else filled - clock.filled) + step):
            _mind_whether_full(write, clock, was_full)
        return clock


def remove_clock(actor: Seat, clock_id: str) -> None:
    with writing(actor, gm=True) as write:
        discard(write, clock_for(write.seat, clock_id))


def discard(write: Writing, clock: Clock) -> None:
    _stop_telling(write, clock)
    write.touch(Change.SCENE, _audience(clock))
    clock.delete()


def move_clock(write: Writing, clock: Clock, by: int) -> int:
    """Gives how far it moved."""
    was, was_full = clock.filled, clock.is_full
    clock.filled = max(0, min(clock.segments, was + by))
    if clock.filled != was:
        clock.save()
        _tell(write, clock, f"{clock.name} moves to {clock.filled} of {clock.segments}.")
        _mind_whether_full(write, clock, was_full)
    return clock.filled - was


def _mind_whether_full(write: Writing, clock: Clock, was_full: bool) -> None:
    if clock.is_full and not was_full:
        write.wait(write.announce(f"The clock is full: {clock.name}.", Audience.GM, subject=clock.pk), gm=True)
    elif was_full and not clock.is_full:
        _stop_telling(write, clock)


def _stop_telling(write: Writing, clock: Clock) -> None:
    for entry in write.campaign.entries.filter(subject=clock.pk, waits_for_gm=True):
        write.wait(entry)


def _amend(clock: Clock, name: str, segments: int) -> None:
    clock.name = text.line(name, "name", text.LONGEST_NAME, missing="Name the clock, such as “The tide comes in”.")
    if called(clock.name, clock.campaign.clocks.exclude(pk=clock.pk)):
        raise Refusal(f"There is a clock called {clock.name} already. Pick another name.", "name")
    if segments not in SEGMENTS:
        raise Refusal(f"A clock has from {SEGMENTS[0]} to {SEGMENTS[-1]} segments.", "segments")
    clock.segments, clock.filled = segments, min(clock.filled, segments)


def _audience(clock: Clock) -> Audience:
    return Audience.GM if clock.secret else Audience.EVERYONE


def _tell(write: Writing, clock: Clock, news: str) -> None:
    write.announce(news, _audience(clock))
    write.touch(Change.SCENE, _audience(clock))
