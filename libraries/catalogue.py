"""A library as one list to search, with what each entry needs and what it opens."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from libraries.access import role_of
from libraries.contents import SECTIONS, Contents
from rules.three_d6 import explain
from rules.three_d6.library import Library
from rules.three_d6.move_words import MoveWords
from rules.three_d6.requirements import NeedsInsanity, needs_in
from rules.words import fold, listed

LONGEST = 100
Link = tuple[str, str, str]
"""The name of an entry, the id of one that it rests on, and how."""


@dataclass(frozen=True)
class Related:
    name: str
    words: str


@dataclass(frozen=True)
class Listing:
    id: str
    section: str
    name: str
    retired: bool
    about: list[str]
    needs: list[str]
    opens: list[Related]
    """The entries that rest on it."""

    @property
    def kind(self) -> str:
        return SECTIONS[self.section]


def search(contents: Contents, query: str = "", section: str = "", most: int = LONGEST) -> tuple[list[Listing], int]:
    """The best matches, and how many there are in all. Those that match by name come first."""
    wanted, words = fold(query), fold(query).split()
    found = [
        (its, entry)
        for its, entry in contents.entries()
        if section in ("", its) and (not words or _matches(words, fold(f"{entry.name} {_text(its, entry)}")))
    ]
    found.sort(key=lambda it: (fold(it[1].name) != wanted, not _matches(words, fold(it[1].name))))
    opens = defaultdict(list)
    for name, needed, how in _links(contents):
        opens[needed].append(Related(name, how))
    listings = [
        Listing(entry.id, its, entry.name, entry.retired, *_lines(its, entry, contents.offers), opens[entry.id])
        for its, entry in found[:most]
    ]
    return listings, len(found)


def _matches(words: list[str], text: str) -> bool:
    return all(word in text for word in words)


def _text(section: str, entry: Any) -> str:
    if section == "moves":
        return " ".join(
            [entry.trigger, *(it.then for it in entry.clauses.values()), *(it.text for it in entry.options)]
        )
    if section == "subjects":
        return " ".join([entry.topic, *(piece.text for piece in entry.pieces)])
    return " ".join([entry.description, *getattr(entry, "topics", ()), getattr(entry, "team", "")])


def _lines(section: str, entry: Any, library: Library) -> tuple[list[str], list[str]]:
    """What it is, and what it needs."""
    about, needs = [getattr(entry, "description", "")], []
    if section in ("skills", "languages"):
        about, needs = about + explain.nature(entry, library), explain.requirements(entry, library)
    elif section == "moves":
        about, needs = [MoveWords(entry, library).opening], [MoveWords(entry, library).access]
    elif section == "subjects":
        linked = listed(map(library.name_of, (*entry.skills, *entry.tenuous)), "or")
        about, needs = [entry.topic, entry.fragments], [f"It is consulted with {linked or 'any skill'}."]
    elif section == "archives":
        about.append(listed(entry.topics))
    elif section == "roles":
        about += [f"A {entry.kind} role.", role_of(entry).means]
    return [line for line in about if line], needs


def _links(contents: Contents) -> Iterator[Link]:
    offers = contents.offers
    for skill in offers.skills.values():
        for rank, requirement in skill.requires.items():
            for need in {it.subject for it in needs_in(requirement) if not isinstance(it, NeedsInsanity)}:
                yield skill.name, need, "" if skill.minor else f"rank {rank}"
        if skill.minor_of:
            yield skill.name, skill.minor_of, "a minor skill"
        if skill.limited_to:
            yield skill.name, skill.limited_to, "limited by it"
    for move in offers.moves.values():
        yield from ((move.name, skill, f"a move, granted at rank {rank}") for skill, rank in move.granted_by)
        yield from ((move.name, need, "a move") for need in {it.subject for it in needs_in(move.requires)})
        if rolled := move.skill or move.trait:
            yield move.name, rolled, "a move that rolls it"
    for subject in contents.subjects.values():
        yield from ((subject.name, skill, "a subject") for skill in (*subject.skills, *subject.tenuous))
