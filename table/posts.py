"""A post's Markdown: on a page, in a file and on Discord."""

import re
from collections.abc import Sequence
from typing import Any
from urllib.parse import urlencode

from markdown_it.renderer import RendererHTML
from markdown_it.token import Token
from markupsafe import Markup, escape

from journal.text.markdown import MARKDOWN, tokens_of
from table.history.markdown import escaped_for_markdown
from web.templating import url

LONGEST_IN_A_LINE = 240


def fits_a_line(text: str) -> bool:
    """Such a post stands after its speaker's name, whatever it begins with."""
    return "\n" not in text and len(text) <= LONGEST_IN_A_LINE


def post_as_html(campaign_id: str, text: str) -> Markup:
    tokens = MARKDOWN.parseInline(text) if fits_a_line(text) else tokens_of(text)
    return Markup(_Renderer(campaign_id).render(tokens, MARKDOWN.options, {}))


class _Renderer(RendererHTML):
    """A post is drawn once for many readers, so a link does not know where it leads until it is followed."""

    def __init__(self, campaign_id: str) -> None:
        self._follow = url("follow-link", campaign_id)
        super().__init__()

    def page_link(self, tokens: Sequence[Token], place: int, *_: Any) -> str:
        query = urlencode({"title": tokens[place].meta["title"]})
        return str(Markup('<a href="{}?{}">{}</a>').format(self._follow, query, tokens[place].content))

    def image(self, tokens: Sequence[Token], place: int, *_: Any) -> str:
        return str(escape(f"![{tokens[place].content}]({tokens[place].attrs['src']})"))

    def cue(self, tokens: Sequence[Token], place: int, *_: Any) -> str:
        return str(escape(tokens[place].content))


def post_in_markdown(text: str) -> str:
    """For a file. HTML, pictures and links that Thrice shows as text must be text to whatever reads it."""
    text = text.replace("<", "&lt;").replace("![", "!&#91;")
    return re.sub(r"(?i)\](?=:|\((?!https?://|mailto:))", "&#93;", text)


def post_on_discord(text: str) -> str:
    """On one line. It keeps its emphasis, and a link shows where it leads."""
    parts, address = [], ""
    for token in MARKDOWN.parseInline(text)[0].children or ():
        if token.type == "link_open":
            address = str(token.attrs["href"])
        elif token.type == "link_close":
            parts.append(f" ({escaped_for_markdown(address)})")
        elif token.type.endswith("break"):
            parts.append(" ")
        else:
            parts.append(token.markup if token.nesting else escaped_for_markdown(token.content))
    return "".join(parts)
