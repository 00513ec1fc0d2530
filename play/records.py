"""What is stored as JSON. Old rows must go on reading, so a new field needs a default."""

from dataclasses import asdict, dataclass, replace
from typing import Any

from rules.dice import Throw
from rules.ratings import Part
from rules.three_d6.attempts import Attempt, Ruling, Verdict
from rules.three_d6.difficulty import Difficulty, Help, Time


@dataclass(frozen=True)
class Record:
    """The part of a roll that is shown and never filtered."""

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
    twists: tuple[str, ...] = ()
    clause: str | None = None
    """The key of the move's clause that applied."""
    subject: str = ""
    asked: bool = False
    """The terms were the GM's."""

    def stored(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_stored(cls, stored: dict[str, Any]) -> "Record":
        nested: dict[str, Any] = {
            "dice": tuple(stored["dice"]),
            "modifiers": tuple(Part(**part) for part in stored["modifiers"]),
            "ruling": _ruling(stored["ruling"]),
            "twists": tuple(stored.get("twists", ())),
        }
        return cls(**stored | nested)


def _ruling(stored: dict[str, Any]) -> Ruling:
    return replace(Ruling(**stored), verdict=stored["verdict"] and Verdict(stored["verdict"]))


def attempt_from(stored: dict[str, Any]) -> Attempt:
    """The reverse of `asdict`."""
    stated = Difficulty(**stored["difficulty"])
    difficulty = replace(stated, named=tuple(stated.named), time=Time(stated.time), help=Help(stated.help))
    return replace(Attempt(**stored), difficulty=difficulty, ruling=_ruling(stored["ruling"]))
