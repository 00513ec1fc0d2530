"""Faults in a file, and the lines that they are on."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from rules.refusal import Refusal

MOST_FAULTS = 20
LONGEST_FAULT = 1200


class Placed(dict[Any, Any]):
    """A mapping that was read from a file."""

    def __init__(self, line: int | None) -> None:
        super().__init__()
        self.line = line
        self.lines: dict[Any, int] = {}
        """Of its keys, where they are known."""


def line_of(written: object, path: str | None = None) -> int | None:
    """As far along a path such as "strong.tokens" as is known."""
    line = getattr(written, "line", None)
    for key in (path or "").split("."):
        if not (isinstance(written, Placed) and key in written):
            break
        line, written = written.lines.get(key, line), written[key]
    return line


@dataclass(frozen=True)
class Fault:
    line: int | None
    message: str

    def __str__(self) -> str:
        return f"Line {self.line}: {self.message}" if self.line else self.message


class Faults(Refusal):
    def __init__(self, faults: Sequence[Fault]) -> None:
        first = sorted(faults, key=lambda fault: fault.line or 0)[:MOST_FAULTS]
        self.faults = [Fault(found.line, _fit_to_show(found.message)) for found in first]
        super().__init__("\n".join(map(str, self.faults)), "file")


def _fit_to_show(message: str) -> str:
    """A message quotes the file, at any length, and JSON can spell half of a surrogate pair that no page could hold."""
    if len(message) > LONGEST_FAULT:
        message = f"{message[: LONGEST_FAULT // 2]}…{message[-LONGEST_FAULT // 4 :]}"
    return message.encode(errors="replace").decode()


def fault(line: int | None, message: str) -> Faults:
    return Faults([Fault(line, message)])
