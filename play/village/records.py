"""What is stored as JSON, read back. Old rows must go on reading, so a new field needs a default."""

from dataclasses import dataclass
from typing import Any

from rules.after_dark.contest import Effort, Side
from rules.after_dark.dawn import Account, Dawn
from rules.after_dark.roles import Effect, Kind, Role
from rules.after_dark.vote import Count, Pile
from rules.ratings import Part


@dataclass(frozen=True)
class Fighter:
    name: str
    effort: Effort
    side: Side
    real_die: bool
    # For striking the fight out.
    lost: int
    strain_before: str


@dataclass(frozen=True)
class Fought:
    attacker: Fighter
    defender: Fighter
    overkill: bool


def _tuples(stored: dict[str, Any], **read: list[Any]) -> dict[str, Any]:
    return {name: tuple(value) if isinstance(value, list) else value for name, value in (stored | read).items()}


def role_from(stored: Any) -> Role:
    return Role(**stored | {"kind": Kind(stored["kind"]), "effect": stored["effect"] and Effect(stored["effect"])})


def dawn_from(stored: Any) -> Dawn:
    return Dawn(**_tuples(stored, accounts=[Account(**_tuples(account)) for account in stored["accounts"]]))


def count_from(stored: Any) -> Count:
    return Count(**_tuples(stored, piles=[Pile(**_tuples(pile)) for pile in stored["piles"]]))


def _fighter(stored: Any) -> Fighter:
    side = Side(tuple(Part(**part) for part in stored["side"]["parts"]), stored["side"]["takes"])
    return Fighter(**stored | {"effort": Effort(**stored["effort"]), "side": side})


def fought_from(stored: Any) -> Fought:
    return Fought(**stored | {side: _fighter(stored[side]) for side in ("attacker", "defender")})
