"""Traits and skills to and from plain mappings, as forms, the API and library files give them."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, TypeVar

from rules.refusal import Refusal
from rules.three_d6 import notation
from rules.three_d6.library import Library, Skill, Trait
from rules.words import fold
from web import text
from web.ids import new_id

LONGEST_DESCRIPTION = 500

Listed = TypeVar("Listed", Trait, Skill)


def amended(entry: Listed, changes: Mapping[str, Any], library: Library) -> Listed:
    """The entry with these fields changed. Other entries are referred to by name or id."""

    def id_of(kind: str, reference: str) -> str:
        return (library.trait if kind == "trait" else library.skill)(reference).id

    def link(field: str) -> Callable[[Any], str | None]:
        return lambda reference: library.skill(reference, field).id if reference else None

    readers: dict[str, Callable[[Any], Any]] = {
        "name": lambda name: _unused(text.name(name), entry, library),
        "description": lambda description: text.passage(description, "description", LONGEST_DESCRIPTION),
        "retired": bool,
        "starting": bool,
        "free": bool,
        "minor_of": link("minor_of"),
        "limited_to": link("limited_to"),
        "requires": lambda ranks: notation.read_ranks(ranks, notation.read_requirement, id_of, "requires"),
        "imposes": lambda ranks: notation.read_ranks(ranks, notation.read_imposition, id_of, "imposes"),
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


def read_library(written: Mapping[str, Any]) -> Library:
    """A library with fresh ids. Its entries may refer to each other in any order."""
    traits = [(Trait(new_id(), trait["name"]), trait) for trait in written["traits"]]
    skills = [(Skill(new_id(), skill["name"]), skill) for skill in written["skills"]]
    names = Library({trait.id: trait for trait, _ in traits}, {skill.id: skill for skill, _ in skills})
    library = Library(
        {trait.id: amended(trait, fields, names) for trait, fields in traits},
        {skill.id: amended(skill, fields, names) for skill, fields in skills},
    )
    library.check()
    return library


def _unused(name: str, entry: Trait | Skill, library: Library) -> str:
    """Traits and skills share their names, since a roll names either."""
    other = library.find(name)
    if other and other.id != entry.id and fold(other.name) == fold(name):
        kind = "trait" if isinstance(other, Trait) else "skill"
        remedy = "It is retired: bring it back, or pick another name." if other.retired else "Pick another name."
        raise Refusal(f"There is already a {kind} called {other.name}. {remedy}", "name")
    return name
