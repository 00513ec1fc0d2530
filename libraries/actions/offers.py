"""What a library offers to characters: traits, skills, languages and moves."""

from dataclasses import replace
from typing import Any

from campaigns.models import Audience, Seat
from campaigns.writing import Writing
from libraries.access import found_in, library_for, of_kind
from libraries.actions.changing import LibraryChange
from libraries.actions.storing import store_moves, store_skills, store_traits
from libraries.kinds import skills, traits
from libraries.kinds.moves import rewritten
from rules.three_d6.library import Kind, Library, Skill, Trait
from rules.three_d6.move_notation import write_move
from rules.three_d6.moves import Move
from web.ids import new_id
from web.transactions import again_if_overtaken


@again_if_overtaken
def save_trait(actor: Seat, trait_id: str | None, **changes: Any) -> Trait:
    """Add a trait, or change these fields of one."""
    change = LibraryChange(actor, adds=not trait_id)
    library = library_for(change.gm)
    trait = traits.amended(found_in(library.traits, trait_id) if trait_id else Trait(new_id(), ""), changes, library)
    with change.writing() as write:
        store_traits(change.library, [trait], [*library.traits, trait.id])
        write.touch()
    return trait


@again_if_overtaken
def save_skill(actor: Seat, skill_id: str | None, **changes: Any) -> Skill:
    """Add a skill, or change these fields of one."""
    change = LibraryChange(actor, adds=not skill_id)
    library = library_for(change.gm)
    skill = _checked_skill(library, skill_id, changes, Kind.SKILL)
    with change.writing() as write:
        _store_checked(write, library, skill)
    return skill


@again_if_overtaken
def save_language(actor: Seat, language_id: str | None, **changes: Any) -> Skill:
    """Add a language, etiquette or code, or change these fields of one. A new common tongue replaces the old."""
    change = LibraryChange(actor, adds=not language_id)
    library = library_for(change.gm)
    language = _checked_skill(library, language_id, changes, Kind.LANGUAGE)
    with change.writing() as write:
        _store_checked(write, library, language)
        for other in of_kind(library, languages=True).values():
            if language.starting and other.starting and other.id != language.id:
                _store_checked(write, library, replace(other, starting=False))
    return language


def store_skill(write: Writing, skill_id: str | None, changes: dict[str, Any], kind: Kind = Kind.SKILL) -> Skill:
    """As part of another write."""
    library = library_for(write.seat)
    skill = _checked_skill(library, skill_id, changes, kind)
    _store_checked(write, library, skill)
    return skill


def _checked_skill(library: Library, skill_id: str | None, changes: dict[str, Any], kind: Kind) -> Skill:
    alike = of_kind(library, languages=kind is not Kind.SKILL)
    old = found_in(alike, skill_id) if skill_id else Skill(new_id(), "", kind=kind)
    return skills.checked(old, changes, library)


def _store_checked(write: Writing, before: Library, skill: Skill) -> None:
    store_skills(write.campaign.library, [skill])
    if _rules_of(skill) != _rules_of(before.skills.get(skill.id, skill)):
        audience = Audience.GM if skill.secret else Audience.EVERYONE
        write.announce(f"The GM changes how {skill.name} works. Sheets that have it follow.", audience)
    write.touch()


@again_if_overtaken
def save_move(actor: Seat, move_id: str | None, written: dict[str, Any], *, whole: bool = True) -> Move:
    """Unless `whole`, only these keys change, and None takes one away. Rolls keep the move as it read then."""
    change = LibraryChange(actor, adds=not move_id)
    library = library_for(change.gm)
    old = found_in(library.moves, move_id) if move_id else None
    move = rewritten(old, written if whole or old is None else write_move(old, refer=str) | written, library)
    with change.writing() as write:
        store_moves(change.library, [move])
        write.touch()
    return move


def _rules_of(skill: Skill) -> Skill:
    return replace(skill, name="", description="", kind=Kind.SKILL, retired=False, retired_at=None, secret=False)
