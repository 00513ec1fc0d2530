"""A post's Markdown, and keeping a post in the journal."""

from collections.abc import Sequence
from typing import Any
from urllib.parse import urlencode

from django.utils.text import Truncator
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token
from markupsafe import Markup, escape

from campaigns.access import entry_for
from campaigns.models import Audience, Seat
from journal.actions.pages import save_page, unused_title
from journal.models import Page
from journal.text.markdown import MARKDOWN, plain_words, tokens_of
from play.models import Message
from rules.refusal import Refusal
from table.history.markdown import plain_in_markdown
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


def keep_in_the_journal(actor: Seat, entry_id: str) -> Page:
    """What everyone heard makes a page for everyone. A whisper makes one for its keeper and the GMs."""
    entry = entry_for(actor, entry_id, Message.KIND)
    if not entry.text:
        raise Refusal("That message has no words to keep.")
    who = entry.message.speaker or entry.author_name
    words = entry.text if entry.message.is_post else plain_in_markdown(entry.text)
    title = Truncator(f"{who}: {plain_words(entry.text)}").chars(60)
    source = f"*{plain_in_markdown(who)}, [in the log]({url('history-entry', actor.campaign_id, entry.pk)})*"
    audience = "everyone" if entry.audience == Audience.EVERYONE else "gm"
    return save_page(actor, None, title=unused_title(actor, title), text=f"{words}\n\n{source}", audience=audience)
