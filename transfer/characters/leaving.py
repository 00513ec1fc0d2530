from base64 import b64encode
from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from characters.access import portrait_of
from characters.sheets import ComputedSheet
from rules.systems import Section
from transfer.characters.form import MARK, VERSION


def character_file(sheet: ComputedSheet) -> dict[str, Any]:
    """The sections that its campaign uses. What passes with a scene or a game stays behind, as do the GM's notes."""
    character = sheet.character
    return {
        MARK: VERSION,
        "name": character.name,
        "description": character.description,
        "private_notes": character.private_notes,
        **({"portrait": b64encode(portrait_of(character)).decode()} if character.portrait_edition else {}),
        "belongings": [{"kind": it.kind, "name": it.name, "value": it.value} for it in sheet.belongings],
        **{section.value: _WRITERS[section](sheet, part) for section, part in sheet.sections.items()},
    }


def _given(**values: Any) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value is not None}


def _skills(sheet: ComputedSheet, ranks: Any) -> dict[str, Any]:
    skill_sheet, library = sheet.skill_sheet, sheet.library
    bought = [skill for skill in library.skills.values() if skill.id in skill_sheet.purchases]
    return {
        "xp": max(sheet.xp, 0),
        "traits": [
            {
                "name": it.name,
                "chosen": skill_sheet.chosen_traits.get(it.id, 0),
                "changed": skill_sheet.trait_changes.get(it.id, 0),
            }
            for it in skill_sheet.traits
        ],
        "ranks": [
            {
                "name": it.name,
                "rank": skill_sheet.bought_rank(it),
                "granted": [r for r in it.ranks if (it.id, r) in skill_sheet.gifts],
            }
            for it in bought
        ],
        "moves": [move.name for move in library.moves.values() if move.id in skill_sheet.purchases],
        "insanities": [{"name": it.name, "degree": it.degree.key} for it in skill_sheet.own_insanities],
    }


def _timeline(sheet: ComputedSheet, life: Any) -> dict[str, Any]:
    return _given(age=life.age, pace=life.pace, deity=life.deity) | {
        "periods": [
            {"number": number, **asdict(it), "core_kind": it.core_kind or ""}
            for number, it in sorted(life.chapters.items())
        ],
        "grants": [{key: getattr(it, key) for key in ("name", "kind", "core", "supernatural")} for it in life.grants],
    }


def _grid(sheet: ComputedSheet, grid: Any) -> dict[str, Any]:
    return {
        "scores": {it.id: grid.score(it) for it in grid.shape.attributes},
        "descriptors": {key: word for key in grid.descriptor_ids if (word := grid.descriptor(key))},
    }


def _hexagram(sheet: ComputedSheet, cast: Any) -> list[dict[str, Any]]:
    return [{"coins": list(it.faces), "turned": it.turned} for it in sheet.character.tosses.all() if not it.set_aside]


_WRITERS: dict[Section, Callable[[ComputedSheet, Any], Any]] = {
    Section.SKILLS: _skills,
    Section.BASIC_EDGES: lambda now, sheet: [{"name": it.name, "supernatural": it.supernatural} for it in sheet.edges],
    Section.TIMELINE: _timeline,
    Section.GRID: _grid,
    Section.VILLAGER: lambda now, sheet: _given(status=sheet.status, role=sheet.role and sheet.role.name),
    Section.HEXAGRAM: _hexagram,
}
