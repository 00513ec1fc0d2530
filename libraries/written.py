"""Traits, skills and moves to and from plain mappings, as forms, the API and library files give them."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, TypeVar

from django.utils import timezone

from rules.refusal import Refusal
from rules.three_d6 import notation
from rules.three_d6.library import Kind, Library, Skill, Trait
from rules.three_d6.move_notation import read_move
from rules.three_d6.moves import Move, core_move
from rules.words import fold, one
from web import text

LONGEST_DESCRIPTION = 500

Listed = TypeVar("Listed", Trait, Skill)
Retirable = TypeVar("Retirable", Skill, Move)


def amended(entry: Listed, changes: Mapping[str, Any], library: Library) -> Listed:
    """The entry with these fields changed. Other entries are referred to by name or id."""

    def link(field: str) -> Callable[[Any], str | None]:
        return lambda reference: library.skill(reference, field).id if reference else None

    readers: dict[str, Callable[[Any], Any]] = {
        "kind": Kind,
        "name": lambda name: _unused(text.name(name), entry, library),
        "description": lambda description: text.passage(description, "description", LONGEST_DESCRIPTION),
        "retired": bool,
        "starting": bool,
        "free": bool,
        "minor_of": link("minor_of"),
        "limited_to": link("limited_to"),
        "requires": lambda ranks: notation.read_ranks(ranks, notation.read_requirement, library.id_of, "requires"),
        "imposes": lambda ranks: notation.read_ranks(ranks, notation.read_imposition, library.id_of, "imposes"),
    }
    entry = replace(entry, **{field: readers[field](value) for field, value in changes.items()})
    if isinstance(entry, Skill) and entry.free and not entry.minor:
        raise Refusal("Only a minor skill can be free with another. Say which skill it is a minor of.", "free")
    return entry


def written_skill(skill: Skill, refer: Callable[[str], str]) -> dict[str, Any]:
    """The reverse of `amended`. `refer` turns an id into a name, or leaves it."""
    return {
        "name": skill.name,
        "description": skill.description,
        "starting": skill.starting,
        "minor_of": refer(skill.minor_of) if skill.minor_of else None,
        "free": skill.free,
        "limited_to": refer(skill.limited_to) if skill.limited_to else None,
        "requires": notation.write_ranks(skill.requires, notation.write_requirement, refer),
        "imposes": notation.write_ranks(skill.imposes, notation.write_imposition, refer),
        "retired": skill.retired,
    }


def checked_move(move_id: str, written: object, library: Library) -> Move:
    move = read_move(move_id, written, library.id_of)
    other = library.find_move(text.name(move.name))
    if core_move(move.name):
        raise Refusal(f"Every character has a move called {move.name} already. Pick another name.", "name")
    if other and other.id != move_id:
        raise name_taken("move", other.name, other.retired)
    return move


def dated(entry: Retirable, old: Retirable) -> Retirable:
    return replace(entry, retired_at=(old.retired_at or timezone.now()) if entry.retired else None)


def name_taken(kind: str, name: str, retired: bool) -> Refusal:
    remedy = "It is retired: bring it back, or pick another name." if retired else "Pick another name."
    return Refusal(f"There is already {one(kind)} called {name}. {remedy}", "name")


def _unused(name: str, entry: Trait | Skill, library: Library) -> str:
    """Traits, skills and languages share their names, since a roll names either."""
    other = library.find(name)
    if other and other.id != entry.id and fold(other.name) == fold(name):
        raise name_taken("trait" if isinstance(other, Trait) else other.kind, other.name, other.retired)
    return name
