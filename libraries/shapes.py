"""The keys of a library file and the types of their values. What the values mean is checked as they are merged."""

from collections.abc import Mapping
from typing import Any

from libraries.contents import MARK, SECTIONS, VERSION
from rules.refusal import Refusal
from rules.three_d6.move_notation import KEYS as MOVE_KEYS
from rules.words import listed, nearest

MOST_ENTRIES = 10_000

_NAMED: dict[str, type] = {"name": str, "description": str, "retired": bool}
_RANKED: dict[str, type] = {"requires": Mapping, "imposes": Mapping, "grants": Mapping}
FILE: dict[str, type] = {MARK: int, "name": str, "common_tongue": str, **dict.fromkeys(SECTIONS, list)}
ENTRIES: dict[str, dict[str, type]] = {
    "traits": _NAMED,
    "skills": _NAMED | _RANKED | {"starting": bool, "minor_of": str, "free": bool, "limited_to": str},
    "languages": _NAMED | _RANKED | {"kind": str},
    "moves": dict.fromkeys(MOVE_KEYS, object) | {"name": str},
    "subjects": {
        **dict.fromkeys(("name", "topic", "fragments", "lead", "full"), str),
        **dict.fromkeys(("skills", "tenuous", "secrets"), list),
        **{"obscurity": int, "depths": Mapping, "retired": bool},
    },
    "archives": _NAMED | {"topics": Mapping},
    "edges": _NAMED | {"kind": str, "supernatural": bool},
    "roles": _NAMED | dict.fromkeys(("kind", "effect", "ability", "team"), str),
}
_IN_WORDS = {str: "text", bool: "true or false", int: "a whole number", list: "a list", Mapping: "a mapping"}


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
    _check_keys(written, FILE)
    if sum(len(written.get(section, ())) for section in SECTIONS) > MOST_ENTRIES:
        raise Refusal(f"A library holds at most {MOST_ENTRIES:,} entries.")


def check_entry(section: str, written: Mapping[str, Any]) -> None:
    _check_keys(written, ENTRIES[section])
    for key in ("skills", "tenuous", "secrets", "depths", "grants"):
        held = written.get(key, ())
        values = list(held.values() if isinstance(held, Mapping) else held)
        if key == "grants":
            values = [name for names in values for name in (names if isinstance(names, list) else [names])]
        if not all(isinstance(value, str) for value in values):
            raise Refusal(f"“{key}” holds only text. Put quotes around any that has a colon in it.", key)
