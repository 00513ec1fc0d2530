"""A whole folder, as the pages and pictures that it would become in a campaign. Nothing is stored here."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from pathlib import PurePosixPath
from typing import IO, Any
from urllib.parse import unquote

from django.db.models import Q

from campaigns.access import require_gm
from campaigns.models import Seat
from journal.access import pages_for
from journal.actions.texts import checked_text
from journal.text.markdown import LINK, PICTURE, bar_in
from play.models.handouts import as_linked, title_key
from rules.refusal import Refusal
from rules.words import fold
from transfer.journal import limits
from transfer.journal.exports import CATALOGUE
from transfer.journal.folders import FIELD, File, files_among
from transfer.journal.notes import Note, read_note
from web.ids import id_from
from web.pictures import LARGEST_FILE
from web.text import LONGEST_NAME, LONGEST_PAGE

NEW, SAME, REPLACES, BESIDE = "new", "same", "replaces", "beside"
_NOTES = (".md", ".markdown", ".txt")
_PICTURES = (".jpg", ".jpeg", ".png", ".webp", ".gif", ".avif", ".heic", ".heif")
_EMBEDDED = re.compile(f"!?{LINK.pattern}")
_MARKDOWN_LINK = re.compile(r"(!?)\[([^\[\]\n]{0,300})\]\(<?((?:[^()<>\n]|\([^()\n]{0,20}\)){1,500}?)>?\)")


@dataclass
class ImportedPage:
    note: Note
    fate: str = NEW
    page_id: str | None = None
    """The page that has its title."""


@dataclass
class Folder:
    pages: list[ImportedPage] = field(default_factory=list)
    pictures: dict[str, File] = field(default_factory=dict)
    """By the code that each will have."""
    catalogue: dict[str, Any] = field(default_factory=dict)
    left_out: list[str] = field(default_factory=list)


def read_folder(gm: Seat, uploads: Sequence[IO[bytes]], replace: bool = False) -> Folder:
    """A note with the title of a page, and other words, comes in beside it unless it is to `replace` it."""
    require_gm(gm)
    folder, files = Folder(), files_among(uploads)
    if sum(file.size for file in files if file.path.suffix.lower() in _NOTES) > limits.MOST_TEXT:
        raise Refusal(f"That holds more than {limits.MOST_TEXT // 1_000_000} MB of notes. Split it.", FIELD)
    for file in files:
        _sort(file, folder)
    if len(folder.pictures) > limits.MOST_PICTURES:
        raise Refusal(f"That holds more than {limits.MOST_PICTURES:,} pictures. Split it.", FIELD)
    if not (folder.pages or folder.pictures):
        raise Refusal(" ".join(["That holds no Markdown file or picture to bring in.", *folder.left_out[:3]]), FIELD)
    _settle_titles(gm, folder, replace)
    return folder


def _sort(file: File, folder: Folder) -> None:
    ending, as_exported = file.path.suffix.lower(), "/".join(file.path.parts[-2:])
    if ending in _NOTES and file.size > limits.LARGEST_NOTE:
        folder.left_out.append(f"{file.path}: a page holds {LONGEST_PAGE:,} characters. Split it.")
    elif ending in _NOTES:
        raw = file.read()
        try:
            note = read_note(file.path, raw)
            checked_text(note.text)
            folder.pages.append(ImportedPage(note))
        except Refusal as refusal:
            folder.left_out.append(f"{file.path}: {refusal.message}")
    elif ending in _PICTURES and file.size > LARGEST_FILE:
        folder.left_out.append(f"{file.path}: a picture can be {LARGEST_FILE // 1_000_000} MB.")
    elif ending in _PICTURES:
        ours = PICTURE.fullmatch(as_exported)
        folder.pictures[ours[1] if ours else id_from(file.path.name, str(file.size), str(file.checksum))] = file
    elif as_exported == CATALOGUE and file.size <= limits.MOST_TEXT:
        try:
            folder.catalogue = dict(json.loads(file.read()))
        except (ValueError, TypeError, RecursionError):
            folder.left_out.append(f"{file.path}: it is damaged, so the pictures come without their pins.")
    else:
        folder.left_out.append(f"{file.path}: it is neither Markdown nor a picture.")


def _settle_titles(gm: Seat, folder: Folder, replace: bool) -> None:
    """A player's page is never replaced, since they would read what took its place."""
    pages, links = pages_for(gm).order_by("created_at"), _Links(folder)
    taken, matched = set(pages.values_list("title_key", flat=True)), set[str]()
    clashing = [imported for imported in folder.pages if title_key(imported.note.title) in taken]
    for imported in clashing:
        note, key = imported.note, title_key(imported.note.title)
        alike = pages.filter(Q(title_key=key) | Q(title_key__startswith=f"{key} ("))
        same = alike.filter(text__in=[note.text, links.rewritten(note)]).values_list("pk", "title")
        if found := next((page for page in same if page[0] not in matched), None):
            imported.fate, (imported.page_id, note.title) = SAME, found
            matched.add(found[0])
    for imported in (imported for imported in folder.pages if imported.fate != SAME):
        note, key = imported.note, title_key(imported.note.title)
        own = pages.filter(title_key=key, player=None).values_list("pk", flat=True) if replace and key in taken else ()
        if replaced := next((page_id for page_id in own if page_id not in matched), None):
            imported.fate, imported.page_id = REPLACES, replaced
            matched.add(replaced)
        elif key in taken:
            numbered = (f"{note.title[: LONGEST_NAME - 8].strip()} ({number})" for number in count(2))
            imported.fate, note.title = BESIDE, next(title for title in numbered if title_key(title) not in taken)
        taken.add(title_key(note.title))
    for imported in folder.pages:
        imported.note.text = links.rewritten(imported.note)


