"""The projection of a page: all that is drawn, sent, searched or exported is made from this, never from the row."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from django.http import Http404

from campaigns.models import Seat
from journal.access import known_to, page_to_edit
from journal.models import Page, Passage, Version
from journal.text.markdown import excerpt, plain_words
from journal.text.passages import Block, blocks_of, joined, within_sight

EVERYONE, SOME, GM = "everyone", "some", "gm"
AUDIENCES = (GM, SOME, EVERYONE)
VERSIONS_SHOWN = 200


@dataclass(frozen=True)
class SeenPage:
    page: Page
    """Its `text` and its `subject` are not for the viewer."""
    blocks: list[Block]
    passages: dict[str, Passage]
    """The secret ones that the viewer may read, by key."""

    @property
    def text(self) -> str:
        return joined(self.blocks)

    @property
    def words(self) -> str:
        return plain_words("\n".join(block.body for block in self.blocks))

    @property
    def opening(self) -> str:
        start = "\n".join(block.body for block in self.blocks if not block.is_secret)[:1000]
        return excerpt(plain_words(start), 0, 0, 200)


def read(viewer: Seat, page: Page) -> SeenPage:
    return read_all(viewer, [page])[0]


def read_all(viewer: Seat, pages: Iterable[Page]) -> list[SeenPage]:
    """The pages must be ones that `access` gave this viewer."""
    blocks = {page: blocks_of(page.text, page.is_plain) for page in pages}
    with_secrets = [page for page, its in blocks.items() if any(block.is_secret for block in its)]
    known: dict[str, dict[str, Passage]] = defaultdict(dict)
    for passage in Passage.objects.filter(known_to(viewer), page__in=with_secrets).exclude(key="").defer("words"):
        known[passage.page_id][passage.key] = passage
    return [
        SeenPage(page, list(its) if viewer.is_gm else within_sight(its, known[page.pk]), known[page.pk])
        for page, its in blocks.items()
    ]


def audience_of(page: Page, seats: Iterable[str]) -> str:
    """A player's own page is "for the GM" while no other player may read it."""
    if page.for_everyone:
        return EVERYONE
    return SOME if set(seats) - {page.player_id} else GM


@dataclass(frozen=True)
class SeenVersion:
    version: Version
    """Its `text` is not for the viewer."""
    blocks: list[Block]

    @property
    def text(self) -> str:
        return joined(self.blocks)


def versions_for(viewer: Seat, page_id: str) -> list[SeenVersion]:
    """Newest first, for whoever may edit the page.

    A player's go back only to the last change by a GM that they can see, since it may have taken something back. A
    change that they cannot see is no version to them.
    """
    page = page_to_edit(viewer, page_id)
    stored = page.versions.all()[:VERSIONS_SHOWN]
    if viewer.is_gm:
        return [SeenVersion(version, list(blocks_of(version.text, version.is_plain))) for version in stored]
    known = read(viewer, page).passages
    seen: list[SeenVersion] = []
    for version in stored:
        if not {EVERYONE, viewer.pk} & set(version.seen_by):
            break
        older = SeenVersion(version, within_sight(blocks_of(version.text, version.is_plain), known))
        if seen and (seen[-1].version.title, seen[-1].text) == (version.title, older.text):
            seen[-1] = older
        elif seen and seen[-1].version.by_gm:
            break
        else:
            seen.append(older)
    return seen


def version_for(viewer: Seat, page_id: str, version_id: str) -> SeenVersion:
    for seen in versions_for(viewer, page_id):
        if seen.version.pk == version_id:
            return seen
    raise Http404
