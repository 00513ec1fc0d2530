"""A line of the history as Markdown, for its files and for Discord."""

import re

from rules.words import number
from table.kinds.base import Line


def plain_in_markdown(text: str) -> str:
    """On one line."""
    return escaped_for_markdown(" ".join(text.split()))


def escaped_for_markdown(text: str) -> str:
    """With nothing that Markdown or Discord would take for markup, a link or a mention."""
    return re.sub(r"([\\`*_~|<>\[\]#&@]|:(?=//))", r"\\\1", text)


def in_markdown(line: Line) -> str:
    who, what, note, modifiers, outcome, remarks = map(
        plain_in_markdown, (line.who, line.what, line.note, line.modifiers, line.outcome, line.remarks)
    )
    fell = " → ".join(filter(None, (line.dice, "" if line.result is None else number(line.result))))
    told = " · ".join(
        filter(None, (who and f"**{who}**", what, note and f"*{note}*", modifiers, fell, outcome and f"**{outcome}**"))
    )
    if line.struck:
        told = f"~~{told}~~"
    return f"{told} ({remarks})" if remarks else told
