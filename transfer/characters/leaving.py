from base64 import b64encode
from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from characters.access import portrait_of
from characters.reckoning import Reckoning
from rules.systems import Section
from transfer.characters.form import MARK, VERSION


def character_file(now: Reckoning) -> dict[str, Any]:
    """The sections that its campaign uses. What passes with a scene or a game stays behind, as do the GM's notes."""
    character = now.character
    return {
        MARK: VERSION,
        "name": character.name,
        "description": character.description,
        "private_notes": character.private_notes,
        **({"portrait": b64encode(portrait_of(character)).decode()} if character.portrait_edition else {}),
        "belongings": [{"kind": it.kind, "name": it.name, "value": it.value} for it in character.belongings.all()],
        **{section.value: _WRITERS[section](now, sheet) for section, sheet in now.sections.items()},
    }


def _given(**values: Any) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value is not None}


def _skills(now: Reckoning, ranks: Any) -> dict[str, Any]:
    sheet, library = now.sheet, now.library
    bought = [skill for skill in library.skills.values() if skill.id in sheet.purchases]
    return {
        "xp": max(now.xp, 0),
        "traits": [
            {"name": it.name, "chosen": sheet.chosen_traits.get(it.id, 0), "changed": sheet.trait_changes.get(it.id, 0)}
            for it in sheet.traits
        ],
        "ranks": [
            {
                "name": it.name,
                "rank": sheet.bought_rank(it),
                "granted": [r for r in it.ranks if (it.id, r) in sheet.gifts],
            }
            for it in bought
        ],
        "moves": [move.name for move in library.moves.values() if move.id in sheet.purchases],
        "insanities": [{"name": it.name, "degree": it.degree.key} for it in sheet.own_insanities],
    }


def _timeline(now: Reckoning, life: Any) -> dict[str, Any]:
    return _given(age=life.age, pace=life.pace, deity=life.deity) | {
        "periods": [
            {"number": number, **asdict(it), "core_kind": it.core_kind or ""}
            for number, it in sorted(life.chapters.items())
        ],
        "grants": [{key: getattr(it, key) for key in ("name", "kind", "core", "supernatural")} for it in life.grants],
    }


def _grid(now: Reckoning, grid: Any) -> dict[str, Any]:
    return {
        "scores": {it.id: grid.score(it) for it in grid.shape.attributes},
        "descriptors": {key: word for key in grid.descriptor_ids if (word := grid.descriptor(key))},
    }


def _hexagram(now: Reckoning, cast: Any) -> list[dict[str, Any]]:
    return [{"coins": list(it.faces), "turned": it.turned} for it in now.character.tosses.all() if not it.set_aside]


_WRITERS: dict[Section, Callable[[Reckoning, Any], Any]] = {
    Section.SKILLS: _skills,
    Section.BASIC_EDGES: lambda now, sheet: [{"name": it.name, "supernatural": it.supernatural} for it in sheet.edges],
    Section.TIMELINE: _timeline,
    Section.GRID: _grid,
    Section.VILLAGER: lambda now, sheet: _given(status=sheet.status, role=sheet.role and sheet.role.name),
    Section.HEXAGRAM: _hexagram,
}
