"""Checks on what people type. Text is kept as typed, but for the space around it."""

import re
import unicodedata

from rules.refusal import Refusal
from rules.words import fold

LONGEST_NAME = 80
LONGEST_LINE = 200
LONGEST_MESSAGE = 2_000
LONGEST_POST = 10_000
LONGEST_NOTES = 20_000
LONGEST_PAGE = 100_000
OPENS_A_SECRET = re.compile(r"(?<!:):{2,} ?[{\[(]?\.?secret|^[ >*+-]*:{3,} ?\w")
"""Finds a folded line that opens a secret passage, however loosely it is typed."""


def tidied(text: str) -> str:
    return text.replace("\r\n", "\n").strip()


def passage(text: str, field: str, longest: int, *, missing: str = "") -> str:
    """Text of any number of lines. `missing` is the refusal for leaving it empty, if that is not allowed."""
    text = tidied(text)
    if missing and not fold(text):
        raise Refusal(missing, field)
    if len(text) > longest:
        raise Refusal(f"That is {len(text):,} characters. Shorten it to {longest:,}.", field)
    if any(unicodedata.category(letter) in ("Cc", "Cs") and letter not in "\n\t" for letter in text):
        raise Refusal("That holds an invisible control character. Type it again rather than pasting it.", field)
    return text


def line(text: str, field: str, longest: int = LONGEST_LINE, *, missing: str = "") -> str:
    text = passage(text, field, longest, missing=missing)
    if "\n" in text:
        raise Refusal("Keep this to one line.", field)
    return text


def name(text: str, field: str = "name") -> str:
    return line(text, field, LONGEST_NAME, missing="Give a name.")
