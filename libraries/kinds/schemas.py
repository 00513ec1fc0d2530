"""Pieces of JSON Schema, in which each kind of entry gives its keys."""

from collections.abc import Iterable, Mapping
from typing import Any

from libraries.kinds.cleaning import LONGEST_DESCRIPTION

Schema = dict[str, Any]


def defined(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}


def string(longest: int) -> Schema:
    return {"type": "string", "maxLength": longest}


def integer(lowest: int, highest: int) -> Schema:
    return {"type": "integer", "minimum": lowest, "maximum": highest}


def choice(choices: Iterable[str | int]) -> Schema:
    return {"enum": list(choices)}


def array(items: Schema, most: int | None = None) -> Schema:
    schema: Schema = {"type": "array", "items": items}
    if most is not None:
        schema["maxItems"] = most
    return schema


def record(keys: Mapping[str, Schema], *required: str) -> Schema:
    """A mapping that has no keys but these."""
    schema: Schema = {"type": "object"}
    if required:
        schema["required"] = list(required)
    return schema | {"properties": dict(keys), "additionalProperties": False}


def numbered(numbers: Iterable[int], values: Schema) -> Schema:
    """A mapping from ranks or tiers."""
    return {"type": "object", "propertyNames": choice(map(str, numbers)), "additionalProperties": values}


NAME = defined("name")
FLAG: Schema = {"type": "boolean"}
COMMON_KEYS = {"name": NAME, "description": string(LONGEST_DESCRIPTION), "retired": FLAG}
