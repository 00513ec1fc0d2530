"""The journal's part of a campaign's file: all of it, with its secrets, versions and deleted pages."""

from base64 import b64encode
from collections.abc import Iterator
from typing import Any

from campaigns.access import require_gm
from campaigns.models import Seat
from journal import access
from journal.models import Link, Page
from journal.text.passages import blocks_of, bodies_of


def home_of(gm: Seat) -> dict[str, Any]:
    front = access.front_of(gm.campaign_id)
    dates = [
        _fields(date, "starts_at", "hours", "place", "settled")
        | {"answers": {reply.seat_id: reply.answer for reply in date.replies.all()}}
        for date in gm.campaign.dates.prefetch_related("replies")
    ]
    return {"pitch": front.pitch, "cover": front.cover.code if front.cover else None, "dates": dates}


def pages_of(gm: Seat) -> Iterator[dict[str, Any]]:
    require_gm(gm)
    pages = Page.even_deleted.filter(campaign=gm.campaign_id)
    for page_id in list(pages.reverse().values_list("pk", flat=True)):
        yield from map(_page, pages.filter(pk=page_id))


def _page(page: Page) -> dict[str, Any]:
    bodies = bodies_of(blocks_of(page.text, page.is_plain))
    plain = ("id", "title", "kind", "text", "is_plain", "lead", "for_everyone", "players_write", "session", "part")
    links = Link.objects.filter(passage__page=page.pk, picture=None).order_by("id").values("key", "page", "character")
    return _fields(page, *plain, "created_at", "deleted") | {
        "player": page.player_id,
        "subject": page.subject.name if page.subject else None,
        "seats": [seat.pk for seat in page.seats.all()],
        "passages": [
            {
                "text": bodies.get(one.key, ""),
                "for_everyone": one.for_everyone,
                "seats": [s.pk for s in one.seats.all()],
            }
            for one in page.passages.exclude(key="").order_by("key").prefetch_related("seats")
        ],
        "links": list(links),
        "versions": [_fields(version, "created_at", "author_name", "title", "text") for version in page.versions.all()],
    }


def pictures_of(gm: Seat) -> Iterator[dict[str, Any]]:
    require_gm(gm)
    for picture in list(access.pictures_for(gm).reverse().prefetch_related("pins")):
        yield _fields(picture, "name", "path", "width", "height") | {
            "id": picture.code,
            "pins": [_fields(pin, "x", "y", "label", "secret") | {"page": pin.page_id} for pin in picture.pins.all()],
            "webp": b64encode(access.webp_of(picture, "large")).decode(),
        }


def _fields(row: object, *names: str) -> dict[str, Any]:
    return {name: getattr(row, name) for name in names}
