"""A library part of the way through a merge, as each kind of entry sees it."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from libraries.faults import MOST_FAULTS, Fault, Faults, line_of
from rules.refusal import Refusal
from rules.three_d6.library import Library
from rules.three_d6.reading import Written
from web.text import LONGEST_NAME


@dataclass(frozen=True)
class Item:
    """An entry as a file gives it."""

    section: str
    id: str
    name: str
    written: Mapping[str, Any]
    line: int | None
    old: Any
    """The library's entry of that name, if it has one."""
    partial: bool
    """It changes only what it gives."""

    def changes(self, *but: str) -> Written:
        """A description that the file lacks is kept."""
        kept = {"description": self.old.description} if self.old else {}
        return kept | self.secrecy | {key: value for key, value in self.written.items() if key not in but}

    @property
    def secrecy(self) -> Written:
        """A secret stays one unless the file says `secret: false`."""
        return {"secret": True} if getattr(self.old, "secret", False) else {}


@dataclass(frozen=True)
class FaultList:
    found: list[Fault] = field(default_factory=list)

    @contextmanager
    def noting(self, written: object, line: int | None, name: str = "") -> Iterator[None]:
        """A refusal is noted and the merge goes on, so that several can be told at once."""
        try:
            yield
        except Refusal as refusal:
            about = f"{name[:LONGEST_NAME]}: " if name else ""
            self.found.append(Fault(line_of(written, refusal.field) or line, about + refusal.message))
            if len(self.found) >= MOST_FAULTS:
                raise Faults(self.found) from None

    def stop_at_any(self) -> None:
        if self.found:
            raise Faults(self.found)


@dataclass(frozen=True)
class Draft:
    file: Mapping[str, Any]
    items: Mapping[str, list[Item]]
    """By section."""
    library: Library
    """In which to look up the entries that others refer to."""
    before: Mapping[str, Mapping[str, Any]]
    after: Mapping[str, dict[str, Any]]
    """These two are by id, under the field of `Library` that holds them or else under their section."""
    faults: FaultList
