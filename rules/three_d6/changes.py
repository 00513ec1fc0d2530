"""House: what a move's outcome does to a sheet or a clock, and the mapping that says it."""

from dataclasses import dataclass
from enum import StrEnum

from rules.refusal import Refusal
from rules.three_d6.effect_notation import MOST, read_effect, write_effect
from rules.three_d6.effects import Effect
from rules.three_d6.reading import LONGEST_NAME, IdOf, Refer, Written, items, mapping, text, whole, within
from rules.three_d6.requirements import DEGREES, Degree
from rules.words import listed, signed

MOST_CHANGES = 6
ROLLER, TARGET = "roller", "target"


class Changed(StrEnum):
    COUNTER = "counter"
    CONDITION = "condition"
    INSANITY = "insanity"
    CLOCK = "clock"


_KEYS = {
    Changed.COUNTER: {"by", "who"},
    Changed.CONDITION: {"effect", "who"},
    Changed.INSANITY: {"degree", "who"},
    Changed.CLOCK: {"by"},
}


@dataclass(frozen=True)
class Change:
    what: Changed
    name: str
    on_target: bool = False
    by: int = 0
    effect: Effect | None = None
    degree: Degree = Degree.MINOR

    def in_words(self, name_of: Refer, who: str = "") -> str:
        """Such as: "Wounds +2, for the target"."""
        if self.what is Changed.CLOCK:
            return f"The clock {self.name} moves {signed(self.by)}"
        does = self.effect.in_words(name_of) if self.effect else ""
        words = {
            Changed.COUNTER: f"{self.name} {signed(self.by)}",
            Changed.CONDITION: f"The condition {self.name}{f' ({does})' if does else ''}",
            Changed.INSANITY: f"The {self.degree.label} insanity “{self.name}”, or a degree worse",
        }[self.what]
        return f"{words}, for {who or ('the target' if self.on_target else 'you')}"


def read_condition_effect(name: str, written: object, id_of: IdOf) -> Effect:
    """It takes the condition's name."""
    if not isinstance(written, dict):
        raise Refusal("An effect is a mapping, such as {modifier: -1}.")
    effect = read_effect(written | {"name": name}, id_of)
    if effect.span.rolls:
        raise Refusal("A condition does not count rolls. Let it last for the scene, or until something happens.")
    return effect


def write_condition_effect(effect: Effect, refer: Refer) -> Written:
    return {key: value for key, value in write_effect(effect, refer).items() if key != "name"}


def read_change(written: object, id_of: IdOf) -> Change:
    what = next((what for what in Changed if what in written), None) if isinstance(written, dict) else None
    if what is None:
        raise Refusal(f"A change is a mapping with one of the keys {listed(Changed, 'or')}.")
    given = mapping(written, "A change", {what, *_KEYS[what]})
    name = text(given[what], f"The {what}’s name", LONGEST_NAME, f"Name the {what}.")
    if given.get("who", ROLLER) not in (ROLLER, TARGET):
        raise Refusal(f"A change falls on the “{ROLLER}” or on the “{TARGET}”.")
    by = whole(given.get("by", 1), "A change", -MOST, MOST) if "by" in _KEYS[what] else 0
    if "by" in _KEYS[what] and not by:
        raise Refusal("A change of 0 does nothing. Pick another.")
    degree = DEGREES.get(str(given.get("degree", Degree.MINOR.key)).lower())
    if degree is None:
        raise Refusal(f"An insanity’s degree is {listed(DEGREES, 'or')}.")
    effect = read_condition_effect(name, given["effect"], id_of) if given.get("effect") else None
    return Change(what, name, given.get("who") == TARGET, by, effect, degree)


def read_changes(written: object, id_of: IdOf) -> tuple[Change, ...]:
    changes = []
    for place, item in enumerate(items(written, "Changes", MOST_CHANGES)):
        with within(place):
            changes.append(read_change(item, id_of))
    return tuple(changes)


def write_change(change: Change, refer: Refer) -> Written:
    written = {
        change.what.value: change.name,
        "by": change.by,
        "effect": change.effect and write_condition_effect(change.effect, refer),
        "degree": change.what is Changed.INSANITY and change.degree.key,
        "who": change.on_target and TARGET,
    }
    return {key: value for key, value in written.items() if value}
