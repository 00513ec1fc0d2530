"""Reading the log for a viewer, newest first."""

from dataclasses import dataclass

from django.db.models import QuerySet
from django.http import Http404

from campaigns.access import entries_for, waiting_for
from campaigns.models import Entry, Seat
from rules.refusal import Refusal
from table.projection import card_for, whole
from table.projection.cards import Card

PAGE = 30
LONGEST_PAGE = 500
LONGEST_INBOX = 50


@dataclass(frozen=True)
class LogPage:
    cards: list[Card]
    older: str | None
    """What to pass as `before` for the next page. It is an entry's id, so entries added meanwhile shift nothing."""


def log_page(viewer: Seat, *, kind: str = "", before: str = "", through: str = "", size: int = PAGE) -> LogPage:
    """`through` stretches the page back to that entry, for a browser that reloads all that it shows."""
    entries = entries_for(viewer).order_by("-position")
    if kind:
        entries = entries.filter(kind=kind)
    if before:
        entries = entries.filter(position__lt=_position(viewer, before, "before"))
    if through:
        stretch = entries.filter(position__gte=_position(viewer, through, "through"))[:LONGEST_PAGE].count()
        size = max(size, stretch)
    cards = _cards(entries[: size + 1], viewer)
    return LogPage(cards[:size], cards[size - 1].id if len(cards) > size else None)


def card_at(viewer: Seat, entry_id: str, kind: str = "") -> Card:
    cards = _cards(entries_for(viewer).filter(pk=entry_id), viewer)
    if not cards or kind not in ("", cards[0].kind):
        raise Http404
    return cards[0]


def inbox_of(viewer: Seat) -> list[Card]:
    """Newest first. Past `LONGEST_INBOX`, older ones come in as these are answered."""
    return _cards(waiting_for(viewer).order_by("-position")[:LONGEST_INBOX], viewer)


def _cards(entries: QuerySet[Entry], viewer: Seat) -> list[Card]:
    return [card for entry in whole(entries) if (card := card_for(entry, viewer))]


def _position(viewer: Seat, entry_id: str, field: str) -> int:
    found = entries_for(viewer).filter(pk=entry_id).first() if entry_id.isalnum() else None
    if found is None:
        raise Refusal("That is no entry of this log. Start again from the newest.", field)
    return found.position
