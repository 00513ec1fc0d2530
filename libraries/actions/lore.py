"""Subjects and archives. Players hear nothing of these writes."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, TypeVar

from campaigns.models import Audience, Seat
from campaigns.writing import writing
from libraries.access import archives_for, found_in, library_for, subjects_for
from libraries.written import LONGEST_DESCRIPTION, name_taken
from rules.refusal import Refusal
from rules.three_d6.difficulty import OBSCURITIES
from rules.three_d6.knowledge import TIERS, Archive, Subject, subject_key
from rules.three_d6.library import Library
from rules.words import fold, listed
from web import text
from web.ids import new_id

MOST_SECRETS = 20
MOST_TOPICS = 50

Lore = TypeVar("Lore", Subject, Archive)


def save_subject(actor: Seat, subject_id: str | None, **changes: Any) -> Subject:
    """Add a subject, or change these fields of one. What characters have learned stays as they learned it."""
    with writing(actor, gm=True) as write:
        subjects, library = subjects_for(write.seat), library_for(write.seat)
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
        old = found_in(subjects, subject_id) if subject_id else Subject(new_id(), "")
        subject = _amended(old, changes, readers, subjects)
        if both := set(subject.skills) & set(subject.tenuous):
            names = listed(sorted(map(library.name_of, both)))
            raise Refusal(f"{names} cannot be both a direct and a tenuous link. Untick one.", "tenuous")
        columns = {**vars(subject), "folded_name": subject_key(subject.name)}
        skills, tenuous = columns.pop("skills"), columns.pop("tenuous")
        row, _ = write.campaign.library.subjects.update_or_create(pk=subject.id, defaults=columns)
        row.skills.set(skills)
        row.tenuous.set(tenuous)
        write.touch(audience=Audience.GM)
        return subject


def save_archive(actor: Seat, archive_id: str | None, **changes: Any) -> Archive:
    with writing(actor, gm=True) as write:
        archives = archives_for(write.seat)
        readers: dict[str, Callable[[Any], Any]] = {
            "description": lambda words: text.passage(words, "description", LONGEST_DESCRIPTION),
            "topics": _topics,
        }
        old = found_in(archives, archive_id) if archive_id else Archive(new_id(), "")
        archive = _amended(old, changes, readers, archives)
        columns = {**vars(archive), "folded_name": fold(archive.name)}
        write.campaign.library.archives.update_or_create(pk=archive.id, defaults=columns)
        write.touch(audience=Audience.GM)
        return archive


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
