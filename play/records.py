"""What is stored as JSON. Old rows must go on reading, so a new field needs a default."""

from dataclasses import asdict, dataclass, replace
from typing import Any

from play.models import Roll
from rules.dice import Throw
from rules.double import DoubleRoll, Way
from rules.feats import Feat
from rules.free_dice import Fallen, FreeRoll
from rules.ratings import Part
from rules.three_d6.attempts import Attempt, Ruling, Verdict
from rules.three_d6.difficulty import Difficulty, Help, Time


@dataclass(frozen=True)
class FeatRecord:
    feat: Feat
    way: str = ""
    """This and `blunder_hits` are for Double."""
    blunder_hits: str = ""
    after: str = ""
    """The outcome of the roll that it follows."""
    time_before: int = 0
    follows_openly: bool = True
    """Everyone could see the rolls that it follows."""
    # Gauges.
    fuel: str = ""
    burned: str = ""
    mends: str = ""
    mended: str = ""
    turned: str = ""
    """The id of the toss whose line it turned."""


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
    feat: FeatRecord | None = None
    aimed_at: str = ""
    target_name: str = ""
    """The id and the name of a move's target."""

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
        if feat := stored.get("feat"):
            nested["feat"] = FeatRecord(**feat | {"feat": feat_from(feat["feat"])})
        return cls(**stored | nested)


def _ruling(stored: Any) -> Ruling:
    return Ruling(**stored | {"verdict": stored["verdict"] and Verdict(stored["verdict"])})


def attempt_from(stored: Any) -> Attempt:
    """The reverse of `asdict`."""
    stated = Difficulty(**stored["difficulty"])
    difficulty = replace(stated, named=tuple(stated.named), time=Time(stated.time), help=Help(stated.help))
    return replace(Attempt(**stored), difficulty=difficulty, ruling=_ruling(stored["ruling"]))


def feat_from(stored: Any) -> Feat:
    return Feat(**stored)


def double_of(roll: Roll, feat: FeatRecord) -> DoubleRoll:
    """Its terms as they were, whatever has changed since."""
    return DoubleRoll(roll.net or 0, roll.target or 0, Way(feat.way), Way(feat.blunder_hits))


def free_roll_from(stored: Any) -> FreeRoll:
    terms = (
        Fallen(**term | {"faces": tuple(term["faces"]), "dropped": tuple(term["dropped"])}) for term in stored["terms"]
    )
    return FreeRoll(**stored | {"terms": tuple(terms), "results": tuple(stored.get("results", ()))})
