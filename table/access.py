"""Reading the log for a viewer, newest first."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import takewhile

from django.db.models import Max, Q, QuerySet
from django.http import Http404

from campaigns.access import entries_for, newest_entries, waiting_for
from campaigns.models import Entry, Seat
from play.models import Fight, Roll, Vote
from play.village.channels import TEAM
from rules.refusal import Refusal
from table.kinds.base import Card
from table.kinds.notices import marks_a_session
from table.projection import card_for, load_entries
from web import rows

PAGE = 30
LONGEST_PAGE = 500
EXPORTED_AT_A_TIME = 150
LONGEST_INBOX = 50
LONGEST_TEAM_TALK = 100
LATEST = 2


@dataclass(frozen=True)
class LogPage:
    cards: list[Card]
    older: str | None
    """What to pass as `before` for the next page. It is an entry's id, so entries added meanwhile shift nothing."""


def log_page(
    viewer: Seat,
    *,
    kind: str = "",
    before: str = "",
    through: str = "",
    size: int = PAGE,
    among: QuerySet[Entry] | None = None,
) -> LogPage:
    """`through` stretches the page back to that entry, for a browser that reloads all that it shows."""
    if among is None and not (kind or before or through):
        return _page_of(cards_of(newest_entries(viewer, size + 1), viewer), size)
    entries = (entries_for(viewer) if among is None else among).order_by("-position")
    if kind:
        entries = entries.filter(kind=kind)
    if before:
        entries = entries.filter(position__lt=_position(viewer, before, "before"))
    if through:
        stretch = entries.filter(position__gte=_position(viewer, through, "through"))[:LONGEST_PAGE].count()
        size = max(size, stretch)
    return _page_of(cards_of(entries[: size + 1], viewer), size)


def _page_of(cards: list[Card], size: int) -> LogPage:
    return LogPage(cards[:size], cards[size - 1].id if len(cards) > size else None)


def newest_roll(viewer: Seat, shown: LogPage) -> Card | None:
    """`shown` is the first page of the log, which mostly has it. One from another evening is no news."""
    tonight = list(takewhile(lambda card: not marks_a_session(card), shown.cards))
    rolls = [card for card in tonight if card.kind == Roll.KIND]
    if not rolls and shown.older and len(tonight) == len(shown.cards):
        rolls = log_page(viewer, kind=Roll.KIND, size=1).cards
    return rolls[0] if rolls else None


def cards_in_order(viewer: Seat, among: QuerySet[Entry]) -> Iterator[list[Card]]:
    """Oldest first, a batch at a time, as far as the log went when the seat was read."""
    reached, entries = 0, among.filter(position__lte=viewer.campaign.counter).order_by("position")
    while batch := load_entries(entries.filter(position__gt=reached)[:EXPORTED_AT_A_TIME]):
        reached = batch[-1].position
        yield [card for entry in batch if (card := card_for(entry, viewer))]


def card_at(viewer: Seat, entry_id: str, kind: str = "") -> Card:
    found = rows.select(Entry, "campaign_id = %s AND id = %s", viewer.campaign_id, entry_id)
    card = card_for(rows.one(load_entries(found)), viewer)
    if card is None or kind not in ("", card.kind):
        raise Http404
    return card


def inbox_of(viewer: Seat) -> list[Card]:
    """Newest first. Past `LONGEST_INBOX`, older ones come in as these are answered."""
    if viewer.is_gm:
        return cards_of(waiting_for(viewer).order_by("-position")[:LONGEST_INBOX], viewer)
    where = "waits_for_id = %s OR also_waits_for_id = %s ORDER BY position DESC LIMIT %s"
    return cards_of(rows.select(Entry, where, viewer.pk, viewer.pk, LONGEST_INBOX), viewer)


@dataclass(frozen=True)
class Bookmark:
    entry: str | None
    """The newest that has been read."""
    unread: int
    """Without a team's talk, which a neighbour could count on the screen."""


def bookmark_of(viewer: Seat) -> Bookmark:
    if viewer.read_to is None:
        return Bookmark(None, 0)
    entries = entries_for(viewer).order_by("-position")
    last = entries.filter(position__lte=viewer.read_to).first()
    unread = entries.filter(position__gt=viewer.read_to).exclude(message__channel=TEAM)
    return Bookmark(last.pk if last else None, unread[:LONGEST_PAGE].count())


def live_fights(viewer: Seat) -> list[Card]:
    return cards_of(
        entries_for(viewer)
        .filter(pk__in=Fight.objects.filter(game__campaign=viewer.campaign_id, state__in=Fight.LIVE))
        .order_by("position"),
        viewer,
    )


def latest_in_the_open(viewer: Seat, game_id: str) -> list[Card]:
    """How today's last fights and votes went, and who fell by them."""
    entries = entries_for(viewer)
    dawn = entries.filter(morning__game=game_id).aggregate(last=Max("position"))["last"]
    over = Q(kind=Entry.NOTICE, subject=game_id) | Q(fight__state=Fight.State.FOUGHT) | Q(vote__state=Vote.State.CLOSED)
    return cards_of(entries.filter(over, position__gt=dawn).order_by("-revision")[:LATEST], viewer) if dawn else []


def team_talk(viewer: Seat) -> list[Card]:
    """Since the last game ended, newest first."""
    began = viewer.campaign.games.aggregate(last=Max("ending__position", default=0))["last"]
    talk = entries_for(viewer).filter(position__gt=began, message__channel=TEAM).order_by("-position")
    return cards_of(talk[:LONGEST_TEAM_TALK], viewer)


def cards_of(entries: Iterable[Entry], viewer: Seat) -> list[Card]:
    own = list(entries)
    for entry in own:
        entry.campaign = viewer.campaign
    return [card for entry in load_entries(own) if (card := card_for(entry, viewer))]


def _position(viewer: Seat, entry_id: str, field: str) -> int:
    found = entries_for(viewer).filter(pk=entry_id).first() if entry_id.isalnum() else None
    if found is None:
        raise Refusal("That is no entry of this log. Start again from the newest.", field)
    return found.position
