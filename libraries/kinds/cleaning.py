"""Checks that several kinds of entry make on what forms, the API and library files give them."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any, TypeVar

from django.utils import timezone

from libraries.models import Catch, Edge, Listed, RandomTable, Role
from rules.refusal import Refusal
from rules.three_d6.knowledge import TIERS, Archive, Subject, subject_key, subject_name_key
from rules.three_d6.library import Library, Skill, Trait
from rules.three_d6.moves import Move
from rules.words import fold, listed, name_key, one
from web import text

LONGEST_DESCRIPTION = 500

Cleaners = dict[str, Callable[[Any], Any]]
"""By field: from what was given to what is kept."""
Rolled = TypeVar("Rolled", Trait, Skill)
Lore = TypeVar("Lore", Subject, Archive)
Retirable = TypeVar("Retirable", Skill, Move)


def description(words: str) -> str:
    return text.passage(words, "description", LONGEST_DESCRIPTION)


def tier(given: object, field: str) -> int:
    if str(given) not in map(str, TIERS):
        raise Refusal("A tier goes by its shallower depth: 0, 2, 4, 6 or 8.", field)
    return int(str(given))


def require_one_of(value: str, choices: list[Any], field: str) -> None:
    if value not in choices:
        raise Refusal(f"“{value}” is no {field}. Give {listed(choices, 'or')}.", field)


def require_text(values: Iterable[object], key: str) -> None:
    if not all(isinstance(value, str) for value in values):
        raise Refusal(f"“{key}” holds only text. Put quotes around any that has a colon in it.", key)


def name_taken(noun: str, name: str, retired: bool) -> Refusal:
    remedy = "It is retired: bring it back, or pick another name." if retired else "Pick another name."
    return Refusal(f"There is already {one(noun)} called {name}. {remedy}", "name")


def dated(entry: Retirable, old: Retirable) -> Retirable:
    return replace(entry, retired_at=(old.retired_at or timezone.now()) if entry.retired else None)


def amended_rolled(entry: Rolled, changes: Mapping[str, Any], cleaners: Cleaners, library: Library) -> Rolled:
    """Traits, skills and languages share their names, since a roll names either."""

    def unused(given: str) -> str:
        name = text.name(given)
        other = library.find(name)
        if other and other.id != entry.id and name_key(other.name) == name_key(name):
            raise name_taken("trait" if isinstance(other, Trait) else other.kind, other.name, other.retired)
        return name

    cleaners = cleaners | {"name": unused, "description": description, "retired": bool}
    return replace(entry, **{field: cleaners[field](value) for field, value in changes.items()})


def amended_lore(old: Lore, changes: Mapping[str, Any], cleaners: Cleaners, others: Mapping[str, Lore]) -> Lore:
    cleaners = cleaners | {"name": text.name, "retired": bool}
    entry = replace(old, **{field: cleaners[field](value) for field, value in changes.items()})
    for other in others.values() if subject_key(entry.name) != subject_key(old.name) else ():
        if other.id != entry.id and subject_name_key(other.name) == subject_name_key(entry.name):
            raise name_taken(type(entry).__name__.lower(), other.name, other.retired)
    return entry


def amend_row(
    noun: str, row: Catch | Edge | RandomTable | Role, changes: Mapping[str, Any], others: Iterable[Listed]
) -> None:
    was = row.folded_name
    for field, value in changes.items():
        setattr(row, field, value)
    row.name, row.folded_name = text.name(row.name), fold(row.name)
    row.description = description(row.description)
    for other in others if row.folded_name != was else ():
        if other.pk != row.pk and name_key(other.name) == name_key(row.name):
            raise name_taken(noun, other.name, other.retired)
