"""What one state of a library adds to another, and changes in it."""

from dataclasses import dataclass
from typing import Any

from libraries.contents import SECTIONS, Contents
from rules.three_d6 import explain
from rules.three_d6.library import Skill


@dataclass(frozen=True)
class Difference:
    id: str
    kind: str
    name: str
    fields: dict[str, tuple[Any, Any]]
    """Each as it was and as it would be, in the form of a library file. Empty for a new entry."""
    needs: tuple[str, str] = ("", "")
    """A skill's requirements in words, as they were and as they would be."""
    about: str = ""
    """A new entry's description, by which a GM can see that a line was parted in the right place."""

    @property
    def in_words(self) -> list[tuple[str, str, str]]:
        readable = {"requires": self.needs} if self.needs[0] != self.needs[1] else {}
        return [
            (key.replace("_", " "), _words(was), _words(now)) for key, (was, now) in (self.fields | readable).items()
        ]


def _words(value: Any) -> str:
    if isinstance(value, dict):
        return "; ".join(f"{key.replace('_', ' ')}: {_words(inner)}" for key, inner in value.items())
    if isinstance(value, list):
        return ", ".join(f"({_words(it)})" if isinstance(it, dict) else _words(it) for it in value)
    return "" if value is None else "yes" if value is True else str(value)


def differences(before: Contents, after: Contents) -> list[Difference]:
    old, found = {entry.id: entry for _, entry in before.entries()}, []
    for section, entry in after.entries():
        if entry.id not in old:
            about = getattr(entry, "description", "")
            found.append(Difference(entry.id, SECTIONS[section], entry.name, {}, about=about))
            continue
        was, now = (_told(contents, section, it) for contents, it in ((before, old[entry.id]), (after, entry)))
        if fields := {key: (was.get(key), now.get(key)) for key in was | now if was.get(key) != now.get(key)}:
            needs = _needs(before, old[entry.id]), _needs(after, entry)
            found.append(Difference(entry.id, SECTIONS[section], entry.name, fields, needs))
    return found


def _needs(contents: Contents, entry: Any) -> str:
    return " ".join(explain.requirements(entry, contents.offers)) if isinstance(entry, Skill) else ""


def _told(contents: Contents, section: str, entry: Any) -> dict[str, Any]:
    """With what a file says of it elsewhere."""
    written = contents.written_entry(section, entry)
    if section == "languages" and entry.starting:
        written["common_tongue"] = True
    if section == "moves" and entry.granted_by:
        written["granted_by"] = sorted(f"{contents.offers.name_of(skill)} {rank}" for skill, rank in entry.granted_by)
    return written
