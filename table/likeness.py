from dataclasses import dataclass

from characters.models import Character
from web.templating import url


@dataclass(frozen=True)
class Likeness:
    """What draws a character's face."""

    name: str
    is_npc: bool = False
    portrait: str = ""


def likeness_of(character: Character | None, name: str = "") -> Likeness:
    """`name` is what a card knew them as."""
    if character is None:
        return Likeness(name, is_npc=True)
    edition = character.portrait_edition
    portrait = f"{url('portrait', character.campaign_id, character.pk)}?edition={edition}" if edition else ""
    return Likeness(name or character.name, character.is_npc, portrait)
