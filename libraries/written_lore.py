"""Subjects, archives, Edges and roles from plain mappings, as forms, the API and library files give them."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any, TypeVar

from libraries.models import Edge, Role
from libraries.written import LONGEST_DESCRIPTION, name_taken
from rules.after_dark import roles
from rules.edge.edges import MORTAL_CHOICES
from rules.refusal import Refusal
from rules.three_d6.difficulty import OBSCURITIES
from rules.three_d6.knowledge import TIERS, Archive, Subject, subject_key
from rules.three_d6.library import Library
from rules.words import fold, listed
from web import text

MOST_SECRETS = 20
MOST_TOPICS = 50

Lore = TypeVar("Lore", Subject, Archive)


def amended_subject(
    old: Subject, changes: Mapping[str, Any], library: Library, others: Mapping[str, Subject]
) -> Subject:
    readers: dict[str, Callable[[Any], Any]] = {
        "topic": lambda topic: text.line(topic, "topic", text.LONGEST_NAME),
        "skills": lambda names: _skills(library, names, "skills"),
        "tenuous": lambda names: _skills(library, names, "tenuous"),
        "obscurity": _obscurity,
        "fragments": lambda facts: _facts(facts, "fragments"),
        "lead": lambda facts: _facts(facts, "lead"),
        "full": lambda facts: _facts(facts, "full"),
        "secrets": _secrets,
        "depths": _depths,
    }
    subject = _amended(old, changes, readers, others)
    if both := set(subject.skills) & set(subject.tenuous):
        names = listed(sorted(map(library.name_of, both)))
        raise Refusal(f"{names} cannot be both a direct and a tenuous link. Keep one.", "tenuous")
    return subject


def amended_archive(old: Archive, changes: Mapping[str, Any], others: Mapping[str, Archive]) -> Archive:
    readers: dict[str, Callable[[Any], Any]] = {
        "description": lambda words: text.passage(words, "description", LONGEST_DESCRIPTION),
        "topics": _topics,
    }
    return _amended(old, changes, readers, others)


def amend_edge(edge: Edge, changes: Mapping[str, Any], others: Iterable[Edge]) -> None:
    _amend_row("Edge", edge, changes, others)
    _one_of(edge.kind, MORTAL_CHOICES, "kind")


def amend_role(role: Role, changes: Mapping[str, Any], others: Iterable[Role], teams: Mapping[str, str]) -> None:
    _amend_row("role", role, changes, others)
    _one_of(role.kind, list(roles.Kind), "kind")
    _one_of(role.effect or roles.Effect.BLOCK, list(roles.Effect), "effect")
    role.ability, role.team = text.passage(role.ability, "ability", LONGEST_DESCRIPTION), _team(role.team, teams)
    if role.effect and role.ability:
        raise Refusal("An ability is an effect or your own words, and not both. Clear one.", "ability")
    if role.team and role.kind == roles.Kind.VILLAGE:
        raise Refusal("A village role is public, so it has no team. Clear this, or make it a night role.", "team")


def teams_of(roles: Iterable[Role]) -> dict[str, str]:
    """How each is spelt, by its folded name."""
    return {fold(role.team): role.team for role in roles if role.team}


def _amend_row(kind: str, row: Edge | Role, changes: Mapping[str, Any], others: Iterable[Edge | Role]) -> None:
    for field, value in changes.items():
        setattr(row, field, value)
    row.name, row.folded_name = text.name(row.name), fold(row.name)
    row.description = text.passage(row.description, "description", LONGEST_DESCRIPTION)
    for other in others:
        if other.pk != row.pk and other.folded_name == row.folded_name:
            raise name_taken(kind, other.name, other.retired)


def _one_of(value: str, choices: list[Any], field: str) -> None:
    if value not in choices:
        raise Refusal(f"“{value}” is no {field}. Give {listed(choices, 'or')}.", field)


def _team(typed: str, teams: Mapping[str, str]) -> str:
    """Spelt as it already is, so that "the werewolves" does not found a second pack."""
    team = re.sub(r"(?i)^(the +)+", "", text.line(typed, "team", text.LONGEST_NAME))
    if f"the {fold(team)}" == roles.THE_VILLAGE or not fold(team):
        return ""
    return teams.get(fold(team), team)


def _amended(
    old: Lore, changes: Mapping[str, Any], readers: dict[str, Callable[[Any], Any]], others: Mapping[str, Lore]
) -> Lore:
    readers = readers | {"name": text.name, "retired": bool}
    entry = replace(old, **{field: readers[field](value) for field, value in changes.items()})
    for other in others.values():
        if other.id != entry.id and subject_key(other.name) == subject_key(entry.name):
            raise name_taken(type(entry).__name__.lower(), other.name, other.retired)
    return entry


def _skills(library: Library, names: list[str], field: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(library.skill(name, field).id for name in names))


def _obscurity(obscurity: int) -> int:
    if obscurity not in OBSCURITIES:
        raise Refusal("Obscurity runs from 0 to 3.", "obscurity")
    return obscurity


def _facts(facts: str, field: str) -> str:
    return text.passage(facts, field, text.LONGEST_MESSAGE)


def _secrets(secrets: list[str]) -> tuple[str, ...]:
    if len(secrets) > MOST_SECRETS:
        raise Refusal(f"A subject holds at most {MOST_SECRETS} secrets. Move some to another subject.", "secrets")
    return tuple(kept for secret in secrets if (kept := text.line(secret, "secrets", text.LONGEST_MESSAGE)))


def _tier(tier: object, field: str) -> int:
    if str(tier) not in map(str, TIERS):
        raise Refusal("A tier goes by its shallower depth: 0, 2, 4, 6 or 8.", field)
    return int(str(tier))


def _depths(depths: Mapping[Any, str]) -> dict[int, str]:
    return {_tier(tier, "depths"): kept for tier, facts in depths.items() if (kept := _facts(facts, "depths"))}


def _topics(topics: Mapping[str, Any]) -> dict[str, int]:
    if len(topics) > MOST_TOPICS:
        raise Refusal(f"An archive is rated for at most {MOST_TOPICS} topics.", "topics")
    return {text.name(topic, "topics"): _tier(tier, "topics") for topic, tier in topics.items()}
