"""Languages, etiquettes and codes. A file names the common tongue at its top, and not in the entry."""

from dataclasses import replace

from libraries import models
from libraries.access import of_kind
from libraries.kinds import grants, skills
from libraries.kinds.drafts import Draft, Item
from libraries.kinds.kind import OfferedKind, without_blanks
from libraries.kinds.schemas import COMMON_KEYS, NAME, choice
from rules.refusal import Refusal
from rules.three_d6 import explain
from rules.three_d6.library import Kind, Library, Skill
from rules.three_d6.reading import Written
from rules.words import listed
from web.ids import new_id

_KINDS = [kind.value for kind in Kind if kind is not Kind.SKILL]


def _entries(library: Library) -> dict[str, Skill]:
    return of_kind(library, languages=True)


def _blank(item: Item) -> Skill:
    if item.partial and item.old:
        return replace(item.old, name=item.name)
    return Skill(item.id, item.name, kind=Kind.LANGUAGE, starting=bool(item.old and item.old.starting))


def _read(item: Item, library: Library) -> Skill:
    if item.written.get("kind", Kind.LANGUAGE) not in _KINDS:
        raise Refusal(f"Its kind is {listed(_KINDS, 'or')}.", "kind")
    return skills.read(item, library)


def _amend(old: Skill | None, changes: Written, library: Library, others: object) -> Skill:
    return skills.checked(old or Skill(new_id(), "", kind=Kind.LANGUAGE), changes, library)


def _settle_common_tongue(draft: Draft) -> None:
    if name := draft.file.get("common_tongue"):
        with draft.faults.noting(draft.file, None):
            common, entries = draft.library.language(name, "common_tongue"), draft.after["skills"]
            for language in [skill for skill in entries.values() if skill.is_language]:
                entries[language.id] = replace(language, starting=language.id == common.id)


def _write(language: Skill, library: Library) -> Written:
    kind = "" if language.kind is Kind.LANGUAGE else language.kind.value
    return without_blanks(skills.write(language, library) | {"starting": False, "kind": kind})


def _write_common_tongue(library: Library) -> Written:
    return {"common_tongue": next((language.name for language in _entries(library).values() if language.starting), "")}


KIND = OfferedKind(
    section="languages",
    noun="language",
    editor="language",
    held_in="skills",
    entries=_entries,
    keys={**COMMON_KEYS, "kind": choice(_KINDS), **skills.RANK_KEYS},
    file_keys={"common_tongue": NAME},
    check=grants.check,
    shares_names_with="skills",
    amend=_amend,
    blank=_blank,
    read=_read,
    settle=_settle_common_tongue,
    write=_write,
    write_file_keys=_write_common_tongue,
    written_elsewhere=lambda language, library: without_blanks({"common_tongue": language.starting}),
    requires_in_words=explain.requirements,
    model=models.Skill,
    columns=skills.columns,
    about=skills.about,
    needs=explain.requirements,
    rests_on=skills.rests_on,
)
