from dataclasses import dataclass

from characters.models import Character
from characters.templating import portrait_url


@dataclass(frozen=True)
class Avatar:
    """What draws a character's face."""

    name: str
    is_npc: bool = False
    portrait: str = ""


def avatar_of(character: Character | None, name: str = "") -> Avatar:
    """`name` is what a card knew them as."""
    if character is None:
        return Avatar(name, is_npc=True)
    portrait = portrait_url(character.campaign_id, character.pk, character.portrait_edition)
    return Avatar(name or character.name, character.is_npc, portrait)
