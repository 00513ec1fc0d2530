"""The insanities that a library lists, with what each does at each degree."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from libraries import models
from libraries.kinds.cleaning import description, name_taken
from libraries.kinds.drafts import Item
from libraries.kinds.kind import OfferedKind, without_blanks
from libraries.kinds.schemas import COMMON_KEYS, defined, record, string
from rules.three_d6.insanities import LONGEST_SYMPTOM, ListedInsanity, Symptom, read_symptom, write_symptoms
from rules.three_d6.library import Library
from rules.three_d6.reading import Written, within
from rules.three_d6.requirements import DEGREES
from web import text
from web.ids import new_id

_WORDS = string(LONGEST_SYMPTOM)


def _amend(old: ListedInsanity | None, changes: Mapping[str, Any], library: Library, others: object) -> ListedInsanity:
    insanity = _changed(old or ListedInsanity(new_id(), ""), changes, library)
    other = library.find_insanity(insanity.name)
    if other and other.id != insanity.id and not (old and old.name == insanity.name):
        raise name_taken("insanity", other.name, other.retired)
    return insanity


def _changed(old: ListedInsanity, changes: Mapping[str, Any], library: Library) -> ListedInsanity:
    symptoms = dict(old.symptoms)
    for key, degree in DEGREES.items():
        if key in changes:
            with within(key):
                symptoms[degree] = read_symptom(changes[key] or "", library.id_of)
    return replace(
        old,
        name=text.name(changes.get("name", old.name)),
        description=description(changes.get("description", old.description)),
        retired=changes.get("retired", old.retired),
        symptoms={degree: symptom for degree, symptom in symptoms.items() if symptom != Symptom()},
    )


def _read(item: Item, library: Library) -> ListedInsanity:
    return _changed(ListedInsanity(item.id, item.name), item.changes(), library)


def write(insanity: ListedInsanity, library: Library) -> Written:
    own = {"name": insanity.name, "description": insanity.description, "retired": insanity.retired}
    return without_blanks(own | write_symptoms(insanity, library.name_of))


def _columns(insanity: ListedInsanity) -> dict[str, Any]:
    return vars(insanity) | {"symptoms": write_symptoms(insanity, refer=str)}


def by_degree(insanity: ListedInsanity, library: Library) -> list[str]:
    symptoms = sorted(insanity.symptoms.items())
    return [f"{degree.label}: {symptom.in_words(library.name_of)}" for degree, symptom in symptoms]


KIND = OfferedKind(
    section="insanities",
    noun="insanity",
    editor="listed-insanity",
    held_in="insanities",
    entries=lambda library: library.insanities,
    keys={**COMMON_KEYS, **dict.fromkeys(DEGREES, defined("symptom"))},
    definitions={"symptom": {"oneOf": [_WORDS, record({"text": _WORDS, "effect": defined("effect")})]}},
    amend=_amend,
    blank=lambda item: ListedInsanity(item.id, item.name),
    read=_read,
    write=write,
    model=models.Insanity,
    columns=_columns,
    searched=lambda insanity: [insanity.description, *(symptom.text for symptom in insanity.symptoms.values())],
    about=lambda insanity, library: [insanity.description, *by_degree(insanity, library)],
)
