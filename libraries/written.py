"""Traits, skills and moves to and from plain mappings, as forms, the API and library files give them."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, TypeVar

from rules.refusal import Refusal
from rules.three_d6 import notation
from rules.three_d6.library import Kind, Library, Skill, Trait
from rules.three_d6.move_notation import read_move
from rules.three_d6.moves import Move, core_move
from rules.words import fold, one
from web import text
from web.ids import new_id

LONGEST_DESCRIPTION = 500

Listed = TypeVar("Listed", Trait, Skill)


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


def read_library(written: Mapping[str, Any]) -> Library:
    """A library with fresh ids. Its entries may refer to each other in any order."""
    common = fold(written.get("common_tongue", ""))
    languages = [
        {"kind": Kind.LANGUAGE, **it, "starting": fold(it["name"]) == common} for it in written.get("languages", ())
    ]
    traits = {new_id(): {"name": trait} if isinstance(trait, str) else trait for trait in written["traits"]}
    skills = {new_id(): dict(skill) for skill in (*written["skills"], *languages)}
    moves = {new_id(): dict(move) for move in written.get("moves", ())}
    names = Library(
        {id: Trait(id, trait["name"]) for id, trait in traits.items()},
        {id: Skill(id, skill["name"]) for id, skill in skills.items()},
        {id: Move(id, move["name"]) for id, move in moves.items()},
    )
    for id, skill in skills.items():
        for rank, granted in skill.pop("grants", {}).items():
            for name in granted:
                moves[names.move(name).id].setdefault("granted_by", []).append({"skill": id, "rank": rank})
    library = Library(
        {id: amended(names.traits[id], trait, names) for id, trait in traits.items()},
        {id: amended(names.skills[id], skill, names) for id, skill in skills.items()},
        {id: checked_move(id, move, names) for id, move in moves.items()},
    )
    library.check()
    return library


def name_taken(kind: str, name: str, retired: bool) -> Refusal:
    remedy = "It is retired: bring it back, or pick another name." if retired else "Pick another name."
    return Refusal(f"There is already {one(kind)} called {name}. {remedy}", "name")


def _unused(name: str, entry: Trait | Skill, library: Library) -> str:
    """Traits, skills and languages share their names, since a roll names either."""
    other = library.find(name)
    if other and other.id != entry.id and fold(other.name) == fold(name):
        raise name_taken("trait" if isinstance(other, Trait) else other.kind, other.name, other.retired)
    return name
