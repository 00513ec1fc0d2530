"""Pictures, and the pins on them."""

from pathlib import PurePosixPath
from typing import Any

from campaigns.access import onlooker, require_gm
from campaigns.allowances import require_space_in
from campaigns.models import Audience, Entry, Seat
from campaigns.writing import Writing, writing
from journal import access
from journal.actions.changing import JOURNAL
from journal.links import PAGE, targets_for
from journal.models import Picture, PictureFile, Pin
from journal.pins import pins_for
from play.models.handouts import title_key
from rules.refusal import Refusal
from web import text
from web.ids import new_id
from web.pictures import Copies, copies_of

MOST_PINS = 200


def add_picture(actor: Seat, picture: bytes, name: str = "") -> Picture:
    """Only GMs and whoever brought it see it, until it is put in a page or shown."""
    require_space_in(actor)
    copies = copies_of(picture, "picture")  # Before the lock is taken, so that no roll waits for it.
    with writing(actor) as write:
        return store_picture(write, copies, PurePosixPath(name).stem)


def store_picture(write: Writing, copies: Copies, name: str, code: str = "") -> Picture:
    picture = write.campaign.pictures.create(
        code=code or new_id(),
        name="".join(filter(str.isprintable, name))[: text.LONGEST_NAME].strip() or "A picture",
        player=None if write.seat.is_gm else write.seat,
        width=copies.width,
        height=copies.height,
    )
    PictureFile.objects.bulk_create(
        PictureFile(picture=picture, size=size, webp=webp) for size, webp in copies.webps.items()
    )
    write.touch(JOURNAL, Audience.GM)
    return picture


def delete_picture(actor: Seat, code: str) -> None:
    """For good. Pages that held it show its caption."""
    with writing(actor) as write:
        picture = access.picture_for(write.seat, code)
        access.require_keeper(write.seat, picture)
        cards = list(Entry.objects.filter(showing__picture=picture))
        before = _sights(write, picture)
        picture.delete()
        for card in cards:
            write.revise(card)
        _tell(write, before, {})


def save_pin(actor: Seat, code: str, pin_id: str | None, **changes: Any) -> Pin:
    """Add a pin, or change these of one: x, y, label, secret, and page, by its id or its title."""
    with writing(actor) as write:
        picture = access.picture_for(write.seat, code)
        access.require_keeper(write.seat, picture)
        pin = access.pin_to_change(write.seat, code, pin_id) if pin_id else _new_pin(write, picture)
        before = _sights(write, picture)
        for side in ("x", "y"):
            if not 0 <= (place := changes.get(side, getattr(pin, side))) <= 100:
                raise Refusal("Give a place from 0 to 100 per cent.", side)
            setattr(pin, side, round(place, 2))
        pin.label = text.line(changes.get("label", pin.label), "label", text.LONGEST_NAME)
        if "page" in changes:
            pin.page_id = _page_meant(write.seat, changes["page"] or "")
        if changes.get("secret", pin.secret) != pin.secret:
            require_gm(write.seat)
            pin.secret = changes["secret"]
        if not (pin.label or pin.page_id):
            raise Refusal("Give the pin a label, or a page to lead to.", "label")
        pin.save()
        _tell(write, before, _sights(write, picture))
        return pin


def remove_pin(actor: Seat, code: str, pin_id: str) -> None:
    with writing(actor) as write:
        pin = access.pin_to_change(write.seat, code, pin_id)
        before = _sights(write, pin.picture)
        pin.delete()
        _tell(write, before, _sights(write, pin.picture))


def _new_pin(write: Writing, picture: Picture) -> Pin:
    if picture.pins.filter(by_gm=write.seat.is_gm).count() >= MOST_PINS:
        raise Refusal(f"A picture holds {MOST_PINS} pins. Remove one first.")
    return Pin(picture=picture, x=50, y=50, by_gm=write.seat.is_gm)


def _page_meant(viewer: Seat, id_or_title: str) -> str | None:
    if not (id_or_title := text.line(id_or_title, "page")):
        return None
    if access.pages_for(viewer).filter(pk=id_or_title).exists():
        return id_or_title
    target = targets_for(viewer, [title_key(id_or_title)]).get(title_key(id_or_title))
    if target is None or target.kind != PAGE:
        raise Refusal("No page has that title. Make the page first, or leave this empty.", "page")
    return target.id


def _sights(write: Writing, picture: Picture) -> dict[Seat, object]:
    """The pins that each player sees, if they may see the picture."""
    players = [onlooker(write.campaign), *write.campaign.seats.filter(is_gm=False)]
    viewers = [seat for seat in players if access.pictures_for(seat).filter(pk=picture.pk).exists()]
    return {seat: pins_for(seat, [picture])[picture.pk] for seat in viewers}


def _tell(write: Writing, before: dict[Seat, object], after: dict[Seat, object]) -> None:
    changed = [seat for seat in before if before[seat] != after.get(seat)]
    write.touch(JOURNAL, Audience.EVERYONE if onlooker(write.campaign) in changed else Audience.GM)
    for seat in changed:
        if seat.pk:
            write.touch(seat.pk, Audience.PRIVATE, seat)