class _Links:
    """Obsidian's links name files, and ours name titles."""

    def __init__(self, folder: Folder) -> None:
        notes = [imported.note for imported in reversed(folder.pages)]
        self._notes = {name: note for note in notes for name in _names_for(note.path.with_suffix(""))}
        self._pictures = {name: code for code, file in folder.pictures.items() for name in _names_for(file.path)}

    def rewritten(self, note: Note) -> str:
        if note.is_plain:
            return note.text
        text = _EMBEDDED.sub(partial(self._from_obsidian, is_ours=note.is_ours), note.text)
        return text if note.is_ours else _MARKDOWN_LINK.sub(self._from_markdown, text)

    def _from_obsidian(self, found: re.Match[str], is_ours: bool) -> str:
        name, words = found[1].strip(), found[2] or ""
        if code := _among(self._pictures, name):
            return f"![{'' if re.fullmatch(r'[0-9x ]*', words) else words}](pictures/{code}.webp)"
        note = _among(self._notes, name.removesuffix(".md")) or _among(self._notes, name.partition("#")[0])
        if note is None or (is_ours and title_key(name) != title_key(note.path.stem)):
            return found[0]
        title = as_linked(note.title)
        if words and title_key(words) == title_key(title) and fold(words) != fold(name):
            return f"[[{words}]]"
        if title_key(name) == title_key(title):
            return found[0].removeprefix("!")
        return f"[[{title}{bar_in(found)}{words}]]" if words else f"[[{title}]]"

    def _from_markdown(self, found: re.Match[str]) -> str:
        words, address = found[2], unquote(re.sub(r' ".*"$', "", found[3]))
        if ":" in address:
            return found[0]
        if code := _among(self._pictures, address):
            return f"![{words}](pictures/{code}.webp)"
        note = _among(self._notes, address.partition("#")[0].removesuffix(".md"))
        return f"[[{as_linked(note.title)}|{words or as_linked(note.title)}]]" if note else found[0]


def _names_for(path: PurePosixPath) -> list[str]:
    """With its folder, which tells apart two of one name, and without."""
    return [title_key("/".join(path.parts[-2:])), title_key(path.name)]


def _among(known: dict[str, Any], name: str) -> Any:
    return next((known[key] for key in _names_for(PurePosixPath(name)) if key in known), None)
