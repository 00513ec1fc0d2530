"""Laying a library file over a library. Entries are matched by name, and none is taken away. Nothing here writes."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import chain
from typing import Any

from libraries import shapes
from libraries.contents import Contents
from libraries.faults import fault, line_of
from libraries.kinds import BY_SECTION, KINDS, OFFERED_KINDS, SEPARATE_KINDS
from libraries.kinds.drafts import Draft, FaultList, Item
from libraries.kinds.kind import EntryKind, OfferedKind
from rules.refusal import Refusal
from rules.three_d6.library import Library, Unsound
from rules.words import name_key, one
from web import text
from web.ids import id_from, new_id

Known = dict[tuple[str, str], tuple[EntryKind, Any]]
"""A library's entries, by the keys of their names."""


def merged(base: Contents, file: Mapping[str, Any], *, partial: bool = False, seed: str = "") -> Contents:
    """An entry in the file replaces the one of its name, but for a description that the file lacks.

    With `partial`, as for a list of skills, it changes only what it gives. With a `seed`, new entries get the same ids
    every time, so they are for showing and not for storing.
    """
    try:
        shapes.check_file(file)
    except Refusal as refusal:
        raise fault(line_of(file, refusal.field), refusal.message) from None
    items, before = _items(base, file, partial, seed), base.as_held()
    after = {held_in: dict(entries) for held_in, entries in before.items()}
    # First by name alone, so that entries can refer to each other in any order.
    for kind in OFFERED_KINDS:
        after[kind.held_in] |= {item.id: kind.blank(item) for item in items[kind.section]}
    draft = Draft(file, items, _offers(after), before, after, FaultList())
    _read(OFFERED_KINDS, draft)
    offers = _offers(after)
    _read(SEPARATE_KINDS, replace(draft, library=offers))
    draft.faults.stop_at_any()
    if sum(map(len, after.values())) > shapes.MOST_ENTRIES:
        raise fault(None, f"That would make more than {shapes.MOST_ENTRIES:,} entries, which is a library’s most.")
    _check_soundness(offers, chain.from_iterable(items.values()))
    return Contents(offers, {kind.section: after[kind.section] for kind in SEPARATE_KINDS})


def _items(base: Contents, file: Mapping[str, Any], partial: bool, seed: str) -> dict[str, list[Item]]:
    """The file's entries by section, each matched with the one of its name in the library."""
    known = {_key(kind, entry.name): (kind, entry) for kind, entry in base.entries()}
    known |= _respelt(known, file)
    items: dict[str, list[Item]] = {kind.section: [] for kind in KINDS}
    seen: dict[tuple[str, str], Item] = {}
    faults = FaultList()
    for kind in KINDS:
        for given in file.get(kind.section, ()):
            written = {"name": given} if isinstance(given, str) else given
            line = line_of(given) or line_of(file, kind.section)
            with faults.noting(given, line):
                name = _checked_name(kind, written)
                key = _key(kind, name)
                if first := seen.get(key):
                    where = f" on line {first.line}" if first.line else ""
                    noun = BY_SECTION[first.section].noun
                    raise Refusal(f"“{name}” is here twice: it is also {one(noun)}{where}. Keep one.")
                old_kind, old = known.get(key, (kind, None))
                if old_kind is not kind:
                    raise Refusal(f"The library has {name} as {one(old_kind.noun)}. Give this one another name.")
                entry_id = old.id if old else _new_id(seed, key)
                seen[key] = Item(kind.section, entry_id, name, written, line, old, partial)
                items[kind.section].append(seen[key])
    faults.stop_at_any()
    return items


def _respelt(known: Known, file: Mapping[str, Any]) -> Known:
    """The entries that the file names with another style of apostrophe, quote or dash, under the file's keys."""
    written = [
        _key(kind, name)
        for kind in KINDS
        for given in file.get(kind.section, ())
        if isinstance(name := given.get("name") if isinstance(given, Mapping) else given, str)
    ]
    unnamed = {(section, name_key(name)): known[section, name] for section, name in known.keys() - set(written)}
    return {
        key: unnamed.pop(loosely)
        for key in written
        if key not in known and (loosely := (key[0], name_key(key[1]))) in unnamed
    }


def _checked_name(kind: EntryKind, written: object) -> str:
    if not isinstance(written, Mapping):
        raise Refusal(f"Each of the {kind.section} is a name, or a mapping that has one.")
    shapes.check_entry(kind, written)
    return text.line(written.get("name", ""), "name", text.LONGEST_NAME, missing=f"This {kind.noun} has no name.")


def _key(kind: EntryKind, name: str) -> tuple[str, str]:
    return kind.shares_names_with or kind.section, kind.name_key(name)


def _new_id(seed: str, key: tuple[str, str]) -> str:
    return id_from(seed, *key) if seed else new_id()


def _offers(held: Mapping[str, Mapping[str, Any]]) -> Library:
    fields: dict[str, Any] = {kind.held_in: dict(held[kind.held_in]) for kind in OFFERED_KINDS}
    return Library(**fields)


def _read(kinds: Sequence[EntryKind], draft: Draft) -> None:
    for kind in kinds:
        entries = draft.after[kind.held_in if isinstance(kind, OfferedKind) else kind.section]
        for item in draft.items[kind.section]:
            with draft.faults.noting(item.written, item.line, item.name):
                entries[item.id] = kind.read(item, draft.library)
    for kind in kinds:
        kind.settle(draft)


def _check_soundness(offers: Library, items: Iterable[Item]) -> None:
    try:
        offers.check()
    except Unsound as unsound:
        about = set(unsound.about)
        first = next((item for item in items if item.id in about), None)
        line = line_of(first.written, unsound.field) or first.line if first else None
        raise fault(line, unsound.message) from None
