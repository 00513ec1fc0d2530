"""A batch as server-sent events: cards for a page, or JSON for a program. What a viewer may not see sends nothing."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from campaigns.access import ViewerRole
from campaigns.models import Seat
from table.drawing import any_card, card_macros
from table.kinds.base import Card
from table.live.batches import Batch
from table.live.cursors import cursor_at
from table.projection import serialized


@dataclass(frozen=True)
class Feed:
    events: Callable[[Batch, Seat], str]
    heartbeat: str


def event(data: dict[str, Any], cursor: str, name: str = "") -> str:
    named = f"event: {name}\n" if name else ""
    return f"{named}id: {cursor}\ndata: {json.dumps(data)}\n\n"


def _html(card: Card) -> dict[str, Any]:
    macros = card_macros(card.kind)
    mine = card.role in (ViewerRole.OWNER, ViewerRole.ADDRESSEE)
    drawn = {"html": any_card(card).strip(), "waits": card.waits, "mine": mine, "kind": card.kind}
    if hasattr(macros, "brief") and (brief := macros.brief(card).strip()):
        drawn["brief"] = brief
    return drawn


def page_update(batch: Batch, viewer: Seat) -> dict[str, Any]:
    """One message for the whole batch, oldest card first, so that a page never holds half of it."""
    cards = sorted(batch.cards(viewer, _html), key=lambda pair: pair[0].position)
    changes = batch.heard_by(viewer)
    return {
        "cursor": cursor_at(viewer.campaign_id, batch.upto),
        "gm": viewer.is_gm,
        "cards": [{"id": entry.pk, "new": entry.position > batch.since, **html} for entry, html in cards],
        "changed": list(dict.fromkeys(change.subject for change in changes)),
        "mine": any(change.owner_id == viewer.pk for change in changes),
    }


def _page_events(batch: Batch, viewer: Seat) -> str:
    update = page_update(batch, viewer)
    return event(update, update["cursor"]) if update["cards"] or update["changed"] else ""


def _api_events(batch: Batch, viewer: Seat) -> str:
    """In order of revision and each with its own id, so a program can resume after any of them."""
    entries = [(entry.revision, "", data) for entry, data in batch.cards(viewer, serialized)]
    changes = [(change.revision, "change", {"changed": change.subject}) for change in batch.heard_by(viewer)]
    return "".join(
        event(data, cursor_at(viewer.campaign_id, revision), name)
        for revision, name, data in sorted(entries + changes, key=lambda item: item[0])
    )


# A page must see its heartbeat to notice a proxy that holds events back, and browsers hide comments.
PAGE_FEED = Feed(_page_events, heartbeat="data: {}\n\n")
API_FEED = Feed(_api_events, heartbeat=": heartbeat\n\n")
