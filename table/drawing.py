"""Cards, and the history's lines, as HTML. Each is drawn once for all who see it alike."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from markupsafe import Markup

from table.kinds.base import Card, Line
from web.templating import macros_of

DRAWINGS_KEPT = 600


def card_macros(kind: str) -> Any:
    return macros_of(f"cards/{kind}.html")


def any_card(card: Card, scope: str = "") -> Markup:
    """`scope` begins the card's ids, so that a page can show one entry in two places."""
    return _drawn(_Drawing(card.id, card_macros(card.kind).card, (card, scope)))


def history_row(line: Line) -> Markup:
    return _drawn(_Drawing(line.card.id, macros_of("history/macros/lines.html").row, (line,)))


@dataclass(frozen=True)
class _Drawing:
    """A card holds lists, and so cannot be hashed. It is still compared whole, so no drawing can be out of date."""

    entry_id: str
    macro: Any
    arguments: tuple[object, ...] = field(hash=False)


@lru_cache(DRAWINGS_KEPT)
def _drawn(drawing: _Drawing) -> Markup:
    return drawing.macro(*drawing.arguments)
