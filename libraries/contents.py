"""A whole library, and the form that it takes in a file: entries that refer to each other by name."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from campaigns.models import Seat
from libraries import models
from libraries.access import library_for
from libraries.kinds import KINDS, OFFERED_KINDS, SEPARATE_KINDS
from libraries.kinds.kind import Entry, EntryKind, OfferedKind, SeparateKind, without_blanks
from rules.three_d6.knowledge import Archive, Subject
from rules.three_d6.library import Library
from rules.three_d6.reading import Written
from rules.words import counted, listed

MARK, VERSION = "thrice_library", 1


@dataclass(frozen=True)
class Contents:
    offers: Library = field(default_factory=lambda: Library({}, {}))
    separate: Mapping[str, Mapping[str, Entry]] = field(default_factory=dict)
    """The entries that `offers` does not hold, by section and id."""

    def of(self, kind: EntryKind) -> Mapping[str, Entry]:
        return kind.entries(self.offers) if isinstance(kind, OfferedKind) else self.separate.get(kind.section, {})

    def entries(self) -> Iterator[tuple[EntryKind, Entry]]:
        return ((kind, entry) for kind in KINDS for entry in self.of(kind).values())

    def as_held(self) -> dict[str, Mapping[str, Entry]]:
        """By the field of `offers` that holds them, or else by section. Two kinds can be held together."""
        offered = {kind.held_in: getattr(self.offers, kind.held_in) for kind in OFFERED_KINDS}
        return offered | {kind.section: self.of(kind) for kind in SEPARATE_KINDS}

    def holding(self, kind: EntryKind, entries: Iterable[Entry]) -> "Contents":
        """With these added, or in place of those with their ids."""
        by_id = {entry.id: entry for entry in entries}
        if isinstance(kind, OfferedKind):
            held: Any = {**getattr(self.offers, kind.held_in), **by_id}
            return replace(self, offers=replace(self.offers, **{kind.held_in: held}))
        return replace(self, separate={**self.separate, kind.section: {**self.of(kind), **by_id}})

    @property
    def summary(self) -> str:
        counts = [counted(count, kind.noun) for kind in KINDS if (count := len(self.of(kind)))]
        return listed(counts) or "nothing"

    def written(self, name: str = "") -> Written:
        file: Written = {MARK: VERSION, "name": name}
        for kind in KINDS:
            file |= kind.write_file_keys(self.offers)
        return without_blanks(file | {kind.section: self._written_section(kind) for kind in KINDS})

    def _written_section(self, kind: EntryKind) -> list[Any]:
        entries = [kind.write(entry, self.offers) for entry in self.of(kind).values()]
        return [entry["name"] if kind.bare_names and len(entry) == 1 else entry for entry in entries]

    # Actions hand a `Contents` to outside programs, which may read these. A new kind needs none.

    @property
    def subjects(self) -> Mapping[str, Subject]:
        return self.separate.get("subjects", {})

    @property
    def archives(self) -> Mapping[str, Archive]:
        return self.separate.get("archives", {})

    @property
    def edges(self) -> Mapping[str, models.Edge]:
        return self.separate.get("edges", {})

    @property
    def roles(self) -> Mapping[str, models.Role]:
        return self.separate.get("roles", {})


def contents_for(viewer: Seat) -> Contents:
    separate = {kind.section: kind.load(viewer) for kind in SEPARATE_KINDS if viewer.is_gm or not kind.gm_only}
    return Contents(library_for(viewer), separate)


def entries_for(viewer: Seat, kind: EntryKind) -> Mapping[str, Entry]:
    if isinstance(kind, SeparateKind):
        return kind.load(viewer)
    return Contents(library_for(viewer)).of(kind)
