"""Putting pages, pictures and secrets before the players."""

from collections.abc import Sequence

from campaigns.access import entry_for
from campaigns.models import Audience, Entry, Seat
from campaigns.writing import Writing, writing
from characters.sections.villager.games import require_voice
from journal import access
from journal.actions.changing import changing
from journal.actions.pages import players_among
from journal.models import Link, News, Page, Passage, Picture, Showing
from journal.reading import EVERYONE, GM, audience_of
from rules.refusal import Refusal, Unconfirmed
from rules.words import listed
from web import text


def reveal(actor: Seat, page_id: str, passage_id: str, to: Sequence[str]) -> None:
    """`to` holds seats, or "everyone"; with nobody it is secret again. Those who could not read it before are told."""
    with writing(actor, gm=True) as write:
        passage = access.passage_for(write.seat, page_id, passage_id)
        page, for_everyone = passage.page, EVERYONE in to
        chosen = [] if for_everyone else players_among(write, to)
        players = write.campaign.seats.filter(is_gm=False)
        readers = set(players if page.for_everyone else page.seats.filter(is_gm=False))
        knew = set(players) if passage.for_everyone else set(passage.seats.all())
        shut_out = [seat.name for seat in chosen if seat not in readers | knew]
        if shut_out or (for_everyone and not readers and not page.for_everyone):
            raise Refusal(f"{listed(shut_out) or 'The players'} cannot read this page yet. Let them, first.", "to")
        told = (readers if for_everyone else readers & set(chosen)) - knew
        with changing(write, page, news=None):
            passage.for_everyone, passage.told_before = for_everyone, []
            passage.save()
            passage.seats.set([*chosen, *filter(None, [passage.player])])
        if told:
            _tell_of_a_secret(write, page, told, in_the_open=page.for_everyone and told == readers and for_everyone)


def _tell_of_a_secret(write: Writing, page: Page, told: set[Seat], *, in_the_open: bool) -> None:
    page.news.filter(seat__in=told).delete()
    for seat in told:
        page.news.create(seat=seat, what=News.What.REVEALED, author_name=write.seat.name)
    _show(write, page.title, None if in_the_open else told, page=page, is_a_secret=True)


def show_page(actor: Seat, page_id: str, sure: bool = True) -> Entry:
    """To those who may read it. One that only GMs could becomes everyone's, but for its secret passages."""
    with writing(actor) as write:
        page = access.page_for(write.seat, page_id)
        access.require_keeper(write.seat, page)
        readers = list(page.seats.all())
        if audience_of(page, [seat.pk for seat in readers]) == GM:
            if not sure:
                raise Unconfirmed(f"Everyone will be able to read “{page.title}”, except its secrets. Show it?")
            with changing(write, page):
                page.for_everyone = True
                page.save()
        in_its_text = Link.objects.filter(passage__page=page, passage__key=Passage.OPEN, picture__isnull=False)
        first = in_its_text.select_related("picture").order_by("id").first()
        picture = first.picture if first else None
        return _show(write, page.title, None if page.for_everyone else set(readers), page=page, picture=picture)


def show_picture(actor: Seat, code: str, caption: str = "", seats: Sequence[str] = ()) -> Entry:
    """To everyone, or from a GM to some. Nothing else of the page that holds it is shown."""
    with writing(actor, gm=bool(seats)) as write:
        picture = access.picture_for(write.seat, code)
        access.require_keeper(write.seat, picture)
        told = set(players_among(write, seats)) if seats else None
        return _show(write, text.line(caption, "caption"), told, picture=picture)


def _show(
    write: Writing,
    words: str,
    told: set[Seat] | None,
    page: Page | None = None,
    picture: Picture | None = None,
    is_a_secret: bool = False,
) -> Entry:
    if told is None:
        require_voice(write.seat)
    audience = Audience.EVERYONE if told is None else Audience.PRIVATE
    entry = write.append(Showing.KIND, words, audience, write.seat, told or ())
    Showing.objects.create(entry=entry, page=page, picture=picture, is_a_secret=is_a_secret)
    return entry


def take_back(actor: Seat, entry_id: str) -> None:
    """A line stays to say that something was shown. Who may read the page is not changed."""
    with writing(actor, gm=True) as write:
        entry = entry_for(write.seat, entry_id, Showing.KIND)
        entry.text, entry.showing.page, entry.showing.picture = "", None, None
        entry.showing.save()
        write.revise(entry)
