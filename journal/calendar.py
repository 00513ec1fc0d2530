"""The next game, with who is coming, and as a file for a calendar."""

from dataclasses import dataclass
from datetime import timedelta

from campaigns.access import seats_around
from campaigns.models import Campaign, Seat
from journal.access import dates_for
from journal.models import GameDate


@dataclass(frozen=True)
class DateWithReplies:
    date: GameDate
    answers: list[tuple[Seat, str]]
    """Of everybody with an account. Empty for one who has not said."""
    mine: str

    def count(self, answer: str) -> int:
        return sum(given == answer for _, given in self.answers)


def dates_with_replies(viewer: Seat) -> list[DateWithReplies]:
    dates = list(dates_for(viewer).prefetch_related("replies"))
    people = [seat for seat in seats_around(viewer) if seat.user_id] if dates else []
    answered = []
    for date in dates:
        said = {reply.seat_id: reply.answer for reply in date.replies.all()}
        answered.append(
            DateWithReplies(date, [(seat, said.get(seat.pk, "")) for seat in people], said.get(viewer.pk, ""))
        )
    return answered


def calendar_file(campaign: Campaign, date: GameDate, home_url: str) -> bytes:
    from icalendar import Calendar, Event  # Most workers never need it.

    event = Event()
    event.add("uid", f"{date.pk}@thrice")
    event.add("dtstamp", date.created_at)
    event.add("dtstart", date.starts_at)
    event.add("dtend", date.starts_at + timedelta(hours=date.hours))
    event.add("summary", campaign.name)
    event.add("status", "CONFIRMED" if date.settled else "TENTATIVE")
    event.add("url", home_url)
    if date.place:
        event.add("location", date.place)
    calendar = Calendar()
    calendar.add("prodid", "-//Thrice//EN")
    calendar.add("version", "2.0")
    calendar.add_component(event)
    return calendar.to_ical()
