"""What is done in the same way to an entry of any kind, in a campaign or on the shelf."""

from collections.abc import Collection
from dataclasses import is_dataclass, replace
from typing import Any

from django.http import Http404

from accounts.models import User
from campaigns.models import Audience, Seat
from libraries.access import found_in, library_for, shelved_for
from libraries.actions.changing import LibraryChange
from libraries.actions.shelf import contents_of, shelve
from libraries.actions.storing import Rows
from libraries.contents import Contents, contents_for, entries_for
from libraries.kinds import BY_SECTION
from libraries.kinds.cleaning import dated
from libraries.kinds.kind import Entry
from rules.refusal import Refusal
from rules.three_d6.library import Skill
from rules.three_d6.moves import Move
from web.transactions import again_if_overtaken


@again_if_overtaken
def save_entry(actor: Seat, section: str, entry_id: str | None, **changes: Any) -> Entry:
    """For a kind whose changes need no word in the log: insanities and tables."""
    change, kind = LibraryChange(actor, adds=not entry_id), BY_SECTION[section]
    assert kind.amend
    entries = entries_for(change.gm, kind)
    entry = kind.amend(found_in(entries, entry_id) if entry_id else None, changes, library_for(change.gm), entries)
    rows = Rows(change.library.pk).add(kind, [entry])
    with change.writing() as write:
        rows.store()
        write.touch(audience=Audience.GM if kind.gm_only else Audience.EVERYONE)
    return entry


@again_if_overtaken
def save_shelved_entry(user: User, library_id: str, section: str, entry_id: str | None, changes: Any) -> Entry:
    shelved, kind = shelved_for(user, library_id), BY_SECTION[section]
    assert kind.amend
    contents = contents_of(shelved, to_show=True)
    entries = contents.of(kind)
    entry = kind.amend(found_in(entries, entry_id) if entry_id else None, changes, contents.offers, entries)
    is_the_common_tongue = isinstance(entry, Skill) and entry.is_language and entry.starting
    others = [replace(other, starting=False) for other in entries.values()] if is_the_common_tongue else []
    shelve(user, contents.holding(kind, [*others, entry]), over=shelved, unless_changed=True)
    return entry


@again_if_overtaken
def set_retired(actor: Seat, entry_ids: Collection[str], retired: bool) -> list[str]:
    """Retire them all or bring them all back. Gives the section of each."""
    change = LibraryChange(actor, adds=False)
    after, sections = _with_retired(contents_for(change.gm), set(entry_ids), retired)
    rows = Rows(change.library.pk).add_contents(after, set(entry_ids))
    is_seen = any(not BY_SECTION[section].gm_only for section in sections)
    with change.writing() as write:
        rows.store()
        write.touch(audience=Audience.EVERYONE if is_seen else Audience.GM)
    return sections


@again_if_overtaken
def set_shelved_retired(user: User, library_id: str, entry_ids: Collection[str], retired: bool) -> None:
    shelved = shelved_for(user, library_id)
    after, _ = _with_retired(contents_of(shelved, to_show=True), set(entry_ids), retired)
    shelve(user, after, over=shelved, unless_changed=True)


def _with_retired(contents: Contents, entry_ids: set[str], retired: bool) -> tuple[Contents, list[str]]:
    if not entry_ids:
        raise Refusal("Tick at least one entry.", "entries")
    found = [(kind.section, entry) for kind, entry in contents.entries() if entry.id in entry_ids]
    if len(found) < len(entry_ids):
        raise Http404
    for section in {section for section, _ in found}:
        alike = [_retired(entry, retired) for its_section, entry in found if its_section == section]
        contents = contents.holding(BY_SECTION[section], alike)
    return contents, [section for section, _ in found]


def _retired(entry: Any, retired: bool) -> Entry:
    if isinstance(entry, Skill | Move):
        return dated(replace(entry, retired=retired), entry)  # type: ignore[type-var]
    if is_dataclass(entry) and not isinstance(entry, type):
        return replace(entry, retired=retired)
    entry.retired = retired
    return entry
