"""Skills. The rules take a language as a skill of another kind, so `languages` uses much of this."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from libraries import models
from libraries.access import of_kind
from libraries.kinds import grants
from libraries.kinds.cleaning import Cleaners, amended_rolled, dated
from libraries.kinds.drafts import Item
from libraries.kinds.kind import Link, OfferedKind, without_blanks
from libraries.kinds.schemas import COMMON_KEYS, FLAG, NAME, array, choice, defined, integer, numbered, record, string
from rules.refusal import Refusal
from rules.three_d6 import explain, notation
from rules.three_d6.library import HIGHEST_TRAIT, LOWEST_TRAIT, RANKS, Kind, Library, Skill
from rules.three_d6.reading import LONGEST_NAME, LONGEST_NOTE, Written
from rules.three_d6.requirements import NeedsInsanity, needs_in
from web.ids import new_id

RANK_KEYS = {
    "requires": numbered(RANKS, defined("requirement")),
    "imposes": numbered(RANKS, defined("imposition")),
    "grants": numbered(RANKS, array(NAME)),
    "secret": FLAG,
}
_DEGREE = choice(["minor", "major", "ruling"])
_NOTE = {"note": string(LONGEST_NOTE), "effect": defined("effect")}
_REQUIREMENT = {
    "oneOf": [
        record({"all": array(defined("requirement"), 20), **_NOTE}, "all"),
        record({"any": array(defined("requirement"), 20), **_NOTE}, "any"),
        record({"insanity": _DEGREE, **_NOTE}, "insanity"),
        record({"trait": NAME, "at_least": integer(LOWEST_TRAIT, HIGHEST_TRAIT), **_NOTE}, "trait"),
        record({"skill": NAME, "at_least": integer(min(RANKS), max(RANKS)), **_NOTE}, "skill"),
        record({"move": NAME, **_NOTE}, "move"),
    ]
}
_IMPOSITION = record({"insanity": _DEGREE, "name": string(LONGEST_NAME), "trait": NAME, "change": integer(-4, 4)})


def amended(skill: Skill, changes: Mapping[str, Any], library: Library) -> Skill:
    """The skill with these fields changed. Other entries are referred to by name or id."""

    def link(field: str) -> Callable[[Any], str | None]:
        return lambda reference: library.skill(reference, field).id if reference else None

    cleaners: Cleaners = {
        "kind": Kind,
        "starting": bool,
        "free": bool,
        "secret": bool,
        "minor_of": link("minor_of"),
        "limited_to": link("limited_to"),
        "requires": lambda ranks: notation.read_ranks(ranks, notation.read_requirement, library.id_of, "requires"),
        "imposes": lambda ranks: notation.read_ranks(ranks, notation.read_imposition, library.id_of, "imposes"),
    }
    skill = amended_rolled(skill, changes, cleaners, library)
    if skill.free and not skill.minor:
        raise Refusal("Only a minor skill can be free with another. Say which skill it is a minor of.", "free")
    return skill


def checked(old: Skill, changes: Mapping[str, Any], library: Library) -> Skill:
    """Amended, and known to leave the library sound."""
    skill = dated(amended(old, changes, library), old)
    replace(library, skills={**library.skills, skill.id: skill}).check()
    return skill


def written_skill(skill: Skill, refer: Callable[[str], str]) -> Written:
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
        "secret": skill.secret,
    }


def _blank(item: Item) -> Skill:
    return replace(item.old, name=item.name) if item.partial and item.old else Skill(item.id, item.name)


def read(item: Item, library: Library) -> Skill:
    skill = amended(library.skills[item.id], item.changes("grants"), library)
    return dated(skill, item.old or skill)


def write(skill: Skill, library: Library) -> Written:
    return without_blanks(written_skill(skill, library.name_of) | {"grants": grants.write(skill, library)})


def columns(skill: Skill) -> dict[str, Any]:
    written = written_skill(skill, refer=str)
    links = {f"{link}_id": written.pop(link) for link in ("minor_of", "limited_to")}
    return written | links | {"id": skill.id, "kind": skill.kind, "retired_at": skill.retired_at}


def about(skill: Skill, library: Library) -> list[str]:
    return [skill.description, *explain.nature(skill, library)]


def rests_on(skill: Skill) -> Iterator[Link]:
    for rank, requirement in skill.requires.items():
        for needed in {need.subject for need in needs_in(requirement) if not isinstance(need, NeedsInsanity)}:
            yield needed, "" if skill.minor else f"rank {rank}"
    if skill.minor_of:
        yield skill.minor_of, "a minor skill"
    if skill.limited_to:
        yield skill.limited_to, "limited by it"


KIND = OfferedKind(
    section="skills",
    noun="skill",
    editor="skill",
    held_in="skills",
    entries=lambda library: of_kind(library, languages=False),
    keys={**COMMON_KEYS, "starting": FLAG, "minor_of": NAME, "free": FLAG, "limited_to": NAME, **RANK_KEYS},
    definitions={"requirement": _REQUIREMENT, "imposition": _IMPOSITION | {"minProperties": 1}},
    check=grants.check,
    amend=lambda old, changes, library, others: checked(old or Skill(new_id(), ""), changes, library),
    blank=_blank,
    read=read,
    settle=grants.settle,
    write=write,
    requires_in_words=explain.requirements,
    model=models.Skill,
    columns=columns,
    about=about,
    needs=explain.requirements,
    rests_on=rests_on,
)
