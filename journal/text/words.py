"""The words that find a text, and the snippet that shows why."""

import re
from dataclasses import dataclass

from journal.text.markdown import PICTURE, excerpt
from rules.words import search_key

MOST_WORDS = 10
REACH = 70


def words_in(text: str) -> list[str]:
    """Each once, in order."""
    return list(dict.fromkeys(re.findall(r"\w+", search_key(PICTURE.sub("", text)))))


def words_sought(query: str) -> list[str]:
    """The longest first, since it is likeliest to be rare."""
    return sorted(words_in(query)[:MOST_WORDS], key=len, reverse=True)


@dataclass(frozen=True)
class Snippet:
    before: str
    found: str = ""
    after: str = ""

    def __str__(self) -> str:
        return self.before + self.found + self.after


def snippet_of(line: str, sought: list[str]) -> Snippet:
    """Around the first word that holds one that is sought, or else from the start."""
    for word in re.finditer(r"\w+", line):
        if any(wanted in search_key(word[0]) for wanted in sought):
            start, end = word.start(), min(word.end(), word.start() + REACH)
            before = excerpt(line[:start], start, start, REACH)
            return Snippet(before, line[start:end], excerpt(line[end:], 0, 0, REACH))
    return Snippet(excerpt(line, 0, 0, 2 * REACH))
