"""A library as one list to search, with what each entry needs and what it opens."""

from dataclasses import dataclass

from libraries.contents import Contents
from libraries.kinds import BY_SECTION
from libraries.kinds.kind import Entry, EntryKind
from rules.three_d6.library import Library
from rules.words import search_key

LONGEST = 100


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
    secret: bool = False

    @property
    def has_a_tree(self) -> bool:
        return self.section in ("skills", "languages", "moves")

    @property
    def kind(self) -> str:
        return BY_SECTION[self.section].noun


def search(contents: Contents, query: str = "", section: str = "", most: int = LONGEST) -> tuple[list[Listing], int]:
    """The best matches, and how many there are in all. Those that match by name come first."""
    wanted, words = search_key(query), search_key(query).split()
    found = [
        (kind, entry)
        for kind, entry in contents.entries()
        if section in ("", kind.section) and (not words or _matches(words, _searched(kind, entry)))
    ]
    found.sort(key=lambda match: (search_key(match[1].name) != wanted, not _matches(words, search_key(match[1].name))))
    opens = _opened_by(contents, [entry.id for _, entry in found[:most]])
    return [_listing(kind, entry, contents.offers, opens[entry.id]) for kind, entry in found[:most]], len(found)


def _matches(words: list[str], text: str) -> bool:
    return all(word in text for word in words)


def _searched(kind: EntryKind, entry: Entry) -> str:
    return search_key(" ".join([entry.name, *kind.searched(entry)]))


def _listing(kind: EntryKind, entry: Entry, library: Library, opens: list[Related]) -> Listing:
    about = [line for line in kind.about(entry, library) if line]
    needs, secret = kind.needs(entry, library), entry.id in library.secrets
    return Listing(entry.id, kind.section, entry.name, entry.retired, about, needs, opens, secret)


def _opened_by(contents: Contents, ids: list[str]) -> dict[str, list[Related]]:
    """In the order that they are held in, where skills and languages are one list."""
    kinds = {entry.id: kind for kind, entry in contents.entries()}
    opens: dict[str, list[Related]] = {entry_id: [] for entry_id in ids}
    for entries in contents.as_held().values():
        for entry in entries.values():
            for needed, how in kinds[entry.id].rests_on(entry):
                if needed in opens:
                    opens[needed].append(Related(entry.name, how))
    return opens
