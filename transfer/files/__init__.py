"""From the bytes that somebody saved to a library file's plain form, and back."""

import json
import re
from dataclasses import dataclass
from typing import Any

import yaml

from libraries.contents import MARK
from libraries.faults import fault
from libraries.kinds import BY_SECTION
from transfer.files import skill_lists, trees
from transfer.files.limits import LARGEST_FILE

_SECTIONS = "|".join(BY_SECTION)
_LIBRARY_KEY = re.compile(rf"(?im)^[ \t]*[\"']?({MARK}[\"']? *:|({_SECTIONS})[\"']? *: *(\[|(#.*)?\n\s*- ))")


@dataclass(frozen=True)
class LibraryFile:
    written: dict[str, Any]
    partial: bool = False
    """It is a list of skills, and changes only what it gives."""
    notes: tuple[str, ...] = ()
    """What was passed over."""


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise fault(None, f"A file can be at most {LARGEST_FILE // 1_000_000} MB.")


def decoded(raw: bytes) -> str:
    from bs4.dammit import UnicodeDammit  # Megabytes that most servers never need.

    check_size(len(raw))
    text = UnicodeDammit(raw, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
    if "\0" in text:
        raise fault(None, "This is not a text file that Thrice can read. Save it again as UTF-8, or a list as XLSX.")
    return re.sub(r"\r\n?", "\n", text.lstrip("\ufeff"))


def read_library_file(raw: bytes, filename: str = "") -> LibraryFile:
    """It goes by what is in the file first, and by its name only where that leaves a doubt."""
    check_size(len(raw))
    if raw.startswith(b"PK\3\4"):
        return _list(*skill_lists.from_workbook(raw))
    text, ending = decoded(raw), filename.rpartition(".")[2].lower()
    text = re.sub(r"\A(\s*)```\w*(\n.*\n)```\s*\Z", r"\1\2", text, flags=re.DOTALL)  # As copied from a chat.
    if not text.strip():
        raise fault(None, "There is nothing in it.")
    if ending == "json" or (text.lstrip().startswith(("{", "[")) and ending not in ("yaml", "yml")):
        written = trees.from_json(text)
    elif (ending in ("yaml", "yml") or _LIBRARY_KEY.search(text)) and not skill_lists.is_described_under_headings(text):
        written = trees.from_yaml(text)
    else:
        return _list(*skill_lists.from_text(text))
    if not isinstance(written, dict):
        raise fault(1, f"A library file is a mapping that starts with “{MARK}: 1”.")
    if "thrice_character" in written or "thrice_campaign" in written:
        raise fault(None, "That file holds a character or a campaign, and not a library. Export the library by itself.")
    only_names = all(isinstance(value, list) and all(map(_is_just_a_name, value)) for value in written.values())
    return LibraryFile(written, partial=only_names)  # A bulleted list under "Skills:" happens to be YAML too.


def _is_just_a_name(entry: Any) -> bool:
    return isinstance(entry, str) or (isinstance(entry, dict) and set(entry) == {"name"})


def _list(written: dict[str, Any], notes: list[str]) -> LibraryFile:
    return LibraryFile(written, partial=True, notes=tuple(notes))


class _Dumper(getattr(yaml, "CSafeDumper", yaml.SafeDumper)):  # type: ignore[misc]
    def ignore_aliases(self, data: Any) -> bool:
        return True


def _with_numbered_ranks(written: Any, key: str = "") -> Any:
    if isinstance(written, list):
        return [_with_numbered_ranks(inner) for inner in written]
    if not isinstance(written, dict):
        return written
    return {int(k) if key != "topics" and k.isdigit() else k: _with_numbered_ranks(v, k) for k, v in written.items()}


def write_library_file(written: dict[str, Any], form: str) -> str:
    if form == "json":
        return json.dumps(written, ensure_ascii=False, indent=2) + "\n"
    return yaml.dump(_with_numbered_ranks(written), Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=100)
