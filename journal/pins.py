"""The pins on pictures, as a viewer sees them."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass

from campaigns.models import Seat
from journal.access import pages_for
from journal.models import Picture, Pin


@dataclass(frozen=True)
class SeenPin:
    id: str
    x: float
    y: float
    label: str
    own_label: str
    """Empty if it takes its page's title."""
    page: str | None
    number: int | None
    """None for one that the players do not see, so that theirs have no gap."""
    secret: bool
    is_mine: bool
    """The viewer may change it."""


def pins_for(viewer: Seat, pictures: Collection[Picture]) -> dict[str, list[SeenPin]]:
    """By picture. One that leads to a hidden page shows only if it has a label of its own, and then leads nowhere."""
    by_id = {picture.pk: picture for picture in pictures}
    pins = list(Pin.objects.filter(picture__in=by_id))
    led_to = pages_for(viewer).filter(pk__in={pin.page_id for pin in pins if pin.page_id})
    pages = {page.pk: page for page in led_to.only("title", "for_everyone")}
    seen: dict[str, list[SeenPin]] = defaultdict(list)
    for pin in pins:
        page, others = pages.get(pin.page_id or ""), seen[pin.picture_id]
        if viewer.is_gm:
            is_numbered = not pin.secret and bool(pin.label or (page and page.for_everyone))
        elif not (is_numbered := not pin.secret and bool(pin.label or page)):
            continue
        others.append(
            SeenPin(
                id=pin.pk,
                x=pin.x,
                y=pin.y,
                label=pin.label or (page.title if page else "A deleted page"),
                own_label=pin.label,
                page=page.pk if page else None,
                number=sum(other.number is not None for other in others) + 1 if is_numbered else None,
                secret=pin.secret,
                is_mine=viewer.is_gm or (not pin.by_gm and by_id[pin.picture_id].player_id == viewer.pk),
            )
        )
    return seen
