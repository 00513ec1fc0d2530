"""The catch of a weak success, or of a narrow win."""

from collections.abc import Sequence

from play.models import Choice
from rules.refusal import Refusal
from web import text

MOST_CATCHES = 10
MOST_UGLY_OPTIONS = 6

Kind = Choice.Kind


def checked_catch(kind: str, what: str, price: str, options: Sequence[str]) -> tuple[str, list[str]]:
    """What happens, or else what there is to choose between."""
    if kind == Kind.UGLY:
        what, offered = "", [text.line(option, "options") for option in options if option.strip()]
        if not 2 <= len(offered) <= MOST_UGLY_OPTIONS:
            raise Refusal(f"An ugly choice lists from 2 to {MOST_UGLY_OPTIONS} things, one a line.", "options")
    else:
        what, offered = text.line(what, "what", missing="Say what happens."), []
    if kind == Kind.BARGAIN:
        price = text.line(price, "price", missing="Name the price that would avoid it.")
        what, offered = "", [f"Pay the price: {price}", f"Suffer it: {what}"]
    return what, offered
