"""Storing a folder, a few pages to a write. If it is cut short, importing it again brings in the rest."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from campaigns.allowances import require_space_in
from campaigns.models import Seat
from campaigns.writing import Writing, writing
from journal.access import page_for, session_page
from journal.actions.changing import changing
from journal.actions.pages import new_page
from journal.actions.pictures import MOST_PINS, save_pin, store_picture
from journal.actions.texts import count_links
from journal.models import Page
from journal.reading import EVERYONE, GM
from libraries.access import subjects_for
from rules.refusal import Refusal
from rules.three_d6.knowledge import Subject, subject_called
from transfer.journal.notes import Note
from transfer.journal.reading import REPLACES, SAME, Folder, ImportedPage
from web.pictures import copies_of

AS_WRITTEN = "as_written"
AUDIENCES = {GM: "Only GMs, for now", AS_WRITTEN: "Everyone, if it was so when it was exported", EVERYONE: "Everyone"}
AT_A_TIME = 5


def import_folder(gm: Seat, folder: Folder, audience: str = GM) -> None:
    """A page that is replaced keeps its readers. Pictures that cannot be read are added to `folder.left_out`."""
    _store_pictures(gm, folder)
    store_notes(gm, [arriving for arriving in folder.pages if arriving.fate != SAME], audience)
    by_file = {arriving.note.path.stem: arriving.page_id for arriving in folder.pages}
    unpinned = set(gm.campaign.pictures.filter(pins=None).values_list("code", flat=True))
    for code in unpinned & folder.pictures.keys():
        for pin in _pins_in(folder.catalogue.get(code)):
            with suppress(Refusal, KeyError, TypeError, ValueError):
                place = {"x": float(pin["x"]), "y": float(pin["y"]), "page": by_file.get(pin["page"])}
                save_pin(gm, code, None, **place, label=str(pin["label"]), secret=pin["secret"] is not False)


def _pins_in(about: Any) -> list[Any]:
    pins = about.get("pins") if isinstance(about, dict) else None
    return pins[:MOST_PINS] if isinstance(pins, list) else []


def _store_pictures(gm: Seat, folder: Folder) -> None:
    there = set(gm.campaign.pictures.values_list("code", flat=True))
    for code, file in folder.pictures.items():
        if code in there:
            continue
        require_space_in(gm)
        try:
            copies = copies_of(file.read(), "file")
        except Refusal as refusal:
            folder.left_out.append(f"{file.path}: {refusal.message}")
            continue
        about = folder.catalogue.get(code)
        name = str(about.get("name", "")) if isinstance(about, dict) else file.path.stem
        with writing(gm, gm=True) as write:
            if not write.campaign.pictures.filter(code=code).exists():
                store_picture(write, copies, name, code)


def store_notes(gm: Seat, pages: list[ImportedPage], audience: str) -> None:
    """It gives each its `page_id`."""
    subjects = list(subjects_for(gm).values())
    for start in range(0, len(pages), AT_A_TIME):
        if start % (20 * AT_A_TIME) == 0:
            require_space_in(gm)
        batch = pages[start : start + AT_A_TIME]
        for arriving in batch:
            count_links(arriving.note.text)  # Its Markdown is then read before the lock is taken.
        with writing(gm, gm=True) as write:
            for arriving in batch:
                page = page_for(write.seat, arriving.page_id or "") if arriving.fate == REPLACES else new_page(write)
                _store(write, page, arriving.note, audience, subjects)
                arriving.page_id = page.pk


def _store(write: Writing, page: Page, note: Note, audience: str, subjects: Iterable[Subject]) -> None:
    with changing(write, page, news=None):
        if page._state.adding:
            page.for_everyone = audience == EVERYONE or (audience == AS_WRITTEN and note.for_everyone)
            page.title, page.kind, page.players_write = note.title, note.kind, note.players_write
            if note.session and not session_page(write.seat, note.session, note.part):
                page.session, page.part = note.session, note.part
        page.text, page.is_plain, page.lead = note.text, note.is_plain, note.lead or page.lead
        if note.subject and (subject := subject_called(note.subject, subjects)):
            page.subject_id = subject.id
        page.save()
