"""Writing, deleting and bringing back pages."""

from collections.abc import Sequence
from typing import Any

from campaigns.access import require_gm
from campaigns.allowances import require_space_in
from campaigns.models import Audience, Seat
from campaigns.writing import Writing, as_it_stands, writing
from journal import access
from journal.actions.changing import JOURNAL, changing
from journal.actions.texts import text_to_store
from journal.models import Page
from journal.reading import AUDIENCES, EVERYONE, SOME, version_for
from libraries.access import subject_named
from play.models.handouts import title_key
from rules.refusal import Refusal
from web import text as typed
from web.transactions import Overtaken, again_if_overtaken, write_transaction

MOST_PAGES = 10_000


@again_if_overtaken
def save_page(actor: Seat, page_id: str | None, **changes: Any) -> Page:
    """Make a page, or change these of one: title, text, kind, lead, audience, seats, players_write and subject.

    With `base`, the text as it was when the writer began, what others have written since is kept too.
    """
    actor = as_it_stands(actor)
    if page_id is None:
        require_space_in(actor)
    read = access.page_to_edit(actor, page_id) if page_id else None
    text = text_to_store(actor, read, changes["text"], changes.get("base")) if "text" in changes else None
    with writing(actor) as write:
        page = access.page_to_edit(write.seat, page_id) if page_id else new_page(write)
        if write.seat.is_gm != actor.is_gm or (read and page.text != read.text):
            raise Overtaken
        return store_page(write, page, changes, text)


def new_page(write: Writing) -> Page:
    if access.pages_for(write.seat).count() >= MOST_PAGES:
        raise Refusal(f"A journal holds {MOST_PAGES:,} pages. Delete some first.")
    player = None if write.seat.is_gm else write.seat
    return Page(campaign=write.campaign, player=player, players_write=player is not None)


def store_page(write: Writing, page: Page, changes: dict[str, Any], text: str | None) -> Page:
    """`text` is what `text_to_store` gave."""
    is_new = page._state.adding
    with changing(write, page):
        if is_new or "title" in changes:
            page.title = _free_title(write.seat, page, changes.get("title", ""))
        if text is not None and text != page.text:
            page.text, page.is_plain = text, False
        _describe(write.seat, page, changes)
        readers = _readers(write, page, changes) if is_new or {"audience", "seats"} & changes.keys() else None
        page.save(force_insert=is_new)
        if readers is not None:
            page.seats.set(readers)
    return page


def _free_title(writer: Seat, page: Page, title: str) -> str:
    """Only a page that the writer can see is in the way."""
    title = typed.line(title, "title", typed.LONGEST_NAME, missing="Give it a title.")
    if not (key := title_key(title)):
        raise Refusal("Give it a title with a word in it.", "title")
    if key != page.title_key and (other := access.pages_for(writer).filter(title_key=key).first()):
        raise Refusal(f"There is a page called “{other.title}” already. Add to that, or pick another title.", "title")
    return title


def unused_title(writer: Seat, title: str) -> str:
    """That one, or the same with a number."""
    candidate, number = title[: typed.LONGEST_NAME].strip(), 1
    while access.pages_for(writer).filter(title_key=title_key(candidate)).exists():
        number += 1
        candidate = f"{title[: typed.LONGEST_NAME - 8].strip()} ({number})"
    return candidate


def _describe(writer: Seat, page: Page, changes: dict[str, Any]) -> None:
    if "kind" in changes:
        if changes["kind"] not in Page.Kind.values:
            raise Refusal(f"A page is one of these: {', '.join(Page.Kind.values)}.", "kind")
        page.kind = changes["kind"]
    if "lead" in changes:
        page.lead = typed.line(changes["lead"], "lead")
    if changes.get("players_write", page.players_write) != page.players_write:
        access.require_keeper(writer, page)
        page.players_write = changes["players_write"]
    if "subject" in changes:
        require_gm(writer)
        subject = subject_named(writer, changes["subject"]) if changes["subject"] else None
        if changes["subject"] and subject is None:
            raise Refusal("No such subject is prepared. Add it under Library, Lore.", "subject")
        page.subject_id = subject.id if subject else None


def _readers(write: Writing, page: Page, changes: dict[str, Any]) -> list[Seat]:
    """It also says whether the page is for everyone."""
    access.require_keeper(write.seat, page)
    audience = changes.get("audience") or (SOME if changes.get("seats") else AUDIENCES[0])
    if audience not in AUDIENCES:
        raise Refusal(f"A page is for one of these: {', '.join(AUDIENCES)}.", "audience")
    page.for_everyone = audience == EVERYONE
    chosen = players_among(write, changes.get("seats", ())) if audience == SOME else []
    if audience == SOME and not chosen:
        raise Refusal("Tick the players who may read it.", "seats")
    return [*chosen, page.player] if page.player else chosen


def players_among(write: Writing, seat_ids: Sequence[str]) -> list[Seat]:
    seats = [seat for seat in write.campaign.seats.select_related("user") if seat.pk in seat_ids]
    if len(seats) != len(set(seat_ids)):
        raise Refusal("One of those is no longer at this table. Pick again.", "seats")
    return [seat for seat in seats if not seat.is_gm]


def bring_back_version(actor: Seat, page_id: str, version_id: str) -> Page:
    """As a new version. The title stays."""
    return save_page(actor, page_id, text=version_for(actor, page_id, version_id).text)


def delete_page(actor: Seat, page_id: str) -> None:
    """It can be brought back."""
    with writing(actor) as write:
        page = access.page_for(write.seat, page_id)
        access.require_keeper(write.seat, page)
        with changing(write, page):
            page.deleted = True
            page.save()


def bring_back_page(actor: Seat, page_id: str) -> Page:
    with writing(actor) as write:
        page = access.deleted_page_for(write.seat, page_id)
        with changing(write, page):
            page.title, page.deleted = unused_title(write.seat, page.title), False
            page.save()
        return page


def destroy_page(actor: Seat, page_id: str) -> None:
    """One that is deleted, with its versions. Only a GM may, since a player's page can hold the GM's secrets."""
    with writing(actor, gm=True) as write:
        access.deleted_page_for(write.seat, page_id).delete()
        write.touch(JOURNAL, Audience.GM)


def mark_seen(actor: Seat, page_id: str) -> None:
    """Nobody else hears of it."""
    page = access.page_for(actor, page_id)
    with write_transaction():
        page.news.filter(seat=actor).delete()
