"""House: insanities that a library lists. A character's insanity of the same name does what its degree says."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from rules.three_d6.effect_notation import read_standing_effect, write_effect
from rules.three_d6.effects import Effect
from rules.three_d6.reading import IdOf, Refer, Written, mapping, text
from rules.three_d6.requirements import Degree

LONGEST_SYMPTOM = 500


@dataclass(frozen=True)
class Symptom:
    """What an insanity does at one degree."""

    text: str = ""
    effect: Effect | None = None

    def in_words(self, name_of: Refer) -> str:
        does = self.effect.in_words(name_of) if self.effect else ""
        return f"{self.text} {self.effect.name}: {does}.".strip() if self.effect and does else self.text


@dataclass(frozen=True)
class ListedInsanity:
    id: str
    name: str
    description: str = ""
    symptoms: Mapping[Degree, Symptom] = field(default_factory=dict)
    retired: bool = False

    def at(self, degree: Degree) -> Symptom:
        """A degree with nothing written does what the one below it does."""
        return next((self.symptoms[at] for at in reversed(Degree) if at <= degree and at in self.symptoms), Symptom())


def read_symptom(written: object, id_of: IdOf) -> Symptom:
    given = mapping({"text": written} if isinstance(written, str) else written, "A degree", {"text", "effect"})
    effect = read_standing_effect(given["effect"], id_of) if given.get("effect") else None
    return Symptom(text(given.get("text", ""), "What it does", LONGEST_SYMPTOM), effect)


def write_symptoms(insanity: ListedInsanity, refer: Refer) -> Written:
    return {
        degree.key: {"text": symptom.text} | ({"effect": write_effect(symptom.effect, refer)} if symptom.effect else {})
        for degree, symptom in sorted(insanity.symptoms.items())
    }
