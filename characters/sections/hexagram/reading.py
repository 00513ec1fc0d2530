from typing import Any

from campaigns.models import Seat
from characters.models import Character
from characters.sections.hexagram.models import Toss
from rules.two_sides.hexagrams import COINS, Line
from rules.two_sides.sheet import Cast


def _tosses(character: Character) -> list[Toss]:
    return [toss for toss in character.tosses.all() if not toss.set_aside]


def read(character: Character) -> Cast:
    lines = tuple(Line(sum(toss.faces), toss.turned) for toss in _tosses(character))
    return Cast(character.name, lines, character.campaign.pairs)


def page(sheet: Cast, character: Character, viewer: Seat, query: dict[str, str]) -> dict[str, Any]:
    return {"last": next(reversed(_tosses(character)), None), "coins": [f"die{place}" for place in range(COINS)]}
