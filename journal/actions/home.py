"""The pitch, the cover and the next game."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from django.utils import timezone

from campaigns.models import Seat
from campaigns.writing import writing
from journal import access
from journal.models import Front, GameDate, Reply
from rules.refusal import Refusal
from web import text

HOME = "home"
"""What a change to these is called on the stream."""
LONGEST_PITCH = 1_000
MOST_DATES = 12
USUAL_HOURS, MOST_HOURS = 4, 24
FURTHEST = timedelta(days=5 * 365)


def change_front(actor: Seat, pitch: str | None = None, cover: str | None = None) -> Front:
    """`cover` is a picture's code, or empty for none. Every member then sees that picture."""
    with writing(actor, gm=True) as write:
        front = access.front_of(write.campaign.pk)
        if pitch is not None:
            front.pitch = text.passage(pitch, "pitch", LONGEST_PITCH)
        if cover is not None:
            front.cover = write.campaign.pictures.filter(code=text.line(cover, "cover")).first()
            if cover and front.cover is None:
                raise Refusal("That is no picture of this campaign.", "cover")
        front.save()
        write.touch(HOME)
        return front


def offer_dates(actor: Seat, starts: Sequence[datetime], place: str = "", hours: int = USUAL_HOURS) -> list[GameDate]:
    """One date is settled. Several are on offer, with any that already were, until the GM picks one."""
    starts = sorted(set(starts))
    if not starts:
        raise Refusal("Give a day and a time.", "starts")
    if not timezone.now() - access.STILL_TONIGHT < starts[0] <= starts[-1] < timezone.now() + FURTHEST:
        raise Refusal("Give a time that is still to come, within five years.", "starts")
    if not 1 <= hours <= MOST_HOURS:
        raise Refusal(f"A game lasts from 1 to {MOST_HOURS} hours.", "hours")
    place = text.line(place, "place", text.LONGEST_NAME)
    with writing(actor, gm=True) as write:
        coming = list(access.dates_for(write.seat))
        if len(coming) + len(starts) > MOST_DATES:
            raise Refusal(f"A campaign has at most {MOST_DATES} dates ahead. Call one off first.", "starts")
        if any(date.starts_at in starts for date in coming):
            raise Refusal("That time is on Home already.", "starts")
        settled = len(starts) == 1 and all(date.settled for date in coming)
        dates = [
            write.campaign.dates.create(starts_at=start, hours=hours, place=place, settled=settled) for start in starts
        ]
        write.announce(
            "The next game has a date. It is on Home." if settled else "The GM offers dates. Answer on Home.",
            subject=HOME,
        )
        write.touch(HOME)
        return dates


def settle_date(actor: Seat, date_id: str) -> GameDate:
    """The others that were on offer go. Its answers stand."""
    with writing(actor, gm=True) as write:
        date = access.date_for(write.seat, date_id)
        if not date.settled:
            write.campaign.dates.filter(settled=False).exclude(pk=date.pk).delete()
            date.settled = True
            date.save()
            write.announce("The next game has a date. It is on Home.", subject=HOME)
            write.touch(HOME)
        return date


def call_off_date(actor: Seat, date_id: str) -> None:
    with writing(actor, gm=True) as write:
        date = access.date_for(write.seat, date_id)
        if date.settled:
            write.announce("The GM calls off a game. Home has the dates that stand.", subject=HOME)
        date.delete()
        write.touch(HOME)


def answer_date(actor: Seat, date_id: str, answer: str) -> None:
    if answer not in Reply.Answer.values:
        raise Refusal("Answer yes, maybe or no.", "answer")
    with writing(actor) as write:
        date = access.date_for(write.seat, date_id)
        date.replies.filter(seat=write.seat).delete()
        date.replies.create(seat=write.seat, answer=answer)
        write.touch(HOME)
