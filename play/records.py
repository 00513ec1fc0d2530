from dataclasses import asdict, dataclass
from typing import Any

from rules.dice import Throw
from rules.ratings import Part
from rules.three_d6.attempts import Ruling


@dataclass(frozen=True)
class Record:
    """The part of a roll that is shown and never filtered. It is stored as JSON, so a new field needs a default."""

    title: str
    move_name: str
    rating: str
    """The name of the skill, or else the trait."""
    dice: Throw
    modifiers: tuple[Part, ...]
    outcome_name: str
    outcome_text: str
    ruling: Ruling
    extreme: str

    def stored(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_stored(cls, stored: dict[str, Any]) -> "Record":
        nested: dict[str, Any] = {
            "dice": tuple(stored["dice"]),
            "modifiers": tuple(Part(**part) for part in stored["modifiers"]),
            "ruling": Ruling(**stored["ruling"]),
        }
        return cls(**stored | nested)
