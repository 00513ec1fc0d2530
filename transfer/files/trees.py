"""YAML and JSON as plain values that know their lines.

A value's key decides its type: a skill called No or 1984 stays text, and "Yes" under `free` is true.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import yaml

from libraries.contents import MARK
from libraries.faults import Placed, fault
from libraries.kinds import BY_SECTION
from libraries.shapes import keys_that_take, keys_that_take_a_keyword
from transfer.files.limits import MOST_CHARACTERS

DEEPEST = 30
MOST_VALUES = 500_000

FLAGS = keys_that_take(bool)
_NUMBERS = {MARK, *keys_that_take(int)}
# And those of the mappings within entries.
_NUMBERS |= {"at_least", "change", "rank", "count", "price", "modifier", "upshift", "downshift", "floor", "cap", "take"}
_KEYWORDS = {"roll", *keys_that_take_a_keyword()}
_TRUTHS = dict.fromkeys(("true", "yes", "y", "on", "1", "x"), True) | dict.fromkeys(
    ("false", "no", "n", "off", "0"), False
)
_TOO_DEEP = f"This is nested more than {DEEPEST} deep, which no library needs."
_TOO_MANY = f"This holds more than {MOST_VALUES:,} values."
_TOO_LONG = f"With each alias (*) written out, this holds more than {MOST_CHARACTERS:,} characters."


def truth(typed: str) -> bool | str:
    return _TRUTHS.get(typed.strip().lower(), typed)


def key_of(typed: str) -> str:
    """ "Minor of" is `minor_of`."""
    return "_".join(typed.lower().replace("-", " ").split())


def _value(raw: Any, key: str, parent: str) -> Any:
    if isinstance(raw, (dict, list)) or raw is None:
        return raw
    typed = (raw if isinstance(raw, str) else json.dumps(raw)).strip()
    if parent == "topics" or key in _NUMBERS:
        number = re.fullmatch(r"([-+]?[0-9]{1,9})(\.0+)?", typed.replace("−", "-"))
        return int(number[1]) if number else typed
    return truth(typed) if key in FLAGS else typed.lower() if key in _KEYWORDS else typed


def _put(mapping: Placed, parent: str, typed: str, value: Any, line: int | None) -> None:
    key = typed.strip() if parent == "topics" else key_of(typed)
    if key in mapping.lines:
        raise fault(line, f"The key “{typed[:80]}” is here twice. Keep one.")
    mapping.lines[key] = line or 0
    if (value := _value(value, key, parent)) not in (None, ""):
        mapping[key] = value


def _entry(value: Any, line: int | None) -> Any:
    """An entry that is just a name gets its line too."""
    if not isinstance(value, str):
        return value
    entry = Placed(line)
    entry["name"] = value.strip()
    return entry


@dataclass(frozen=True)
class _Anchored:
    """A value that an alias can repeat, and what each repeat adds."""

    value: Any
    values: int
    characters: int
    height: int


class _Yaml:
    """Built from the parser's events, so that a file that is too deep or too large is refused as soon as that shows."""

    def __init__(self, text: str) -> None:
        self.events: Iterator[Any] = yaml.parse(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        self.anchors: dict[str, _Anchored] = {}
        self.values = self.characters = self.deepest = 0

    def read(self) -> Any:
        found = []
        for event in self.events:
            if isinstance(event, yaml.NodeEvent) and (document := self._node(event, "", 0)) is not None:
                found.append(document)
                if len(found) > 1:
                    raise fault(_line(event), "A second document starts here. Keep one library in a file.")
        return next(iter(found), None)

    def _count(self, event: Any, values: int, characters: int, depth: int) -> None:
        self.values += values
        self.characters += characters
        self.deepest = max(self.deepest, depth)
        if depth > DEEPEST:
            raise fault(_line(event), _TOO_DEEP)
        if self.values > MOST_VALUES:
            raise fault(_line(event), _TOO_MANY)
        if self.characters > MOST_CHARACTERS:
            raise fault(_line(event), _TOO_LONG)

    def _repeated(self, alias: Any, depth: int) -> Any:
        anchored = self.anchors.get(alias.anchor)
        if anchored is None:
            raise fault(_line(alias), f"“*{alias.anchor}” refers to no anchor above. If it is text, put it in quotes.")
        self._count(alias, anchored.values, anchored.characters, depth + anchored.height)
        return anchored.value

    def _node(self, event: Any, key: str, depth: int) -> Any:
        if isinstance(event, yaml.AliasEvent):
            return self._repeated(event, depth)
        if not event.anchor:
            return self._written_out(event, key, depth)
        values, characters, deepest = self.values, self.characters, self.deepest
        self.deepest = depth
        value = self._written_out(event, key, depth)
        size = self.values - values, self.characters - characters, self.deepest - depth
        self.anchors[event.anchor] = _Anchored(value, *size)
        self.deepest = max(self.deepest, deepest)
        return value

    def _written_out(self, event: Any, key: str, depth: int) -> Any:
        self._count(event, 1, len(getattr(event, "value", "")), depth)
        if isinstance(event, yaml.ScalarEvent):
            empty = event.value in ("", "~", "null") and not event.style and key not in ("name", "")
            return None if empty or not event.value else event.value
        if isinstance(event, yaml.SequenceStartEvent):
            items = [(self._node(start, "", depth + 1), _line(start)) for start in self._until(yaml.SequenceEndEvent)]
            is_section = depth == 1 and key in BY_SECTION
            return [_entry(item, line) if is_section else item for item, line in items if item is not None]
        return self._mapping(event, key, depth)

    def _mapping(self, start: Any, parent: str, depth: int) -> Placed:
        mapping = Placed(_line(start))
        for event in self._until(yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise fault(_line(event), "A key is a word. Put quotes around text that has brackets or colons in it.")
            self._count(event, 0, len(event.value), depth)
            _put(
                mapping,
                parent,
                event.value,
                self._node(next(self.events), key_of(event.value), depth + 1),
                _line(event),
            )
        return mapping

    def _until(self, end: type) -> Iterator[Any]:
        while not isinstance(event := next(self.events), end):
            yield event


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


def from_yaml(text: str) -> Any:
    try:
        return _Yaml(text).read()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        if "nesting depth" in (error.problem or ""):  # Newer builds of libyaml stop before Thrice does.
            raise fault(line, _TOO_DEEP) from None
        hint = "Indent with spaces, and put quotes around text that has a colon in it."
        raise fault(line, f"This is not YAML: {error.problem}. {hint}") from None
    except yaml.YAMLError:
        raise fault(
            None, "It holds an invisible control character. Type that part again rather than pasting it."
        ) from None


class _Pairs(list[Any]):
    """A JSON object, with any key that it repeats."""


def _lines_of_objects(text: str) -> Iterator[int]:
    """Where each object of a valid JSON text opens, in order."""
    line, counted_to = 1, 0
    for token in re.finditer(r'"[^"\\]*(?:\\.[^"\\]*)*"|\{', text):
        if token[0] == "{":
            line += text.count("\n", counted_to, token.start())
            counted_to = token.start()
            yield line


def _from_pairs(raw: Any, key: str, depth: int, line: int, lines: Iterator[int]) -> Any:
    if depth > DEEPEST:
        raise fault(line, _TOO_DEEP)
    if isinstance(raw, _Pairs):
        mapping = Placed(line := next(lines))
        for name, value in raw:
            _put(mapping, key, name, _from_pairs(value, key_of(name), depth + 1, line, lines), line)
        return mapping
    if isinstance(raw, list):
        return [_value(_from_pairs(item, "", depth + 1, line, lines), "", "") for item in raw if item is not None]
    return raw


def from_json(text: str) -> Any:
    if text.count(",") > MOST_VALUES:
        raise fault(None, _TOO_MANY)
    try:
        pairs = json.loads(text, object_pairs_hook=_Pairs, parse_int=str, parse_float=str)
        return _from_pairs(pairs, "", 0, 1, _lines_of_objects(text))
    except json.JSONDecodeError as error:
        raise fault(error.lineno, f"This is not JSON: {error.msg.lower()} at column {error.colno}.") from None
    except RecursionError:
        raise fault(None, _TOO_DEEP) from None
