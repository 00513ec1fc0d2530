"""What one state of a library adds to another, and changes in it."""

from dataclasses import dataclass
from typing import Any

from libraries.contents import Contents
from libraries.kinds.kind import Entry, EntryKind
from rules.three_d6.library import Library
from rules.three_d6.reading import Written


@dataclass(frozen=True)
class Difference:
    id: str
    kind: str
    name: str
    fields: dict[str, tuple[Any, Any]]
    """Each as it was and as it would be, in the form of a library file. Empty for a new entry."""
    needs: tuple[str, str] = ("", "")
    """A skill's or a move's requirements in words, as they were and as they would be."""
    about: str = ""
    """A new entry's description, by which a GM can see that a line was parted in the right place."""
    gm_only: bool = False

    @property
    def in_words(self) -> list[tuple[str, str, str]]:
        readable = {"requires": self.needs} if "requires" in self.fields and any(self.needs) else {}
        return [
            (key.replace("_", " "), _words(was), _words(becomes))
            for key, (was, becomes) in (self.fields | readable).items()
        ]


def _words(value: Any) -> str:
    if isinstance(value, dict):
        return "; ".join(f"{key.replace('_', ' ')}: {_words(inner)}" for key, inner in value.items())
    if isinstance(value, list):
        return ", ".join(f"({_words(inner)})" if isinstance(inner, dict) else _words(inner) for inner in value)
    return "" if value is None else "yes" if value is True else str(value)


def differences(before: Contents, after: Contents) -> list[Difference]:
    known, found = {entry.id: entry for _, entry in before.entries()}, []
    for kind, entry in after.entries():
        old = known.get(entry.id)
        if old is None:
            about = getattr(entry, "description", "")
            found.append(Difference(entry.id, kind.noun, entry.name, {}, about=about, gm_only=kind.gm_only))
        elif fields := _changed_fields(_compared(kind, old, before.offers), _compared(kind, entry, after.offers)):
            needs = _needs(kind, old, before.offers), _needs(kind, entry, after.offers)
            found.append(Difference(entry.id, kind.noun, entry.name, fields, needs, gm_only=kind.gm_only))
    return found


def _compared(kind: EntryKind, entry: Entry, library: Library) -> Written:
    return kind.write(entry, library) | kind.written_elsewhere(entry, library)


def _changed_fields(old: Written, new: Written) -> dict[str, tuple[Any, Any]]:
    return {key: (old.get(key), new.get(key)) for key in old | new if old.get(key) != new.get(key)}


def _needs(kind: EntryKind, entry: Entry, library: Library) -> str:
    return " ".join(kind.requires_in_words(entry, library))
