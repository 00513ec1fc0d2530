"""Writing the folder, as a zip. Each person gets what they may see."""

import json
import re
from collections.abc import Iterator
from itertools import count
from tempfile import TemporaryFile
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

import yaml
from pathvalidate import sanitize_filename

from campaigns.models import Seat
from journal import access
from journal.pins import pins_for
from journal.reading import EVERYONE, GM, SeenPage, read_all
from journal.text.markdown import LINK, bar_in
from play.models.handouts import as_linked, title_key
from rules.words import fold

MARK, VERSION = "thrice_page", 1
CATALOGUE = "pictures/pictures.json"
"""The names of the pictures, and their pins."""
AT_A_TIME = 50
LONGEST_STEM = 240
"""In bytes."""


def journal_zip(viewer: Seat) -> IO[bytes]:
    """A temporary file, which goes when it is closed."""
    file = TemporaryFile()  # noqa: SIM115
    with ZipFile(file, "w") as archive:
        names = _Names(viewer)
        for seen in _pages(viewer, list(names.stems)):
            archive.writestr(_entry(f"{names.stems[seen.page.pk]}.md"), _note(viewer, seen, names), ZIP_DEFLATED)
        pictures = list(access.pictures_for(viewer))
        pins, catalogue = pins_for(viewer, pictures), {}
        for picture in pictures:
            archive.writestr(_entry(picture.path), access.webp_of(picture, "large"), ZIP_STORED)
            catalogue[picture.code] = {
                "name": picture.name if access.is_keeper(viewer, picture) else "",
                "pins": [
                    {"x": pin.x, "y": pin.y, "label": pin.own_label, "secret": pin.secret}
                    | {"page": names.stems.get(pin.page or "", "")}
                    for pin in pins[picture.pk]
                ],
            }
        if catalogue:
            archive.writestr(_entry(CATALOGUE), json.dumps(catalogue, ensure_ascii=False, indent=1), ZIP_DEFLATED)
    file.seek(0)
    return file


def _entry(path: str) -> ZipInfo:
    """With no time, which would tell of an edit to a secret."""
    entry = ZipInfo(path)
    entry.external_attr = 0o644 << 16
    return entry


def _pages(viewer: Seat, ids: list[str]) -> Iterator[SeenPage]:
    for start in range(0, len(ids), AT_A_TIME):
        batch = access.pages_for(viewer).filter(pk__in=ids[start : start + AT_A_TIME]).select_related("subject")
        yield from read_all(viewer, batch.order_by("created_at", "id"))


class _Names:
    """What each page's file is called, and so what a link to it must say."""

    def __init__(self, viewer: Seat) -> None:
        self.titles = dict(access.pages_for(viewer).order_by("created_at", "id").values_list("pk", "title"))
        self.stems: dict[str, str] = {}
        taken: set[str] = set()
        for page_id, title in self.titles.items():
            legal = sanitize_filename(re.sub(r"[#^\[\]|]", "", title), max_len=LONGEST_STEM).lstrip(". ") or "Page"
            candidates = (legal if number == 1 else f"{legal} ({number})" for number in count(1))
            self.stems[page_id] = next(stem for stem in candidates if title_key(stem) not in taken)
            taken.add(title_key(self.stems[page_id]))
        self._by_title = {title_key(title): page_id for page_id, title in reversed(self.titles.items())}
        bound = access.links_for(viewer).filter(campaign=viewer.campaign_id, page__isnull=False)
        meant = bound.values_list("passage__page", "key", "page")
        self._meant = {(source, key): target for source, key, target in meant if target in self.titles}

    def link(self, source: str, typed: re.Match[str]) -> str:
        key = title_key(typed[1])
        target = self._meant.get((source, key)) or self._by_title.get(key)
        if target is None or fold(self.stems[target]) == fold(typed[1]):
            return typed[0]
        stem, title = self.stems[target], self.titles[target]
        words = typed[2] or (typed[1] if key == title_key(title) else as_linked(title))
        return f"[[{stem}]]" if words == stem else f"[[{stem}{bar_in(typed)}{words}]]"


def _note(viewer: Seat, seen: SeenPage, names: _Names) -> str:
    page = seen.page
    about: dict[str, Any] = {
        MARK: VERSION,
        "title": page.title,
        "kind": page.kind,
        "audience": EVERYONE if page.for_everyone else GM,
        "lead": page.lead,
        "subject": page.subject.name if page.subject and viewer.is_gm else "",
        "session": page.session,
        "part": page.part,
        "players_write": page.players_write,
        "plain": page.is_plain,
    }
    head = yaml.safe_dump({key: value for key, value in about.items() if value}, allow_unicode=True, sort_keys=False)
    text = seen.text
    if not page.is_plain:  # Obsidian would hide what follows two per cent signs.
        text = re.sub(r"%(?=%)", r"%\\", LINK.sub(lambda typed: names.link(page.pk, typed), text))
    return f"---\n{head}---\n{text}\n"
