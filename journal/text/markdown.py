"""Markdown, with links to pages, our own pictures and cues. Raw HTML, script links and outside images stay text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, table
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from journal.text.cues import CUE
from play.models.handouts import title_key

LINK = re.compile(r"\[\[([^\[\]|\n]{1,300}?)(?:\\?\|([^\[\]\n]{1,300}))?\]\]")
PICTURE = re.compile(r"pictures/([a-z0-9]{14})\.webp")
WORDS_AROUND = 40


def _link(state: StateInline, silent: bool) -> bool:
    found = LINK.match(state.src, state.pos, state.posMax)
    if not found or state.linkLevel or not title_key(found[1]):
        return False
    if not silent:
        token = state.push("page_link", "", 0)
        token.content, token.meta = (found[2] or found[1]).strip(), {"title": found[1].strip(), "own": bool(found[2])}
    state.pos = found.end()
    return True


def _cue(state: StateInline, silent: bool) -> bool:
    found = CUE.match(state.src, state.pos, state.posMax)
    if not found or state.linkLevel:
        return False
    if not silent:
        state.push("cue", "", 0).content = found[0]
    state.pos = found.end()
    return True


def _table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Short rows are filled out with empty cells. What would have more cells than characters stays text."""
    if not table(state, start, end, True):
        return False
    source = state.src[state.bMarks[start] :].partition("\n\n")[0]
    columns = state.getLines(start, start + 1, 0, False).count("|")
    return columns * source.count("\n") <= len(source) and table(state, start, end, silent)


class _Markdown(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return bool(re.match(r"(?i)https?://|mailto:|/(?![/\\])", url) or PICTURE.fullmatch(url))


MARKDOWN = _Markdown("commonmark", {"html": False, "breaks": True}).enable(["table", "strikethrough"])
MARKDOWN.disable("code")  # People indent their notes, and mean no code by it.
MARKDOWN.disable("reference")  # A definition would vanish from the page, and each use would repeat it.
MARKDOWN.block.ruler.at("table", _table, {"alt": ["paragraph"]})
MARKDOWN.inline.ruler.before("link", "page_link", _link)
MARKDOWN.inline.ruler.before("link", "cue", _cue)


@lru_cache(64)
def tokens_of(text: str) -> list[Token]:
    """They are shared, so change none."""
    tokens = MARKDOWN.parse(text)
    for token in tokens:
        token.attrs.pop("style", None)  # A column's alignment, which the Content-Security-Policy would refuse.
        if token.type in ("heading_open", "heading_close"):
            token.tag = "h2" if token.tag in ("h1", "h2") else "h3"
    return tokens


def picture_code(token: Token) -> str:
    found = PICTURE.fullmatch(str(token.attrs["src"])) if token.type == "image" else None
    return found[1] if found else ""


@dataclass(frozen=True)
class Reference:
    key: str
    """Of a title; or a picture's code within brackets, which no title's key has."""
    around: str

    @property
    def picture(self) -> str:
        return self.key[1:-1] if self.key.startswith("[") else ""


def references_in(text: str) -> list[Reference]:
    """Each once, in order."""
    found: dict[str, Reference] = {}
    for inline in (token.children for token in tokens_of(text) if token.children):
        for reference in _references_among(inline):
            found.setdefault(reference.key, reference)
    return list(found.values())


def _references_among(inline: list[Token]) -> Iterator[Reference]:
    words = [" " if token.type.endswith("break") else token.content for token in inline]
    line, reached = "".join(words), 0
    for token, word in zip(inline, words, strict=True):
        if token.type == "page_link":
            yield Reference(title_key(token.meta["title"]), excerpt(line, reached, reached + len(word)))
        elif code := picture_code(token):
            yield Reference(f"[{code}]", word)
        reached += len(word)


def excerpt(line: str, start: int, end: int, reach: int = WORDS_AROUND) -> str:
    """That stretch, and whole words to either side of it."""
    before, after = line[max(start - reach, 0) : start], line[end : end + reach]
    before = "…" + before.split(" ", 1)[-1] if start > reach else before
    after = after.rsplit(" ", 1)[0] + "…" if len(line) > end + reach else after
    return before + line[start:end] + after


def plain_words(text: str) -> str:
    """On one line and without most marks, for a snippet. It is far quicker than reading the Markdown."""
    text = LINK.sub(lambda link: link[2] or link[1], text)
    text = CUE.sub(lambda cue: cue[2].partition("|")[0].strip() + ".", text)
    text = re.sub(r"!?\[([^\[\]\n]*)\]\([^()\s]*\)", r"\1", text)
    return " ".join(re.sub(r"(?m)^[ \t]*(?:[#>]+|[-*+] )|\*+|~~|`+", "", text).split())


def bar_in(link: re.Match[str]) -> str:
    """What parts its title from its words. Within a table that is escaped."""
    return "\\|" if "\\|" in link[0] else "|"
