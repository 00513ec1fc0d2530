"""What a library offers to characters: traits, skills, languages and moves."""

from dataclasses import replace
from functools import cache
from importlib.resources import files
from typing import Any, TypeVar

import yaml
from django.utils import timezone

from campaigns.models import Campaign, Seat
from campaigns.writing import Writing, writing
from libraries import models
from libraries.access import found_in, library_for, of_kind
from libraries.written import amended, checked_move, read_library, written_skill
from rules.three_d6.library import Kind, Skill, Trait
from rules.three_d6.move_notation import write_move
from rules.three_d6.moves import Move
from rules.words import fold
from web.ids import new_id

Retirable = TypeVar("Retirable", Skill, Move)


@cache
def starter_file(name: str = "starter.yaml") -> dict[str, Any]:
    return yaml.safe_load(files("libraries").joinpath(name).read_text(encoding="utf-8"))


def stock_starter_library(campaign: Campaign) -> None:
    starter = read_library(starter_file())
    library = models.Library.objects.create(campaign=campaign)
    models.Trait.objects.bulk_create(
        models.Trait(library=library, place=place, **_trait_columns(trait))
        for place, trait in enumerate(starter.traits.values())
    )
    models.Skill.objects.bulk_create(
        models.Skill(library=library, **_skill_columns(skill)) for skill in starter.skills.values()
    )
    models.Move.objects.bulk_create(
        models.Move(library=library, **_move_columns(move)) for move in starter.moves.values()
    )


def save_trait(actor: Seat, trait_id: str | None, **changes: Any) -> Trait:
    """Add a trait, or change these fields of one."""
    with writing(actor, gm=True) as write:
        library = library_for(write.seat)
        trait = amended(found_in(library.traits, trait_id) if trait_id else Trait(new_id(), ""), changes, library)
        columns = _trait_columns(trait)
        last = {"place": len(library.traits)}
        write.campaign.library.traits.update_or_create(pk=trait.id, defaults=columns, create_defaults=columns | last)
        write.touch()
        return trait


def save_skill(actor: Seat, skill_id: str | None, **changes: Any) -> Skill:
    """Add a skill, or change these fields of one."""
    with writing(actor, gm=True) as write:
        return store_skill(write, skill_id, changes)


def save_language(actor: Seat, language_id: str | None, **changes: Any) -> Skill:
    """Add a language, etiquette or code, or change these fields of one. A new common tongue replaces the old."""
    with writing(actor, gm=True) as write:
        language = store_skill(write, language_id, changes, Kind.LANGUAGE)
        for other in of_kind(library_for(write.seat), languages=True).values():
            if language.starting and other.starting and other.id != language.id:
                store_skill(write, other.id, {"starting": False}, Kind.LANGUAGE)
        return language


def store_skill(write: Writing, skill_id: str | None, changes: dict[str, Any], kind: Kind = Kind.SKILL) -> Skill:
    library = library_for(write.seat)
    alike = of_kind(library, languages=kind is not Kind.SKILL)
    old = found_in(alike, skill_id) if skill_id else Skill(new_id(), "", kind=kind)
    skill = _dated(amended(old, changes, library), old)
    replace(library, skills={**library.skills, skill.id: skill}).check()
    write.campaign.library.skills.update_or_create(pk=skill.id, defaults=_skill_columns(skill))
    if skill_id and _rules_of(skill) != _rules_of(old):
        write.announce(f"The GM changes how {skill.name} works. Sheets that have it follow.")
    write.touch()
    return skill


def save_move(actor: Seat, move_id: str | None, written: dict[str, Any], *, whole: bool = True) -> Move:
    """Unless `whole`, only these keys change, and None takes one away. Rolls keep the move as it read then."""
    with writing(actor, gm=True) as write:
        library = library_for(write.seat)
        old = found_in(library.moves, move_id) if move_id else Move(new_id(), "")
        kept = {"retired": old.retired} if whole else write_move(old, refer=str)
        given = {key: value for key, value in (kept | written).items() if value is not None}
        move = _dated(checked_move(old.id, given, library), old)
        replace(library, moves={**library.moves, move.id: move}).check()
        write.campaign.library.moves.update_or_create(pk=move.id, defaults=_move_columns(move))
        write.touch()
        return move


def _dated(entry: Retirable, old: Retirable) -> Retirable:
    return replace(entry, retired_at=(old.retired_at or timezone.now()) if entry.retired else None)


def _rules_of(skill: Skill) -> Skill:
    return replace(skill, name="", description="", kind=Kind.SKILL, retired=False, retired_at=None)


def _move_columns(move: Move) -> dict[str, Any]:
    listed = {"id": move.id, "name": move.name, "folded_name": fold(move.name), "retired": move.retired}
    return listed | {"rule": write_move(move, refer=str), "retired_at": move.retired_at}


def _trait_columns(trait: Trait) -> dict[str, Any]:
    return {**vars(trait), "folded_name": fold(trait.name)}


def _skill_columns(skill: Skill) -> dict[str, Any]:
    columns = written_skill(skill, refer=str)
    links = {f"{link}_id": columns.pop(link) for link in ("minor_of", "limited_to")}
    return {
        **columns,
        **links,
        "kind": skill.kind,
        "id": skill.id,
        "folded_name": fold(skill.name),
        "retired_at": skill.retired_at,
    }
