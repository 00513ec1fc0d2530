"""Where links lead for a viewer, and what leads to a page."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from django.db.models import Exists, OuterRef, QuerySet

from campaigns.models import Seat
from characters.access import names_in_sight
from journal.access import links_for, pages_for
from journal.models import Link, Page
from play.models.handouts import title_key
from rules.words import sort_key

PAGE, CHARACTER = "page", "character"
MENTIONS_SHOWN, MOST_MENTIONS = 12, 500


@dataclass(frozen=True)
class Target:
    kind: str
    id: str
    name: str


def targets_for(viewer: Seat, keys: Collection[str], meant: Iterable[Link] = ()) -> dict[str, Target]:
    """What each link was `meant` for, if the viewer can see that. Or else a page by its title, or a character."""
    if not keys:
        return {}
    bound = [link for link in meant if link.key in keys]
    ids = {link.page_id for link in bound if link.page_id}
    pages = pages_for(viewer).order_by().values_list("pk", "title", "title_key", "player", "created_at", named=True)
    found = {page.pk: page for page in pages.filter(pk__in=ids)}
    targets = {link.key: Target(PAGE, page.pk, page.title) for link in bound if (page := found.get(link.page_id or ""))}
    if not (unmet := set(keys) - targets.keys()):
        return targets
    characters = {pk: Target(CHARACTER, pk, name) for pk, name in names_in_sight(viewer)}
    by_name = {title_key(character.name): character for character in reversed(characters.values())}
    own = None if viewer.is_gm else viewer.pk
    alike = sorted(pages.filter(title_key__in=unmet), key=lambda page: (page.player != own, page.created_at))
    by_title = {page.title_key: Target(PAGE, page.pk, page.title) for page in reversed(alike)}
    renamed = {link.key: characters[link.character_id] for link in bound if link.character_id in characters}
    return {key: target for key, target in (by_name | by_title | renamed).items() if key in unmet} | targets


@dataclass(frozen=True)
class Mention:
    page_id: str
    title: str
    around: str
    is_secret: bool
    """Not everybody can read it."""


def mentions_of(viewer: Seat, page: Page, most: int = MENTIONS_SHOWN) -> tuple[list[Mention], bool]:
    """The newest, sorted by title, and whether there are more."""
    links = links_for(viewer).exclude(passage__page=page.pk)
    by_title = links.filter(campaign=page.campaign_id, key=page.title_key).exclude(page=page.pk)
    strays = _newest(by_title.exclude(Exists(pages_for(viewer).filter(pk=OuterRef("page")))), most)
    if strays and targets_for(viewer, [page.title_key])[page.title_key].id != page.pk:
        strays = []
    return _once_each([*_newest(links.filter(page=page.pk), most), *strays], most)


def mentions_of_character(viewer: Seat, character_id: str) -> list[Mention]:
    return _once_each(_newest(links_for(viewer).filter(character=character_id), MENTIONS_SHOWN), MENTIONS_SHOWN)[0]


def _newest(links: QuerySet[Link], most: int) -> list[tuple[str, str, str, bool, bool]]:
    columns = (
        "passage__page",
        "passage__page__title",
        "around",
        "passage__for_everyone",
        "passage__page__for_everyone",
    )
    return list(links.order_by("-id").values_list(*columns)[: most + 1])


def _once_each(rows: list[tuple[str, str, str, bool, bool]], most: int) -> tuple[list[Mention], bool]:
    mentions: dict[str, Mention] = {}
    for page_id, title, around, passage_is_open, page_is_open in rows[:most]:
        mentions.setdefault(page_id, Mention(page_id, title, around, not (passage_is_open and page_is_open)))
    return sorted(mentions.values(), key=lambda mention: sort_key(mention.title)), len(rows) > most
