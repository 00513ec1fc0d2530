"""Laying a library file over a library. Entries are matched by name, and none is taken away. Nothing here writes."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

from libraries import models, shapes, written_lore
from libraries.contents import SECTIONS, Contents
from libraries.faults import MOST_FAULTS, Fault, Faults, fault, line_of
from libraries.written import amended, checked_move, dated
from rules.refusal import Refusal
from rules.three_d6.knowledge import Archive, Subject, subject_key
from rules.three_d6.library import RANKS, Kind, Library, Skill, Trait, Unsound
from rules.three_d6.move_notation import MOST_GRANTS
from rules.three_d6.moves import Move
from rules.three_d6.reading import Written
from rules.words import fold, listed, one
from web import text
from web.ids import id_from, new_id

_ROLLED = ("traits", "skills", "languages")
"""These share their names."""
_LANGUAGE_KINDS = [kind for kind in Kind if kind is not Kind.SKILL]


@dataclass(frozen=True)
class _Item:
    section: str
    id: str
    name: str
    written: Mapping[str, Any]
    line: int | None
    old: Any


def merged(base: Contents, file: Mapping[str, Any], *, partial: bool = False, seed: str = "") -> Contents:
    """An entry in the file replaces the one of its name, but for a description that the file lacks.

    With `partial`, as for a list of skills, it changes only what it gives. With a `seed`, new entries get the same ids
    every time, so they are for showing and not for storing.
    """
    try:
        shapes.check_file(file)
    except Refusal as refusal:
        raise fault(line_of(file, refusal.field), refusal.message) from None
    return _Merge(base, file, partial, seed).run()


def _key(section: str, name: str) -> tuple[str, str]:
    lore = section in ("subjects", "archives")
    return "skills" if section in _ROLLED else section, subject_key(name) if lore else fold(name)


class _Merge:
    def __init__(self, base: Contents, file: Mapping[str, Any], partial: bool, seed: str) -> None:
        self.base, self.file, self.partial, self.seed = base, file, partial, seed
        self.faults: list[Fault] = []
        self.items: dict[tuple[str, str], _Item] = {}

    def run(self) -> Contents:
        self._gather()
        self._stop_at_faults()
        offers = self._offers()
        contents = Contents(offers, *self._lore(offers), self._rows("edges"), self._rows("roles"))
        self._stop_at_faults()
        if sum(1 for _ in contents.entries()) > shapes.MOST_ENTRIES:
            raise fault(None, f"That would make more than {shapes.MOST_ENTRIES:,} entries, which is a library’s most.")
        try:
            offers.check()
        except Unsound as unsound:
            about = set(unsound.about)
            first = next((item for item in self.items.values() if item.id in about), None)
            line = line_of(first.written, unsound.field) or first.line if first else None
            raise fault(line, unsound.message) from None
        return contents

    def _stop_at_faults(self) -> None:
        if self.faults:
            raise Faults(self.faults)

    @contextmanager
    def _noting(self, written: object, line: int | None, name: str = "") -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            about = f"{name[: text.LONGEST_NAME]}: " if name else ""
            self.faults.append(Fault(line_of(written, refusal.field) or line, about + refusal.message))
            if len(self.faults) >= MOST_FAULTS:
                raise Faults(self.faults) from None

    def _gather(self) -> None:
        known = {_key(section, entry.name): (section, entry) for section, entry in self.base.entries()}
        for section in SECTIONS:
            for given in self.file.get(section, ()):
                written, line = (
                    {"name": given} if isinstance(given, str) else given,
                    line_of(given) or line_of(self.file, section),
                )
                with self._noting(given, line):
                    if not isinstance(written, Mapping):
                        raise Refusal(f"Each of the {section} is a name, or a mapping that has one.")
                    shapes.check_entry(section, written)
                    name = text.line(
                        written.get("name", ""),
                        "name",
                        text.LONGEST_NAME,
                        missing=f"This {SECTIONS[section]} has no name.",
                    )
                    key = _key(section, name)
                    if first := self.items.get(key):
                        where = f" on line {first.line}" if first.line else ""
                        raise Refusal(
                            f"“{name}” is here twice: it is also {one(SECTIONS[first.section])}{where}. Keep one."
                        )
                    was, old = known.get(key, (section, None))
                    if was != section:
                        raise Refusal(f"The library has {name} as {one(SECTIONS[was])}. Give this one another name.")
                    self.items[key] = _Item(section, old.id if old else self._new_id(key), name, written, line, old)

    def _new_id(self, key: tuple[str, str]) -> str:
        return id_from(self.seed, *key) if self.seed else new_id()

    def _each(self, *sections: str) -> list[_Item]:
        return [item for item in self.items.values() if item.section in sections]

    def _changes(self, item: _Item, *but: str) -> Written:
        kept = {"description": item.old.description} if hasattr(item.old, "description") else {}
        return kept | {key: value for key, value in item.written.items() if key not in but}

    def _offers(self) -> Library:
        base = self.base.offers
        # First by name alone, so that entries can refer to each other in any order.
        names = Library(
            {**base.traits, **{it.id: self._blank_trait(it) for it in self._each("traits")}},
            {**base.skills, **{it.id: self._blank_skill(it) for it in self._each("skills", "languages")}},
            {**base.moves, **{it.id: Move(it.id, it.name) for it in self._each("moves")}},
        )
        traits, skills, moves = dict(names.traits), dict(names.skills), dict(names.moves)
        for item in self._each(*_ROLLED, "moves"):
            with self._noting(item.written, item.line, item.name):
                if item.section == "traits":
                    traits[item.id] = amended(traits[item.id], self._changes(item), names)
                elif item.section == "moves":
                    move = checked_move(item.id, item.written, names)
                    moves[item.id] = dated(move, item.old or move)
                else:
                    if item.written.get("kind", Kind.LANGUAGE) not in _LANGUAGE_KINDS:
                        raise Refusal(f"Its kind is {listed(_LANGUAGE_KINDS, 'or')}.", "kind")
                    skill = amended(skills[item.id], self._changes(item, "grants"), names)
                    skills[item.id] = dated(skill, item.old or skill)
        self._grant(names, moves)
        self._name_the_common_tongue(names, skills)
        return Library(traits, skills, moves)

    def _blank_trait(self, item: _Item) -> Trait:
        return replace(item.old, name=item.name) if self.partial and item.old else Trait(item.id, item.name)

    def _blank_skill(self, item: _Item) -> Skill:
        if self.partial and item.old:
            return replace(item.old, name=item.name)
        if item.section == "skills":
            return Skill(item.id, item.name)
        return Skill(item.id, item.name, kind=Kind.LANGUAGE, starting=bool(item.old and item.old.starting))

    def _grant(self, names: Library, moves: dict[str, Move]) -> None:
        """A file gives grants on their skills, so a skill that is not in it goes on granting what it did."""
        whole = {item.id for item in self._each("skills", "languages") if not self.partial}
        for move in list(moves.values()):
            old = self.base.offers.moves.get(move.id)
            own = move.granted_by if move is not old else ()
            kept = [grant for grant in old.granted_by if grant[0] not in whole] if old and not move.for_everyone else []
            moves[move.id] = replace(move, granted_by=tuple(dict.fromkeys((*own, *kept))))
        for item in self._each("skills", "languages"):
            with self._noting(item.written, line_of(item.written, "grants") or item.line, item.name):
                for rank, granted in item.written.get("grants", {}).items():
                    if str(rank) not in map(str, RANKS):
                        raise Refusal("“grants” maps the ranks 1 to 4 to lists of moves.", "grants")
                    for name in granted if isinstance(granted, list) else [granted]:
                        move = moves[names.move(name, "grants").id]
                        grants = tuple(dict.fromkeys((*move.granted_by, (item.id, int(rank)))))
                        if move.for_everyone or len(grants) > MOST_GRANTS:
                            raise Refusal(f"{move.name} is open to all, or has {MOST_GRANTS} grants already.", "grants")
                        moves[move.id] = replace(move, granted_by=grants)

    def _name_the_common_tongue(self, names: Library, skills: dict[str, Skill]) -> None:
        if name := self.file.get("common_tongue"):
            with self._noting(self.file, None):
                common = names.language(name, "common_tongue")
                skills |= {it.id: replace(it, starting=it.id == common.id) for it in skills.values() if it.is_language}

    def _lore(self, offers: Library) -> tuple[dict[str, Subject], dict[str, Archive]]:
        subjects, archives = dict(self.base.subjects), dict(self.base.archives)
        for item in self._each("subjects", "archives"):
            with self._noting(item.written, item.line, item.name):
                if item.section == "subjects":
                    subjects[item.id] = written_lore.amended_subject(Subject(item.id, ""), item.written, offers, {})
                else:
                    archives[item.id] = written_lore.amended_archive(Archive(item.id, ""), self._changes(item), {})
        return subjects, archives

    def _rows(self, section: str) -> dict[str, Any]:
        rows = dict(self.base.section(section))
        teams = written_lore.teams_of(self.base.roles.values())
        members = Counter(fold(role.team) for role in self.base.roles.values())
        for item in self._each(section):
            with self._noting(item.written, item.line, item.name):
                if section == "edges":
                    rows[item.id] = models.Edge(id=item.id)
                    written_lore.amend_edge(rows[item.id], self._changes(item), ())
                else:
                    role = rows[item.id] = models.Role(id=item.id)
                    if item.old and members[fold(item.old.team)] == 1:  # A team of one can be spelt anew.
                        teams.pop(fold(item.old.team), None)
                    written_lore.amend_role(role, self._changes(item), (), teams)
                    teams.setdefault(fold(role.team), role.team)
        return rows
