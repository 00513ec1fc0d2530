"""Importing a library file: first what it would do, and then all of it or nothing."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import timedelta
from hashlib import sha256

from django.shortcuts import get_object_or_404
from django.utils import timezone

from accounts.models import User
from campaigns.access import require_gm, seats_of
from campaigns.models import Audience, Seat
from characters.access import characters_for
from characters.sections.base import sections_of
from characters.sheets import load_sheets
from libraries.access import shelved_for
from libraries.actions.changing import LibraryChange
from libraries.actions.shelf import contents_of, shelve
from libraries.actions.storing import Rows
from libraries.contents import Contents, contents_for
from libraries.differences import Difference, differences
from libraries.kinds import KINDS
from libraries.merging import merged
from libraries.models import Shelved
from rules.refusal import Conflict
from rules.systems import Section
from rules.words import first_few, listed, name_key
from transfer.files import LibraryFile
from transfer.models import Upload
from web.text import LONGEST_NAME
from web.transactions import again_if_overtaken, write_transaction

KEPT_FOR = timedelta(days=1)
MOST_KEPT = 10
Target = Seat | Shelved | None
"""A campaign's library through a GM's seat, a library on the shelf, or a new one."""


@dataclass(frozen=True)
class Affected:
    name: str
    lines: list[str]


@dataclass(frozen=True)
class Preview:
    contents: Contents
    added: list[Difference]
    changed: list[Difference]
    sheets: list[Affected]
    notes: tuple[str, ...]

    @property
    def digest(self) -> str:
        """Of what it does to the library."""
        shown = [(difference.kind, difference.name, difference.fields) for difference in (*self.added, *self.changed)]
        return sha256(json.dumps(shown, sort_keys=True).encode()).hexdigest()


def preview(target: Target, file: LibraryFile) -> Preview:
    if isinstance(target, Seat):
        require_gm(target)
    before = contents_for(target) if isinstance(target, Seat) else contents_of(target) if target else Contents()
    after = merged(before, file.written, partial=file.partial)
    found = differences(before, after)
    sheets = (
        list(_sheets(target, before, after, {difference.id for difference in found}))
        if isinstance(target, Seat)
        else []
    )
    notes = file.notes
    if (
        isinstance(target, Seat)
        and file.partial
        and "skills" in file.written
        and Section.SKILLS not in target.campaign.systems
    ):
        notes += ("This campaign’s game does not use skills, so no player will see these. They do not become Edges.",)
    if retired := _named_but_retired(file, after):
        notes += (f"Retired here, and staying so until you bring them back: {listed(first_few(retired))}.",)
    added = [difference for difference in found if not difference.fields]
    changed = [difference for difference in found if difference.fields]
    return Preview(after, added, changed, sheets, notes)


def _named_but_retired(file: LibraryFile, after: Contents) -> list[str]:
    """A list of names does not say whether they are retired, so it leaves that as it is."""
    listed_names = {
        (kind.section, name_key(given if isinstance(given, str) else given["name"]))
        for kind in KINDS
        for given in file.written.get(kind.section, ())
        if file.partial
    }
    retired = [(kind, entry) for kind, entry in after.entries() if entry.retired]
    return [entry.name for kind, entry in retired if (kind.section, name_key(entry.name)) in listed_names]


def _sheets(gm: Seat, before: Contents, after: Contents, touched: set[str]) -> Iterator[Affected]:
    for was in load_sheets(characters_for(gm), before.offers):
        sheet = replace(was, library=after.offers)
        lines = [
            line
            for section in sections_of(gm.campaign)
            for line in section.effects_of_import(was, sheet, after, touched)
        ]
        if lines := lines + [fault for fault in sheet.faults if fault not in was.faults]:
            yield Affected(was.character.name, lines)


@again_if_overtaken
def apply(user: User, target: Target, file: LibraryFile, name: str = "", digest: str = "") -> tuple[Preview, Target]:
    """With the digest of a preview, it is refused if it would now do something else."""

    def checked(fresh: Target) -> Preview:
        planned = preview(fresh, file)
        if digest not in ("", planned.digest):
            raise Conflict("The library has changed since that preview. Look at what it would do now.")
        return planned

    if not isinstance(target, Seat):
        over = shelved_for(user, target.pk) if target else None
        planned = checked(over)
        return planned, shelve(user, planned.contents, name or name_for(file), over, unless_changed=True)
    change = LibraryChange(target, adds=True)
    planned = checked(change.gm)
    found = (*planned.added, *planned.changed)
    rows = Rows(change.library.pk).add_contents(planned.contents, {difference.id for difference in found})
    # Players hear nothing of an import that brings only lore.
    seen = any(not difference.gm_only for difference in found)
    with change.writing() as write:
        rows.store()
        if seen:
            write.announce("The GM brings new things into the library. Sheets follow.")
        write.touch(audience=Audience.EVERYONE if seen else Audience.GM)
    return planned, target


def name_for(file: LibraryFile, filename: str = "") -> str:
    given = file.written.get("name") or filename.rpartition(".")[0]
    return "".join(filter(str.isprintable, str(given))).strip()[:LONGEST_NAME] or "A library"


def from_shelf(user: User, library_id: str) -> tuple[LibraryFile, str]:
    shelved = shelved_for(user, library_id)
    return LibraryFile(shelved.file), shelved.name


def keep(user: User, target: Target, file: LibraryFile, name: str) -> Upload:
    """Refuses a file with faults, while their lines are still known."""
    preview(target, file)
    with write_transaction():
        recent = user.uploads.filter(created_at__gt=timezone.now() - KEPT_FOR).order_by("-created_at")[:MOST_KEPT]
        user.uploads.exclude(pk__in=list(recent.values_list("pk", flat=True))).delete()
        return user.uploads.create(
            campaign=target.campaign if isinstance(target, Seat) else None,
            shelved=target if isinstance(target, Shelved) else None,
            name=name,
            written={key: value for key, value in file.written.items() if key != "name"},
            partial=file.partial,
            notes=file.notes,
        )


def kept(user: User, upload_id: str) -> tuple[Upload, Target, LibraryFile]:
    upload = get_object_or_404(user.uploads.all(), pk=upload_id)
    target = get_object_or_404(seats_of(user), campaign=upload.campaign_id) if upload.campaign_id else upload.shelved
    return upload, target, LibraryFile(upload.written, upload.partial, tuple(upload.notes))
