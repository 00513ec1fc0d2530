"""A page's text as HTML, for one viewer."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any
from urllib.parse import urlencode

from markdown_it.renderer import RendererHTML
from markdown_it.token import Token
from markupsafe import Markup, escape

from campaigns.models import Seat
from journal.access import links_for, pictures_for
from journal.links import PAGE, Target, targets_for
from journal.models import Picture
from journal.pins import SeenPin, pins_for
from journal.text.cues import read_cue
from journal.text.markdown import MARKDOWN, Reference, picture_code, references_in, tokens_of
from journal.text.passages import Block, joined
from play.models.handouts import title_key
from rules.refusal import Refusal
from web.templating import macros_of, url


@dataclass(frozen=True)
class Reader:
    seat: Seat
    is_viewed_as: bool = False
    """A GM is looking through this seat, so links keep to it, and no button acts."""
    is_read_only: bool = False
    """As in a preview, an older version or the recap on Home."""

    def to(self, view: str, *ids: object, **query: object) -> str:
        whole = {**query, "as": self.seat.pk} if self.is_viewed_as else query
        return url(view, self.seat.campaign_id, *ids) + (f"?{urlencode(whole)}" if whole else "")

    def href(self, target: Target) -> str:
        return self.to("page", target.id) if target.kind == PAGE else url("character", self.seat.campaign_id, target.id)

    @property
    def can_act(self) -> bool:
        return not (self.is_viewed_as or self.is_read_only or self.seat.campaign.archived)


@dataclass(frozen=True)
class Drawn:
    """A run of open text, or one secret passage."""

    key: str
    html: Markup


def drawn(reader: Reader, blocks: Sequence[Block], page_id: str = "", *, is_plain: bool = False) -> list[Drawn]:
    """The blocks must be ones that the reader may see. `page_id` is the page whose links they hold."""
    if is_plain:
        return [Drawn("", Markup('<p class="lines">{}</p>').format(joined(blocks)))]
    parts = []
    for is_secret, run in groupby(blocks, lambda block: block.is_secret):
        together = list(run)
        parts += [(block.key, block.body) for block in together] if is_secret else [("", joined(together))]
    renderer = _Renderer(reader, page_id, [found for _, text in parts for found in references_in(text)])
    return [Drawn(key, renderer.html_of(text, is_secret=bool(key))) for key, text in parts if key or text]


class _Renderer(RendererHTML):
    """markdown-it calls each method that is named after a type of token."""

    def __init__(self, reader: Reader, page_id: str, references: list[Reference]) -> None:
        self._reader, self._macros = reader, macros_of("journal/macros/inline.html")
        keys = {reference.key for reference in references if not reference.picture}
        meant = links_for(reader.seat).filter(passage__page=page_id) if page_id and keys else ()
        self._targets = targets_for(reader.seat, keys, meant)
        codes = {reference.picture for reference in references if reference.picture}
        pictures = list(pictures_for(reader.seat).filter(code__in=codes)) if codes else []
        self._pictures: dict[str, Picture] = {picture.code: picture for picture in pictures}
        self._pins: dict[str, list[SeenPin]] = pins_for(reader.seat, pictures) if pictures else {}
        super().__init__()

    def html_of(self, text: str, *, is_secret: bool) -> Markup:
        self._is_secret = is_secret
        return Markup(self.render(tokens_of(text), MARKDOWN.options, {}))

    def page_link(self, tokens: Sequence[Token], place: int, *_: Any) -> str:
        token, title = tokens[place], tokens[place].meta["title"]
        target = self._targets.get(title_key(title))
        if target is None:
            return str(self._macros.link_to_nothing(self._reader, title, token.content))
        is_as_typed = token.meta["own"] or title_key(target.name) == title_key(title)
        return str(self._macros.link(self._reader.href(target), token.content if is_as_typed else target.name))

    def image(self, tokens: Sequence[Token], place: int, *_: Any) -> str:
        token = tokens[place]
        if picture := self._pictures.get(picture_code(token)):
            pins = self._pins[picture.pk]
            return str(self._macros.figure(self._reader, picture, token.content, pins, self._is_secret))
        return str(escape(token.content if picture_code(token) else f"![{token.content}]({token.attrs['src']})"))

    def cue(self, tokens: Sequence[Token], place: int, *_: Any) -> str:
        source = tokens[place].content
        try:
            return str(self._macros.cue(self._reader, read_cue(source), source))
        except Refusal as refusal:
            return str(escape(f"{source} ({refusal.message})" if self._reader.seat.is_gm else source))
