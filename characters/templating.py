from typing import Any

from markupsafe import Markup

from campaigns.models import Campaign, Seat
from characters import move_rows, rows
from characters.access import characters_in_sight
from characters.models import Character
from characters.ready_made.stock import stock_for
from characters.sections.grid.cells import grid_rows
from rules.three_d6.requirements import Degree
from rules.two_sides.hexagrams import HEADS
from web.templating import macros_of


def section_macros(section: str, file: str = "play") -> Any:
    return macros_of(f"sections/{section}/{file}.html")


def from_sections(campaign: Campaign, macro: str, *arguments: object) -> Markup:
    """What each of the campaign's sections adds at one place on a page, if its `play.html` has that macro."""
    macros = [getattr(section_macros(key), macro, None) for key in campaign.systems]
    return Markup("").join(found(*arguments) for found in macros if found).strip()


def played_by(character: Character) -> str:
    if character.is_npc:
        return "Played by the GM"
    if character.seat:
        return f"Played by {character.seat.name}"
    return "Ready-made, for a latecomer" if character.on_offer else "Has no player"


def has_ready_made(viewer: Seat) -> bool:
    on_offer = characters_in_sight(viewer).filter(on_offer=True, state=Character.State.PLAYING)
    return on_offer.exists() or bool(stock_for(viewer))


def coin_side(face: int) -> str:
    return "heads" if face == HEADS else "tails"


def stroke(is_solid: bool) -> str:
    return "solid" if is_solid else "broken"


GLOBALS: dict[str, Any] = {
    "DEGREES": tuple(Degree),
    "from_sections": from_sections,
    "grid_rows": grid_rows,
    "has_ready_made": has_ready_made,
    "held_rows": rows.held_rows,
    "holding_rows": move_rows.holding_rows,
    "language_rows": rows.language_rows,
    "move_rows": move_rows.move_rows,
    "offered_rows": rows.offered_rows,
    "played_by": played_by,
    "section_macros": section_macros,
    "trait_rows": rows.trait_rows,
}
FILTERS: dict[str, Any] = {"coin_side": coin_side, "stroke": stroke}
