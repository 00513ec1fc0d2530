from collections.abc import Sequence
from typing import Any

from markupsafe import Markup

from campaigns.models import Campaign, Seat
from characters import move_rows, rows
from characters.access import Sight, characters_in_sight
from characters.conditions import conditions_seen, effect_in_words
from characters.models import Character
from characters.ready_made.stock import stock_for
from characters.sections.grid.cells import grid_rows
from libraries.effect_editor import Menus
from rules.systems import MODIFIED_BY_CONDITIONS, foe_ratings
from rules.three_d6.requirements import Degree
from rules.two_sides.hexagrams import HEADS
from rules.words import signed
from web.templating import macros_of, url


def section_macros(section: str, file: str = "play") -> Any:
    return macros_of(f"sections/{section}/{file}.html")


def from_sections(campaign: Campaign, macro: str, *arguments: object) -> Markup:
    """What each of the campaign's sections adds at one place on a page, if its `play.html` has that macro."""
    macros = [getattr(section_macros(key), macro, None) for key in campaign.systems]
    return Markup("").join(found(*arguments) for found in macros if found).strip()


def portrait_url(campaign_id: str, character_id: str, edition: str) -> str:
    """Empty for a character who has none."""
    return f"{url('portrait', campaign_id, character_id)}?edition={edition}" if edition else ""


def played_by(character: Character) -> str:
    if character.is_npc:
        return "Played by the GM"
    if character.seat:
        return f"Played by {character.seat.name}"
    return "Ready-made, for a latecomer" if character.on_offer else "Has no player"


def played_by_each(viewer: Seat) -> dict[str, list[str]]:
    """By seat, the names of the characters that are in play or being built."""
    current = characters_in_sight(viewer).filter(state__in=(Character.State.PLAYING, Character.State.DRAFT))
    names: dict[str, list[str]] = {}
    for seat_id, name in current.exclude(seat=None).values_list("seat", "name"):
        names.setdefault(seat_id, []).append(name)
    return names


def has_ready_made(viewer: Seat) -> bool:
    on_offer = characters_in_sight(viewer).filter(on_offer=True, state=Character.State.PLAYING)
    return on_offer.exists() or bool(stock_for(viewer))


def foe_menu(campaign: Campaign) -> list[tuple[int, str]]:
    written = signed if campaign.plays_3d6 else str
    return [(rating, f"Rolls {written(rating)}") for rating in foe_ratings(campaign.systems.values())]


def modifier_menu(campaign: Campaign) -> Sequence[tuple[object, str]]:
    """Empty in a game whose rolls take none from a condition."""
    return Menus.modifiers if MODIFIED_BY_CONDITIONS & {*campaign.systems.values()} else ()


def initials(name: str) -> str:
    words = name.split() or ["?"]
    return words[0][0].upper() + (words[-1] if words[-1].isdecimal() and len(words) > 1 else "")[-2:]


def coin_side(face: int) -> str:
    return "heads" if face == HEADS else "tails"


def stroke(is_solid: bool) -> str:
    return "solid" if is_solid else "broken"


GLOBALS: dict[str, Any] = {
    "DEGREES": tuple(Degree),
    "Sight": Sight,
    "conditions_seen": conditions_seen,
    "effect_in_words": effect_in_words,
    "foe_menu": foe_menu,
    "from_sections": from_sections,
    "grid_rows": grid_rows,
    "has_ready_made": has_ready_made,
    "held_rows": rows.held_rows,
    "holding_rows": move_rows.holding_rows,
    "language_rows": rows.language_rows,
    "modifier_menu": modifier_menu,
    "move_rows": move_rows.move_rows,
    "played_by": played_by,
    "played_by_each": played_by_each,
    "portrait_url": portrait_url,
    "section_macros": section_macros,
    "trait_rows": rows.trait_rows,
    "warning_before_easing": rows.warning_before_easing,
    "warning_before_lowering": rows.warning_before_lowering,
}
FILTERS: dict[str, Any] = {"coin_side": coin_side, "initials": initials, "stroke": stroke}
