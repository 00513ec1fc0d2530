"""Cards as HTML."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from markupsafe import Markup

from table.kinds.base import Card
from web.templating import macros_of

CARDS_KEPT = 600


def card_macros(kind: str) -> Any:
    return macros_of(f"cards/{kind}.html")


@dataclass(frozen=True)
class _Drawing:
    """A card holds lists, and so cannot be hashed. It is still compared whole, so no drawing can be out of date."""

    entry_id: str
    scope: str
    card: Card = field(hash=False)


def any_card(card: Card, scope: str = "") -> Markup:
    """`scope` begins the card's ids, so that a page can show one entry in two places."""
    return _drawn(_Drawing(card.id, scope, card))


@lru_cache(CARDS_KEPT)
def _drawn(drawing: _Drawing) -> Markup:
    return card_macros(drawing.card.kind).card(drawing.card, drawing.scope)
