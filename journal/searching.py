"""Finding pages. A passage's words count only for those who may read it."""

from dataclasses import dataclass

from django.db.models import Exists, OuterRef, QuerySet, Value
from django.db.models.functions import StrIndex

from campaigns.models import Seat
from characters.access import names_in_sight
from journal.access import known_to, pages_for
from journal.models import Page, Passage
from journal.reading import SeenPage, read_all
from journal.text.words import words_sought
from play.access import readable_by
from play.models.handouts import as_linked
from rules.words import search_key, sort_key

MOST_FOUND = 20
MOST_SUGGESTIONS = 8


def pages_found(viewer: Seat, query: str) -> tuple[list[SeenPage], bool]:
    """Those that match by title come first. And whether there are more."""
    words = words_sought(query)
    if not words:
        return [], False
    by_title = list(_titled(viewer, words).values_list("pk", flat=True)[: MOST_FOUND + 1])
    ids = list(dict.fromkeys([*by_title, *(_holding(viewer, words) if len(by_title) <= MOST_FOUND else ())]))
    pages = sorted(
        Page.objects.filter(pk__in=ids[:MOST_FOUND]), key=lambda page: (page.pk not in by_title, page.sort_key)
    )
    return read_all(viewer, pages), len(ids) > MOST_FOUND


def _titled(viewer: Seat, words: list[str]) -> QuerySet[Page]:
    pages = pages_for(viewer).order_by("kind", "sort_key")
    for word in words:
        pages = pages.filter(sort_key__contains=sort_key(word)[0])
    return pages


def _holding(viewer: Seat, words: list[str]) -> list[str]:
    def having(word: str) -> QuerySet[Passage]:
        # Several times as quick as `contains`, which on SQLite also folds letter case.
        return Passage.objects.alias(at=StrIndex("words", Value(word))).filter(known_to(viewer), at__gt=0)

    passages = having(words[0]).filter(campaign=viewer.campaign_id, page__deleted=False)
    if not viewer.is_gm:
        passages = passages.filter(readable_by(viewer, "page__"))
    for word in words[1:]:
        passages = passages.filter(Exists(having(word).filter(page=OuterRef("page"))))
    return list(passages.order_by("page").values_list("page", flat=True).distinct()[: 2 * MOST_FOUND + 1])


@dataclass(frozen=True)
class Suggestion:
    title: str
    """As it goes between a link's brackets."""
    kind: str


def suggestions_for(viewer: Seat, typed: str) -> list[Suggestion]:
    words = words_sought(typed)
    pages = _titled(viewer, words) if words else pages_for(viewer)
    found = {as_linked(title): kind for title, kind in pages.values_list("title", "kind")[: 5 * MOST_SUGGESTIONS]}
    for _, name in names_in_sight(viewer):
        if all(word in search_key(name) for word in words):
            found.setdefault(as_linked(name), "character")
    best = sorted(found, key=lambda title: not search_key(title).startswith(search_key(typed)))
    return [Suggestion(title, found[title]) for title in best[:MOST_SUGGESTIONS]]
