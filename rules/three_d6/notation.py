"""Requirements and impositions as plain mappings: the form they take in the database, the API and library files.

The database refers to a library's entries by id and the others by name, so the caller says how to convert them.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import TypeVar

from rules.refusal import Refusal
from rules.three_d6.effect_notation import read_standing_effect, write_effect
from rules.three_d6.library import HIGHEST_TRAIT, LOWEST_TRAIT, RANKS, Imposition
from rules.three_d6.reading import LONGEST_NAME, IdOf, Refer, Written, mapping, reference, text, whole
from rules.three_d6.requirements import (
    DEGREES,
    Degree,
    Group,
    Mode,
    NeedsInsanity,
    NeedsMove,
    NeedsSkill,
    NeedsTrait,
    Requirement,
)
from rules.words import listed

DEEPEST = 4
"""Groups within groups."""
WIDEST = 20
"""Parts in a group."""
WIDEST_CHANGE = 4

T = TypeVar("T")

_KEYS = {
    "all": {"all", "note", "effect"},
    "any": {"any", "note", "effect"},
    "insanity": {"insanity", "note", "effect"},
    "trait": {"trait", "at_least", "note", "effect"},
    "skill": {"skill", "at_least", "note", "effect"},
    "move": {"move", "note", "effect"},
}


def read_ranks(written: object, read: Callable[[object, IdOf], T], id_of: IdOf, field: str) -> dict[int, T]:
    """Read a mapping from ranks to requirements, or to impositions."""
    if not isinstance(written, Mapping) or not all(str(rank) in map(str, RANKS) for rank in written):
        raise Refusal("Give a mapping whose keys are the ranks 1 to 4.", field)
    by_rank = {}
    for rank in sorted(written, key=int):
        try:
            by_rank[int(rank)] = read(written[rank], id_of)
        except Refusal as refusal:
            raise Refusal(f"Rank {rank}: {refusal.message}", field) from None
    return by_rank


def read_requirement(written: object, id_of: IdOf, depth: int = 1) -> Requirement:
    kind = next((key for key in _KEYS if key in written), None) if isinstance(written, Mapping) else None
    if not isinstance(written, Mapping) or kind is None:
        raise Refusal(f"A requirement is a mapping with one of the keys {listed(_KEYS, 'or')}.")
    mapping(written, "A requirement", _KEYS[kind])
    requirement = _read_kind(kind, written, id_of, depth)
    if "effect" in written:
        return replace(requirement, effect=read_standing_effect(written["effect"], id_of))
    return requirement


def _read_kind(kind: str, written: Mapping[str, object], id_of: IdOf, depth: int) -> Requirement:
    note = text(written.get("note", ""), "A note")
    value = written[kind]
    if kind == "insanity":
        return NeedsInsanity(_degree(value), note)
    if kind == "trait":
        at_least = whole(written.get("at_least", 1), "A trait’s at_least", LOWEST_TRAIT, HIGHEST_TRAIT)
        return NeedsTrait(reference(value, kind, id_of), at_least, note)
    if kind == "skill":
        at_least = whole(written.get("at_least", 1), "A skill’s at_least", min(RANKS), max(RANKS))
        return NeedsSkill(reference(value, kind, id_of), at_least, note)
    if kind == "move":
        return NeedsMove(reference(value, kind, id_of), note)
    if depth > DEEPEST:
        raise Refusal(f"Groups can be nested {DEEPEST} deep. Flatten this one.")
    if not value:
        raise Refusal("A group is empty. Fill it, or remove it.")
    if not isinstance(value, list) or len(value) > WIDEST:
        raise Refusal(f"A group is a list of at most {WIDEST} conditions.")
    return Group(Mode(kind), tuple(read_requirement(part, id_of, depth + 1) for part in value), note)


def write_requirement(requirement: Requirement, refer: Refer) -> Written:
    written: Written
    match requirement:
        case Group():
            written = {requirement.mode.value: [write_requirement(part, refer) for part in requirement.parts]}
        case NeedsInsanity():
            written = {"insanity": requirement.at_least.key}
        case NeedsTrait():
            written = {"trait": refer(requirement.subject), "at_least": requirement.at_least}
        case NeedsSkill():
            written = {"skill": refer(requirement.subject), "at_least": requirement.at_least}
        case NeedsMove():
            written = {"move": refer(requirement.subject)}
    if requirement.note:
        written["note"] = requirement.note
    if requirement.effect:
        written["effect"] = write_effect(requirement.effect, refer)
    return written


def read_imposition(written: object, id_of: IdOf) -> Imposition:
    if not isinstance(written, Mapping) or not {"insanity", "trait"} & written.keys():
        raise Refusal("A rank imposes an insanity (with a name), a trait (with a change), or both.")
    insane, changed = "insanity" in written, "trait" in written
    keys = {"insanity", "name"} if insane else set()
    if changed:
        keys |= {"trait", "change"}
    mapping(written, "What a rank imposes", keys)
    change = whole(written.get("change"), "A trait’s change", -WIDEST_CHANGE, WIDEST_CHANGE) if changed else 0
    if changed and not change:
        raise Refusal("A change of 0 does nothing. Pick another, or impose no trait.")
    return Imposition(
        insanity=_degree(written["insanity"]) if insane else None,
        name=text(written.get("name", ""), "An insanity’s name", LONGEST_NAME),
        trait=reference(written["trait"], "trait", id_of) if changed else None,
        change=change,
    )


def write_imposition(imposition: Imposition, refer: Refer) -> Written:
    written: Written = {}
    if imposition.insanity:
        written["insanity"] = imposition.insanity.key
    if imposition.name:
        written["name"] = imposition.name
    if imposition.trait:
        written |= {"trait": refer(imposition.trait), "change": imposition.change}
    return written


def write_ranks(by_rank: Mapping[int, T], write: Callable[[T, Refer], Written], refer: Refer) -> Written:
    return {str(rank): write(by_rank[rank], refer) for rank in sorted(by_rank)}


def _degree(value: object) -> Degree:
    if not isinstance(value, str) or value.lower() not in DEGREES:
        raise Refusal(f"An insanity’s degree is {listed(DEGREES, 'or')}.")
    return DEGREES[value.lower()]
