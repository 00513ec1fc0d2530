"""A session's plan and its recap, which are pages made when they are first written."""

from collections.abc import Sequence

from django.http import Http404

from campaigns.access import require_gm
from campaigns.allowances import require_space_in
from campaigns.models import Entry, Seat
from campaigns.writing import as_it_stands, writing
from characters.actions.skills import award_xp
from journal.access import session_page
from journal.actions.pages import new_page, save_page, store_page, unused_title
from journal.actions.texts import text_to_store
from journal.models import Page
from journal.reading import EVERYONE, GM
from play.access import game_sessions, under_way
from play.actions.periods import end_session
from play.models import Period
from rules.refusal import Conflict, Refusal
from web.transactions import write_transaction

PLANNED_AHEAD = 100


def coming_session(viewer: Seat) -> int:
    """The number of the one under way, or else of the next."""
    newest = next(iter(game_sessions(viewer)), None)
    return newest.number + bool(newest.closed_id) if newest else 1


def require_session_page(writer: Seat, number: int, part: str) -> None:
    if part not in Page.Part.values or not 1 <= number <= coming_session(writer) + PLANNED_AHEAD:
        raise Http404
    if part == Page.Part.PLAN:
        require_gm(writer)


def write_session_page(actor: Seat, number: int, part: str, text: str, base: str | None = None) -> Page:
    """Only a GM writes a plan. Anybody may begin a recap, which everyone can then read and edit."""
    actor = as_it_stands(actor)
    require_session_page(actor, number, part)
    if page := session_page(actor, number, part):
        return save_page(actor, page.pk, text=text, base=base)
    require_space_in(actor)
    checked = text_to_store(actor, None, text)
    with writing(actor, gm=part == Page.Part.PLAN) as write:
        if not session_page(write.seat, number, part):
            page = new_page(write)
            page.kind, page.session, page.part = Page.Kind.SESSION, number, part
            page.players_write = part == Page.Part.RECAP
            title = unused_title(write.seat, title_of(write.seat, number, part))
            store_page(write, page, {"title": title, "audience": EVERYONE if page.players_write else GM}, checked)
            page.player = None  # It is the group's, whoever began it.
            page.save()
            return page
    return write_session_page(actor, number, part, text, base="")  # Somebody else has just begun it.


def title_of(viewer: Seat, number: int, part: str) -> str:
    if part == Page.Part.PLAN:
        return f"Plan for session {number}"
    for session in game_sessions(viewer):
        if session.number == number:
            return session.name
    raise Refusal(f"There has been no session {number}.")


def wrap_up_session(
    actor: Seat,
    recap: str = "",
    xp: int = 0,
    characters: Sequence[str] = (),
    clear: bool = False,
    keep_foes: bool = False,
    base: str | None = None,
) -> Entry:
    """Keep the recap, award the XP and end the session, or do none of them."""
    with write_transaction():
        with writing(actor, gm=True) as write:  # Its lock holds until the whole is done.
            session = under_way(write.seat).get(Period.Kind.SESSION)
        if session is None:
            raise Conflict("No session is under way.")
        if recap.strip():
            try:
                write_session_page(actor, session.number, Page.Part.RECAP, recap, base)
            except Refusal as refusal:
                refusal.field = "recap"
                raise
        if xp:
            award_xp(actor, characters, xp, f"Session {session.number}")
        return end_session(actor, clear, keep_foes)
