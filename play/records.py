from dataclasses import asdict, dataclass
from typing import Any

from rules.dice import Throw
from rules.ratings import Part


@dataclass(frozen=True)
class Record:
    """The part of a roll that is shown and never filtered. It is stored as JSON, so a new field needs a default."""

    dice: Throw
    modifiers: tuple[Part, ...]
    outcome_name: str
    outcome_text: str
    rulings: tuple[str, ...] = ()
    """Shifts, floors and caps, in words."""
    extreme: str = ""

    def stored(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_stored(cls, stored: dict[str, Any]) -> "Record":
        sequences: dict[str, Any] = {
            "dice": tuple(stored["dice"]),
            "modifiers": tuple(Part(**part) for part in stored["modifiers"]),
            "rulings": tuple(stored["rulings"]),
        }
        return cls(**stored | sequences)
