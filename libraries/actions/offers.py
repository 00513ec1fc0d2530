"""What a library offers to characters: traits, skills, languages and moves."""

from dataclasses import replace
from typing import Any

from campaigns.models import Seat
from campaigns.writing import Writing, writing
from libraries.access import found_in, library_for, of_kind
from libraries.actions.storing import store_moves, store_skills, store_traits
from libraries.written import amended, checked_move, dated
from rules.three_d6.library import Kind, Skill, Trait
from rules.three_d6.move_notation import write_move
from rules.three_d6.moves import Move
from web.ids import new_id


def save_trait(actor: Seat, trait_id: str | None, **changes: Any) -> Trait:
    """Add a trait, or change these fields of one."""
    with writing(actor, gm=True) as write:
        library = library_for(write.seat)
        trait = amended(found_in(library.traits, trait_id) if trait_id else Trait(new_id(), ""), changes, library)
        store_traits(write.campaign.library, [trait], [*library.traits, trait.id])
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
    skill = dated(amended(old, changes, library), old)
    replace(library, skills={**library.skills, skill.id: skill}).check()
    store_skills(write.campaign.library, [skill])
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
        move = dated(checked_move(old.id, given, library), old)
        replace(library, moves={**library.moves, move.id: move}).check()
        store_moves(write.campaign.library, [move])
        write.touch()
        return move


def _rules_of(skill: Skill) -> Skill:
    return replace(skill, name="", description="", kind=Kind.SKILL, retired=False, retired_at=None)
