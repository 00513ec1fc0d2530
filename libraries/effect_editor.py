"""The form fields of an effect and of a span, to and from their notation."""

from dataclasses import dataclass

from rules.three_d6.effect_notation import HALF_DIE, write_take
from rules.three_d6.library import Library
from rules.three_d6.moves import CoreMove
from rules.three_d6.reading import Written
from rules.words import counted, signed
from web.drafts import Draft, number_or_text, typed

Menu = list[tuple[object, str]]

TAKEN = {10: "take 10", 14: "take 14", 18: "take 18", 9: "take a failure", 3: "take a dismal failure"}


@dataclass(frozen=True)
class Menus:
    """What each list offers, worded to read on from the one before."""

    library: Library

    spans = (
        ("scene", "for this scene"),
        ("session", "for this session"),
        ("1 roll", "for the next roll"),
        ("2 rolls", "for 2 rolls"),
        ("3 rolls", "for 3 rolls"),
        ("now", "to use at once"),
        ("until", "until…"),
        ("for", "for…"),
        ("", "with no set end"),
    )
    spans_of_a_condition = (("", "until it is ended"), *spans[:2], *spans[6:8])
    modifiers = (("", "no modifier"), *((n, signed(n)) for n in (4, 3, 2, 1, -1, -2, -3, -4)))
    shifts = (("", "no shift"), *((n, counted(abs(n), "upshift" if n > 0 else "downshift")) for n in (2, 1, -1, -2)))
    floors = (("", "no floor"), *((n, f"result at least {n}") for n in range(4, 19)))
    caps = (("", "no cap"), *((n, f"result at most {n}") for n in range(3, 18)))
    takes = (("", "dice as usual"), *((write_take(take), f"{words}, with no dice") for take, words in TAKEN.items()))
    counts = (*((n, str(n)) for n in range(1, 13)), (HALF_DIE, HALF_DIE))

    @staticmethod
    def bends_the_dice(effect: Draft) -> bool:
        return any(effect.get(key) for key in ("shift", "floor", "cap", "take", "bonus_limited_to"))

    @property
    def skills(self) -> Menu:
        skills = [skill for skill in self.library.skills.values() if not skill.is_language]
        return [(skill.id, f"{skill.name} (retired)" if skill.retired else skill.name) for skill in skills]

    @property
    def limits(self) -> Menu:
        return [("", "no limit on bonuses"), *((id, f"bonuses at most the rank in {name}") for id, name in self.skills)]

    @property
    def scopes(self) -> Menu:
        moves = [CoreMove.BASIC, CoreMove.USE_SKILL, CoreMove.CONSULT, *self.library.moves.values()]
        return [
            ("", "on all rolls"),
            *((f"skill:{id}", f"on {name}") for id, name in self.skills),
            *((f"move:{move.id}", f"on the move {move.label}") for move in moves),  # type: ignore[attr-defined]
        ]


def span_draft(written: Written) -> Draft:
    if "until" in written:
        return {"lasts": "until", "words": written["until"]}
    lasts = written.get("for", "")
    return (
        {"lasts": lasts}
        if lasts in dict(Menus.spans) and lasts not in ("until", "for")
        else {"lasts": "for", "words": lasts}
    )


def written_span(draft: Draft, blank: str = "") -> Written:
    """`blank` stands in for words that are not typed yet."""
    lasts = typed(draft, "lasts")
    if lasts in ("until", "for"):
        return {lasts: typed(draft, "words").removeprefix(f"{lasts} ") or blank}
    return {"for": lasts} if lasts else {}


def effect_draft(written: Written) -> Draft:
    shift = written.get("upshift", 0) - written.get("downshift", 0)
    only = [f"{kind}:{id}" for kind, id in written.get("only", {}).items()]
    plain = {key: str(written.get(key, "")) for key in ("name", "modifier", "floor", "cap", "take", "bonus_limited_to")}
    return plain | {"shift": str(shift or ""), "only": "".join(only)} | span_draft(written)


def written_effect(draft: Draft, blank: str = "") -> Written:
    written: Written = {
        key: number_or_text(draft, key) for key in ("modifier", "floor", "cap", "take") if typed(draft, key)
    }
    if isinstance(shift := number_or_text(draft, "shift"), int):
        written["upshift" if shift > 0 else "downshift"] = abs(shift)
    if typed(draft, "bonus_limited_to"):
        written["bonus_limited_to"] = typed(draft, "bonus_limited_to")
    if typed(draft, "only"):
        kind, _, id = typed(draft, "only").partition(":")
        written["only"] = {kind: id}
    return written | {"name": typed(draft, "name") or blank} | written_span(draft, blank)


def written_standing_effect(draft: Draft) -> Written | None:
    """Of an insanity or a path. None while nothing is filled in."""
    written = written_effect(draft)
    return written if written["name"] or written.keys() - {"name", "only"} else None
