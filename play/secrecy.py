"""A roll whose card would name a secret entry of the library."""

from characters.models import Character
from libraries.access import library_for
from play.models import Visibility
from rules.feats import Feat
from rules.refusal import Refusal
from rules.three_d6.attempts import Attempt
from rules.three_d6.library import Library, Skill
from rules.three_d6.moves import Move
from rules.three_d6.secrets import UNKNOWN, secrets_named


def secrets_in(library: Library, tried: Attempt | Feat) -> list[Skill | Move]:
    return secrets_named(library, tried.rating, tried.move if isinstance(tried, Attempt) else None)


def kept_private(character: Character, secrets: list[Skill | Move], visibility: Visibility | None) -> Visibility | None:
    if not secrets or visibility not in (None, Visibility.EVERYONE):
        return visibility
    return Visibility.GM if character.is_npc else Visibility.ROLLER


def require_known(character: Character, secrets: list[Skill | Move]) -> None:
    """For a card that its player will read."""
    if not (secrets and character.seat):
        return
    known = library_for(character.seat)
    for secret in (secret for secret in secrets if known.hides(secret.id)):
        if secret.name == UNKNOWN:
            raise Refusal(f"That rests on {UNKNOWN}, which {character.name} has not found.", "rating")
        raise Refusal(f"{secret.name} is secret. Show it to {character.seat.name} first, in the library.", "rating")


def refuse_secrets(library: Library, tried: Attempt | Feat | None, what: str) -> None:
    for secret in secrets_in(library, tried) if tried else ():
        raise Refusal(f"The whole table sees {what}, so it cannot use {secret.name}, which is secret.", "rating")
