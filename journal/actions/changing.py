"""The frame of every change to a page: its index and its versions follow, and only those who can see it are told."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from functools import cache

from django.utils import timezone

from campaigns.models import Audience, Seat
from campaigns.writing import Writing
from journal.actions.indexing import claim_links, index
from journal.models import News, Page, Passage, Version
from journal.reading import EVERYONE, VERSIONS_SHOWN
from journal.text.passages import blocks_of, joined, within_sight

JOURNAL = "journal"
"""What a change to the journal is called on the stream."""
ONLOOKER = ""

Sight = tuple[str, ...]
"""All that somebody can read of a page."""


@contextmanager
def changing(write: Writing, page: Page, news: News.What | None = News.What.CHANGED) -> Iterator[None]:
    """Save the page, and its seats, within it."""
    seats = list(write.campaign.seats.all())
    stored = None if page._state.adding else copy(page)
    readers, before = (_readers(page), _sights(page, seats)) if stored else (set(), {})
    yield
    is_rewritten = stored is None or (stored.title, stored.text) != (page.title, page.text)
    if is_rewritten or (stored and stored.lead != page.lead):
        index(write.seat, page, stored)
    if is_rewritten:
        _keep_version(write.seat, page, stored, readers)
    _note_readers(page)
    if not page.deleted:
        claim_links(page)
    _tell(write, page, seats, before, _sights(page, seats), news)


def _readers(page: Page) -> set[str]:
    return {EVERYONE} if page.for_everyone else set(page.seats.values_list("pk", flat=True))


def _sights(page: Page, seats: list[Seat]) -> dict[str, Sight]:
    """By seat, for those who may read it."""
    if page.deleted:
        return {}
    readers, blocks = _readers(page), blocks_of(page.text, page.is_plain)
    known: dict[str, set[str]] = defaultdict(set)
    secrets = page.passages.exclude(key=Passage.OPEN).values_list("key", "for_everyone", "seats")
    for key, for_everyone, seat_id in secrets:
        known[EVERYONE if for_everyone else seat_id].add(key)

    @cache
    def sight(keys: frozenset[str] | None) -> Sight:
        return page.title, page.kind, page.lead, page.text if keys is None else joined(within_sight(blocks, keys))

    players = [ONLOOKER, *(seat.pk for seat in seats if not seat.is_gm)]
    sights = {pk: sight(frozenset(known[EVERYONE] | known[pk])) for pk in players if {EVERYONE, pk} & readers}
    return sights | {seat.pk: sight(None) for seat in seats if seat.is_gm}


def _keep_version(author: Seat, page: Page, stored: Page | None, readers: set[str]) -> None:
    number = page.versions.values_list("number", flat=True).first() or 0
    if stored and not number:
        number, written = 1, _version_of(stored, 1, "The GM", by_gm=True)
        written.created_at, written.seen_by = stored.created_at, sorted(readers)
        written.save(force_insert=True)
    _version_of(page, number + 1, author.name, by_gm=author.is_gm).save(force_insert=True)
    if number >= VERSIONS_SHOWN:
        page.versions.filter(number__lte=number + 1 - VERSIONS_SHOWN).delete()


def _version_of(page: Page, number: int, author_name: str, *, by_gm: bool) -> Version:
    return Version(
        page_id=page.pk,
        number=number,
        author_name=author_name,
        by_gm=by_gm,
        created_at=timezone.now(),
        title=page.title,
        is_plain=page.is_plain,
        text=page.text,
    )


def _note_readers(page: Page) -> None:
    if newest := page.versions.only("seen_by").first():
        newest.seen_by = sorted({*newest.seen_by, *_readers(page)})
        newest.save(update_fields=["seen_by"])


def _tell(
    write: Writing,
    page: Page,
    seats: list[Seat],
    before: dict[str, Sight],
    after: dict[str, Sight],
    news: News.What | None,
) -> None:
    is_public = before.get(ONLOOKER) != after.get(ONLOOKER)
    write.touch(JOURNAL, Audience.EVERYONE if is_public else Audience.GM)
    for seat in (seat for seat in seats if before.get(seat.pk) != after.get(seat.pk)):
        if not seat.is_gm:
            write.touch(seat.pk, Audience.PRIVATE, seat)
        if news and seat != write.seat and seat.pk in after:
            _leave_news(write.seat, seat, page, news if seat.pk in before else News.What.NEW)


def _leave_news(author: Seat, reader: Seat, page: Page, what: str) -> None:
    """A page that is new to them, or holds a new secret, stays so through later changes."""
    unread = page.news.filter(seat=reader)
    if what != News.What.CHANGED or not unread.exists():
        unread.delete()
        page.news.create(seat=reader, what=what, author_name=author.name)
