"""What a GM has prepared for characters to know."""

from collections.abc import Mapping
from typing import Any

from libraries import models
from libraries.access import subjects_for
from libraries.kinds.cleaning import Cleaners, amended_lore, require_text, tier
from libraries.kinds.kind import SeparateKind, without_blanks
from libraries.kinds.schemas import FLAG, NAME, array, integer, numbered, string
from rules.refusal import Refusal
from rules.three_d6.difficulty import OBSCURITIES
from rules.three_d6.knowledge import TIERS, Subject, subject_key
from rules.three_d6.library import Library
from rules.three_d6.reading import Written
from rules.words import listed, sort_key
from web import text
from web.ids import new_id

MOST_SECRETS = 20

_LINKS_TO_SKILLS = ("skills", "tenuous")
_FACTS = string(text.LONGEST_MESSAGE)
_KEYS = {
    "name": NAME,
    "topic": string(text.LONGEST_NAME),
    "skills": array(NAME),
    "tenuous": array(NAME),
    "obscurity": integer(min(OBSCURITIES), max(OBSCURITIES)),
    "fragments": _FACTS,
    "lead": _FACTS,
    "full": _FACTS,
    "secrets": array(_FACTS, MOST_SECRETS),
    "depths": numbered(TIERS, _FACTS),
    "retired": FLAG,
}


def amended_subject(
    old: Subject, changes: Mapping[str, Any], library: Library, others: Mapping[str, Subject]
) -> Subject:
    cleaners: Cleaners = {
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
    subject = amended_lore(old, changes, cleaners, others)
    if both := set(subject.skills) & set(subject.tenuous):
        names = listed(sorted(map(library.name_of, both)))
        raise Refusal(f"{names} cannot be both a direct and a tenuous link. Keep one.", "tenuous")
    return subject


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


def _depths(depths: Mapping[Any, str]) -> dict[int, str]:
    return {tier(depth, "depths"): kept for depth, facts in depths.items() if (kept := _facts(facts, "depths"))}


def _check(written: Mapping[str, Any]) -> None:
    for key in (*_LINKS_TO_SKILLS, "secrets"):
        require_text(written.get(key, ()), key)
    require_text(written.get("depths", {}).values(), "depths")


def _write(subject: Subject, library: Library) -> Written:
    own = {key: value for key, value in vars(subject).items() if key != "id"}
    links = {link: sorted(map(library.name_of, getattr(subject, link)), key=sort_key) for link in _LINKS_TO_SKILLS}
    depths = {str(depth): facts for depth, facts in sorted(subject.depths.items())}
    return without_blanks(own | links | {"secrets": list(subject.secrets), "depths": depths})


def _columns(subject: Subject) -> dict[str, Any]:
    own = {name: value for name, value in vars(subject).items() if name not in _LINKS_TO_SKILLS}
    return own | {"folded_name": subject_key(subject.name)}


def _needs(subject: Subject, library: Library) -> list[str]:
    linked = listed(map(library.name_of, (*subject.skills, *subject.tenuous)), "or")
    return [f"It is consulted with {linked or 'any skill'}."]


KIND = SeparateKind(
    section="subjects",
    noun="subject",
    editor="subject",
    gm_only=True,
    load=subjects_for,
    keys=_KEYS,
    check=_check,
    name_key=subject_key,
    amend=lambda old, changes, library, others: amended_subject(old or Subject(new_id(), ""), changes, library, others),
    read=lambda item, library: amended_subject(Subject(item.id, ""), item.written, library, {}),
    write=_write,
    model=models.Subject,
    columns=_columns,
    searched=lambda subject: [subject.topic, *(piece.text for piece in subject.pieces)],
    about=lambda subject, library: [subject.topic, subject.fragments],
    needs=_needs,
    rests_on=lambda subject: [(skill, "a subject") for skill in (*subject.skills, *subject.tenuous)],
)
