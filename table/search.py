"""One search, over pages, characters, the library and the log. Each goes by what the viewer may read."""

from dataclasses import dataclass
from urllib.parse import urlencode

from campaigns.models import Seat
from characters.access import characters_in_sight
from journal.searching import pages_found
from journal.text.words import Snippet, snippet_of, words_sought
from libraries import catalogue
from libraries.contents import contents_for
from rules.words import search_key
from table.access import log_page
from table.history.finding import found
from table.kinds.base import Line
from table.projection import line_of
from web.templating import url

MOST_OF_A_KIND = 10


@dataclass(frozen=True)
class Hit:
    kind: str
    id: str
    title: str
    label: str
    snippet: Snippet
    url: str


@dataclass(frozen=True)
class Hits:
    heading: str
    rows: list[Hit]
    has_more: bool
    more_url: str = ""


def search(viewer: Seat, query: str) -> list[Hits]:
    if not search_key(query):
        return []
    groups = [find(viewer, query, words_sought(query)) for find in (_pages, _characters, _library, _log)]
    return [group for group in groups if group.rows]


def _pages(viewer: Seat, query: str, words: list[str]) -> Hits:
    pages, has_more = pages_found(viewer, query)
    rows = [
        Hit(
            kind="page",
            id=seen.page.pk,
            title=seen.page.title,
            label=seen.page.kind.capitalize(),
            snippet=snippet_of(f"{seen.words} {seen.page.lead}".strip(), words),
            url=url("page", viewer.campaign_id, seen.page.pk),
        )
        for seen in pages
    ]
    return Hits("Pages", rows, has_more)


def _characters(viewer: Seat, query: str, words: list[str]) -> Hits:
    known = characters_in_sight(viewer).values_list("pk", "name", "description")
    matching = [row for row in known if words and all(word in search_key(" ".join(row[1:])) for word in words)]
    rows = [
        Hit("character", pk, name, "Character", snippet_of(about, words), url("character", viewer.campaign_id, pk))
        for pk, name, about in matching[:MOST_OF_A_KIND]
    ]
    return Hits("Characters", rows, len(matching) > MOST_OF_A_KIND)


def _library(viewer: Seat, query: str, words: list[str]) -> Hits:
    def address(sought: str) -> str:
        return f"{url('catalogue', viewer.campaign_id)}?{urlencode({'q': sought})}"

    entries, count = catalogue.search(contents_for(viewer), query, most=MOST_OF_A_KIND)
    rows = [
        Hit(
            kind="library",
            id=entry.id,
            title=entry.name,
            label=entry.kind.capitalize(),
            snippet=snippet_of(" ".join(entry.about), words),
            url=address(entry.name),
        )
        for entry in entries
    ]
    return Hits("The library", rows, count > MOST_OF_A_KIND, address(query))


def _log(viewer: Seat, query: str, words: list[str]) -> Hits:
    page = log_page(viewer, among=found(viewer, {"q": query, "kind": "all"}), size=MOST_OF_A_KIND)
    rows = [
        Hit(
            kind="entry",
            id=line.card.id,
            title=line.who or line.card.author or "The table",
            label=f"{line.card.created_at.day} {line.card.created_at:%b %Y}",
            snippet=snippet_of(_said_in(line), words),
            url=url("history-entry", viewer.campaign_id, line.card.id),
        )
        for line in map(line_of, page.cards)
    ]
    everything = f"{url('history', viewer.campaign_id)}?{urlencode({'q': query, 'kind': 'all'})}"
    return Hits("The log", rows, page.older is not None, everything)


def _said_in(line: Line) -> str:
    if line.covered:
        return "Private: open it to read"
    return " · ".join(filter(None, (line.what, line.note, line.outcome, line.modifiers, line.remarks)))
