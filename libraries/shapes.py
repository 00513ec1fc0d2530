"""The keys of a library file and the types of their values. What the values mean is checked as they are merged."""

from collections.abc import Mapping
from typing import Any

from libraries.contents import MARK, VERSION
from libraries.kinds import KINDS
from libraries.kinds.kind import EntryKind
from libraries.kinds.schemas import NAME, Schema, array, defined, record, string
from rules.refusal import Refusal
from rules.words import listed, nearest
from web.text import LONGEST_NAME

MOST_ENTRIES = 10_000

_TYPES: dict[str, type] = {"string": str, "boolean": bool, "integer": int, "array": list, "object": Mapping}
_IN_WORDS = {str: "text", bool: "true or false", int: "a whole number", list: "a list", Mapping: "a mapping"}


def json_schema() -> Schema:
    """What static/library.schema.json holds. `python -m tests.libraries.write_the_schema` writes it there."""
    keys: dict[str, Schema] = {MARK: {"const": VERSION}, "name": {"type": "string"}}
    sections: dict[str, Schema] = {}
    definitions = {"name": string(LONGEST_NAME) | {"minLength": 1}}
    for kind in KINDS:
        keys |= kind.file_keys
        sections[kind.section] = array({"anyOf": [NAME, defined(kind.noun.lower())]})
        definitions |= {kind.noun.lower(): record(kind.keys, "name"), **kind.definitions}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"A Thrice library, version {VERSION}",
        "description": "The shape of a library file. Thrice also checks that names are known and not repeated, "
        "and that no requirements go round in a circle.",
        **record(keys | sections, MARK),
        "$defs": definitions,
    }


_SCHEMA = json_schema()


def _type_of(schema: Schema) -> type:
    if "$ref" in schema:
        return _type_of(_SCHEMA["$defs"][schema["$ref"].rpartition("/")[2]])
    if "type" in schema:
        return _TYPES[schema["type"]]
    types = {type(value) for value in ([schema["const"]] if "const" in schema else schema.get("enum", ()))}
    return types.pop() if len(types) == 1 else object


def _entry_types(kind: EntryKind) -> dict[str, type]:
    if kind.checks_own_types:
        return dict.fromkeys(kind.keys, object) | {"name": str}
    return {key: _type_of(schema) for key, schema in kind.keys.items()}


_FILE_TYPES = {key: _type_of(schema) for key, schema in _SCHEMA["properties"].items()}
_ENTRY_TYPES = {kind.section: _entry_types(kind) for kind in KINDS}


def keys_that_take(wanted: type) -> set[str]:
    """Of an entry of any kind, leaving out those of the mappings within it."""
    return {key for kind in KINDS for key, schema in kind.keys.items() if _type_of(schema) is wanted}


def keys_that_take_a_keyword() -> set[str]:
    return {key for kind in KINDS for key, schema in kind.keys.items() if "enum" in schema and _type_of(schema) is str}


def _check_keys(written: Mapping[str, Any], types: Mapping[str, type]) -> None:
    for key, value in written.items():
        if key not in types:
            remedy = nearest(key, types) or f" The keys are {listed(sorted(types))}."
            raise Refusal(f"“{key}” is not a key that can go here.{remedy}", key)
        if not isinstance(value, types[key]) or (types[key] is int and isinstance(value, bool)):
            raise Refusal(f"“{key}” is {_IN_WORDS[types[key]]}.", key)


def check_file(written: Mapping[str, Any]) -> None:
    if written.get(MARK, VERSION) != VERSION:
        raise Refusal(f"This Thrice reads version {VERSION} of library files. A later one needs a later Thrice.", MARK)
    _check_keys(written, _FILE_TYPES)
    if sum(len(written.get(kind.section, ())) for kind in KINDS) > MOST_ENTRIES:
        raise Refusal(f"A library holds at most {MOST_ENTRIES:,} entries.")


def check_entry(kind: EntryKind, written: Mapping[str, Any]) -> None:
    _check_keys(written, _ENTRY_TYPES[kind.section])
    kind.check(written)
