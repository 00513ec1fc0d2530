"""What a GM has prepared in a page, to set going with a tap: `{{roll Swimming | difficulty 2 | together}}`."""

import re
from dataclasses import dataclass

from rules.refusal import Refusal
from rules.words import counted, fold, number

CUE = re.compile(r"\{\{ *(roll|foes?|scene|clock):? +([^{}\n]{1,400})\}\}", re.IGNORECASE)
_TERMS = {
    "roll": ("difficulty", "target", "together", "for"),
    "foes": ("count", "rolls", "hidden"),
    "scene": (),
    "clock": ("segments", "hidden"),
}
_NUMBERS = ("difficulty", "target", "count", "rolls", "segments")


@dataclass(frozen=True)
class Cue:
    kind: str
    name: str
    numbers: dict[str, int]
    words: dict[str, str]
    """A term with nothing after it is there, and empty."""

    @property
    def as_fields(self) -> dict[str, str]:
        """Of the form on which a GM calls for a roll."""
        return {
            "find": self.name,
            "mode": "together" if "together" in self.words else "each",
            "note": self.words.get("for", ""),
            "difficulty": str(self.numbers.get("difficulty", 0)),
            "own_target": str(self.numbers.get("target", "")),
        }

    @property
    def small_print(self) -> str:
        terms = [f"{term} {number(value)}" for term, value in self.numbers.items() if term != "count"]
        terms += [value or term for term, value in self.words.items()]
        first = {
            "roll": "A roll for the party",
            "foes": counted(self.numbers.get("count", 1), "foe"),
            "scene": "A scene",
            "clock": "A clock",
        }
        return " · ".join([first[self.kind], *terms])


def read_cue(source: str) -> Cue:
    found = CUE.fullmatch(source)
    if not found:
        raise Refusal("That is not a prepared roll, foe, scene or clock.", "cue")
    kind = "foes" if fold(found[1]).startswith("foe") else fold(found[1])
    name, *terms = (part.strip() for part in found[2].split("|"))
    numbers, words = {}, {}
    for term, _, value in (term.partition(" ") for term in terms if term):
        term = fold(term).rstrip(":")
        if term not in _TERMS[kind]:
            raise Refusal(f"“{term}” means nothing here. It takes: {', '.join(_TERMS[kind]) or 'a title'}.", "cue")
        if term not in _NUMBERS:
            words[term] = value.strip()
        elif re.fullmatch(r"[+-]?[0-9]{1,3}", written := fold(value).replace("−", "-")):
            numbers[term] = int(written)
        else:
            raise Refusal(f"“{term}” needs a whole number after it.", "cue")
    return Cue(kind, name, numbers, words)
