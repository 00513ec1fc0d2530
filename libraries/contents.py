"""A whole library, and the form that it takes in a file: entries that refer to each other by name."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from campaigns.models import Seat
from libraries import access, models
from libraries.written import written_skill
from rules.three_d6.knowledge import Archive, Subject
from rules.three_d6.library import Kind, Library, Skill
from rules.three_d6.move_notation import write_move
from rules.three_d6.moves import Move
from rules.three_d6.reading import Written
from rules.words import counted, fold, listed

MARK, VERSION = "thrice_library", 1
SECTIONS = {
    "traits": "trait",
    "skills": "skill",
    "languages": "language",
    "moves": "move",
    "subjects": "subject",
    "archives": "archive",
    "edges": "Edge",
    "roles": "role",
}
"""And what one entry of each is called."""


@dataclass(frozen=True)
class Contents:
    offers: Library = field(default_factory=lambda: Library({}, {}))
    subjects: Mapping[str, Subject] = field(default_factory=dict)
    archives: Mapping[str, Archive] = field(default_factory=dict)
    edges: Mapping[str, models.Edge] = field(default_factory=dict)
    roles: Mapping[str, models.Role] = field(default_factory=dict)

    def section(self, section: str) -> Mapping[str, Any]:
        if section in ("skills", "languages"):
            return access.of_kind(self.offers, languages=section == "languages")
        return getattr(self.offers if section in ("traits", "moves") else self, section)

    def entries(self) -> Iterator[tuple[str, Any]]:
        return ((section, entry) for section in SECTIONS for entry in self.section(section).values())

    @property
    def common_tongue(self) -> Skill | None:
        return next((it for it in self.offers.skills.values() if it.is_language and it.starting), None)

    @property
    def summary(self) -> str:
        counts = [counted(count, noun) for it, noun in SECTIONS.items() if (count := len(self.section(it)))]
        return listed(counts) or "nothing"

    def written_entry(self, section: str, entry: Any) -> Written:
        """Without what would be so anyway."""
        written = _WRITERS.get(section, _plain(section))(entry, self.offers)
        return {key: value for key, value in written.items() if value or key == "cost"}

    def written(self, name: str = "") -> Written:
        sections = {it: [self.written_entry(it, entry) for entry in self.section(it).values()] for it in SECTIONS}
        traits: list[Any] = [it["name"] if len(it) == 1 else it for it in sections["traits"]]
        common = self.common_tongue.name if self.common_tongue else ""
        whole = {MARK: VERSION, "name": name, "common_tongue": common, **sections, "traits": traits}
        return {key: value for key, value in whole.items() if value}


def contents_for(viewer: Seat) -> Contents:
    """Subjects and archives are for GMs."""
    lore = (access.subjects_for(viewer), access.archives_for(viewer)) if viewer.is_gm else ({}, {})
    return Contents(access.library_for(viewer), lore[0], lore[1], access.edges_for(viewer), access.roles_for(viewer))


def _skill(skill: Skill, library: Library) -> Written:
    grants: dict[str, list[str]] = {}
    for rank, move in sorted(library.grants.get(skill.id, ()), key=lambda it: (it[0], fold(it[1].name))):
        grants.setdefault(str(rank), []).append(move.name)
    written = written_skill(skill, library.name_of) | {"grants": grants}
    if skill.is_language:
        written |= {"starting": False, "kind": skill.kind is not Kind.LANGUAGE and skill.kind.value}
    return written


def _move(move: Move, library: Library) -> Written:
    written = write_move(move, library.name_of)
    written.pop("granted_by", None)  # A file gives that on the skill.
    for key in ("options", "bad_options"):
        if all(option == {"text": option["text"], "price": 1} for option in written.get(key, ())):
            written[key] = [option["text"] for option in written.get(key, ())]
    return written


def _subject(subject: Subject, library: Library) -> Written:
    return {key: value for key, value in vars(subject).items() if key != "id"} | {
        **{link: sorted(map(library.name_of, getattr(subject, link)), key=fold) for link in ("skills", "tenuous")},
        "secrets": list(subject.secrets),
        "depths": {str(tier): facts for tier, facts in sorted(subject.depths.items())},
    }


def _archive(archive: Archive, library: Library) -> Written:
    topics = dict(sorted(archive.topics.items()))
    return {"name": archive.name, "description": archive.description, "topics": topics, "retired": archive.retired}


_OWN_KEYS = {"traits": (), "edges": ("kind", "supernatural"), "roles": ("kind", "effect", "ability", "team")}
_WRITERS: dict[str, Any] = {
    "skills": _skill,
    "languages": _skill,
    "moves": _move,
    "subjects": _subject,
    "archives": _archive,
}


def _plain(section: str) -> Any:
    return lambda entry, library: {
        key: getattr(entry, key) for key in ("name", "description", *_OWN_KEYS[section], "retired")
    }
