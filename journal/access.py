"""What of the journal a viewer may have. To a player, whatever is hidden is missing."""

from datetime import timedelta

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils import timezone

from campaigns.access import entries_for, require_gm, seat_for
from campaigns.models import Seat
from journal.models import Front, GameDate, Link, News, Page, Passage, Picture, PictureFile, Pin
from play.access import readable_by
from rules.refusal import NotYours

STILL_TONIGHT = timedelta(hours=6)
"""How long after its start a game is still the next one."""


def viewed_as(gm: Seat, seat_id: str) -> Seat:
    """A player's seat, through which the GM reads exactly what they would."""
    require_gm(gm)
    seat = seat_for(gm, seat_id if seat_id.isalnum() else "")
    seat.campaign = gm.campaign
    return seat


def pages_for(viewer: Seat) -> QuerySet[Page]:
    # As a list, since SQLite does not take NOT deleted to its index.
    pages = Page.even_deleted.filter(campaign=viewer.campaign_id, deleted__in=[False])
    return pages if viewer.is_gm else pages.filter(readable_by(viewer))


def page_for(viewer: Seat, page_id: str) -> Page:
    return get_object_or_404(pages_for(viewer), pk=page_id)


def is_keeper(viewer: Seat, thing: Page | Picture) -> bool:
    """They say who sees it, and may delete it."""
    return viewer.is_gm or thing.player_id == viewer.pk


def may_edit(viewer: Seat, page: Page) -> bool:
    return is_keeper(viewer, page) or page.players_write


def page_to_edit(viewer: Seat, page_id: str) -> Page:
    page = page_for(viewer, page_id)
    if not may_edit(viewer, page):
        raise NotYours("Only its writer and the GM can edit this page. Write one of your own that links to it.")
    return page


def require_keeper(viewer: Seat, thing: Page | Picture) -> None:
    if not is_keeper(viewer, thing):
        raise NotYours("Only whoever made it, or a GM, can do that.")


def deleted_pages_for(viewer: Seat) -> QuerySet[Page]:
    pages = Page.even_deleted.filter(campaign=viewer.campaign_id, deleted=True)
    return pages if viewer.is_gm else pages.filter(player=viewer.pk)


def deleted_page_for(viewer: Seat, page_id: str) -> Page:
    return get_object_or_404(deleted_pages_for(viewer), pk=page_id)


def session_page(viewer: Seat, number: int, part: str) -> Page | None:
    return pages_for(viewer).filter(session=min(number, 10**9), part=part).order_by("created_at").first()


def known_to(viewer: Seat, path: str = "") -> Q:
    """Of a passage, or of whatever has one at the end of that path. It does not ask about the passage's page."""
    if viewer.is_gm:
        return Q()
    theirs = Passage.seats.through.objects.filter(seat=viewer.pk).values("passage")
    return Q(**{f"{path}for_everyone": True}) | Q(**{f"{path}pk__in": theirs})


def passage_for(gm: Seat, page_id: str, passage_id: str) -> Passage:
    require_gm(gm)
    return get_object_or_404(page_for(gm, page_id).passages.exclude(key=Passage.OPEN), pk=passage_id)


def links_for(viewer: Seat) -> QuerySet[Link]:
    """Those that stand in text that the viewer can read."""
    links = Link.objects.filter(known_to(viewer, "passage__"), passage__page__deleted=False)
    return links if viewer.is_gm else links.filter(readable_by(viewer, "passage__page__"))


def pictures_for(viewer: Seat) -> QuerySet[Picture]:
    """Their own, the cover, and those in text that they can read or on a card that they can see."""
    pictures = Picture.objects.filter(campaign=viewer.campaign_id)
    if viewer.is_gm:
        return pictures
    shown = Exists(entries_for(viewer).filter(showing__picture=OuterRef("pk")))
    in_a_page = Exists(links_for(viewer).filter(picture=OuterRef("pk")))
    is_the_cover = Exists(Front.objects.filter(cover=OuterRef("pk")))
    return pictures.filter(Q(player=viewer.pk) | in_a_page | shown | is_the_cover)


def picture_for(viewer: Seat, code: str) -> Picture:
    return get_object_or_404(pictures_for(viewer), code=code)


def webp_of(picture: Picture, size: str) -> bytes:
    return bytes(get_object_or_404(PictureFile, picture=picture, size=size).webp)


def pin_to_change(viewer: Seat, code: str, pin_id: str) -> Pin:
    """A player changes only the pins that they put on their own picture."""
    picture = picture_for(viewer, code)
    require_keeper(viewer, picture)
    pin = get_object_or_404(picture.pins.all(), pk=pin_id)
    if not viewer.is_gm and (pin.by_gm or pin.secret):
        raise Http404
    return pin


def news_for(viewer: Seat) -> QuerySet[News]:
    """Newest first."""
    news = News.objects.filter(seat=viewer.pk, page__deleted=False).order_by("-id")
    return news if viewer.is_gm else news.filter(readable_by(viewer, "page__"))


def front_of(campaign_id: str) -> Front:
    return Front.objects.filter(campaign=campaign_id).select_related("cover").first() or Front(campaign_id=campaign_id)


def coming_dates() -> QuerySet[GameDate]:
    return GameDate.objects.filter(starts_at__gte=timezone.now() - STILL_TONIGHT)


def dates_for(viewer: Seat) -> QuerySet[GameDate]:
    return coming_dates().filter(campaign=viewer.campaign_id)


def date_for(viewer: Seat, date_id: str) -> GameDate:
    return get_object_or_404(dates_for(viewer), pk=date_id)
