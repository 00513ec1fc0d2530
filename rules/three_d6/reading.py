"""Checks on the plain values that rules are written in.

Stored moves, rolls and effects are read through the same checks, so a limit in any notation may only ever widen.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from rules.refusal import Refusal
from rules.words import listed, number

LONGEST_NAME = 80
LONGEST_NOTE = 200

Written = dict[str, Any]
IdOf = Callable[[str, str], str]
"""Given "trait", "skill" or "move" and a reference to one, gives its id."""
Refer = Callable[[str], str]
"""Turns an id into a name, or leaves it."""


def stored_id(kind: str, reference: str) -> str:
    """For what the database holds, which refers by id already."""
    return reference


@contextmanager
def within(key: str | int) -> Iterator[None]:
    """Gives a refusal its path, such as "strong.tokens"."""
    try:
        yield
    except Refusal as refusal:
        raise Refusal(refusal.message, f"{key}.{refusal.field}" if refusal.field else str(key)) from None


def mapping(written: object, what: str, keys: set[str]) -> Mapping[str, Any]:
    if not isinstance(written, Mapping):
        raise Refusal(f"{what} is a mapping. Its keys are {listed(sorted(keys))}.")
    if unknown := [ascii(key) for key in written if key not in keys]:
        raise Refusal(f"{listed(unknown)} cannot go here. The keys are {listed(sorted(keys))}.")
    return written


def items(written: object, what: str, most: int) -> list[Any]:
    if not isinstance(written, list) or len(written) > most:
        raise Refusal(f"{what} are a list of at most {most}.")
    return written


def text(value: object, what: str, longest: int = LONGEST_NOTE, missing: str = "") -> str:
    if not isinstance(value, str) or len(value) > longest or any(c < " " or "\ud800" <= c <= "\udfff" for c in value):
        raise Refusal(f"{what} is one line of at most {longest} characters.")
    if missing and not value.strip():
        raise Refusal(missing)
    return value.strip()


def whole(value: object, what: str, lowest: int, highest: int) -> int:
    if not isinstance(value, int) or isinstance(value, bool) or not lowest <= value <= highest:
        raise Refusal(f"{what} is a whole number from {number(lowest)} to {highest}.")
    return value


def flag(value: object, what: str) -> bool:
    if not isinstance(value, bool):
        raise Refusal(f"{what} is true or false.")
    return value


def reference(value: object, kind: str, id_of: IdOf) -> str:
    if not value:
        raise Refusal(f"Choose a {kind}, or remove that condition.")
    try:
        return id_of(kind, text(value, f"A {kind}’s name"))
    except Refusal as refusal:
        raise Refusal(refusal.message) from None
