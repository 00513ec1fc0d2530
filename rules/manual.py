"""The manual's own pages, so that there is one text to keep."""

from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from markdown_it import MarkdownIt

_markdown = MarkdownIt("commonmark", {"html": False}).enable("table")


@dataclass(frozen=True)
class Term:
    id: str
    name: str
    meaning: str


@dataclass(frozen=True)
class Page:
    html: str
    sections: list[tuple[str, str]]
    terms: dict[str, Term]
    """Each heading of the third level, with the paragraph under it."""


def anchor(heading: str) -> str:
    return "-".join("".join(letter for letter in heading.lower() if letter.isalnum() or letter in " -").split())


def read_page(path: Path) -> Page:
    tokens, sections, terms = _markdown.parse(path.read_text(encoding="utf-8")), [], {}
    for place, (opening, words) in enumerate(pairwise(tokens)):
        if opening.type == "heading_open":
            opening.attrSet("id", key := anchor(words.content))
            if opening.tag == "h2":
                sections.append((key, words.content))
            elif opening.tag == "h3":
                terms[key] = Term(key, words.content, " ".join(tokens[place + 4].content.split()))
    return Page(_markdown.renderer.render(tokens, _markdown.options, {}), sections, terms)
