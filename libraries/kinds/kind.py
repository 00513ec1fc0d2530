"""What the rest of the library's code asks of a kind of entry."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from campaigns.models import Seat
from libraries.kinds.drafts import Draft, Item
from libraries.kinds.schemas import Schema
from libraries.models import Listed
from rules.three_d6.library import Library
from rules.three_d6.reading import Written
from rules.words import fold

Entry = Any
"""A value of `rules`, or a model's row. Each has an `id`, a `name` and `retired`."""
Link = tuple[str, str]
"""The id of an entry that another rests on, and how."""


@dataclass(frozen=True, kw_only=True)
class EntryKind:
    section: str
    """Its key in a library file, and its name in the API."""
    noun: str
    """What one entry is called."""
    editor: str
    """The name of the URL that edits one."""
    gm_only: bool = False
    """Players neither read these entries nor hear of changes to them."""
    starter: str = ""
    """A file in `libraries/`, whose entries a campaign starts with if its library has none of this kind."""

    # Its shape in a file.
    keys: Mapping[str, Schema]
    definitions: Mapping[str, Schema] = field(default_factory=dict)
    """The schemas that `keys` refer to."""
    file_keys: Mapping[str, Schema] = field(default_factory=dict)
    """Any that it has at the top of a file, beside its section."""
    checks_own_types: bool = False
    """`read` refuses a value of the wrong type, in words of its own."""
    check: Callable[[Mapping[str, Any]], None] = lambda written: None
    """Refuses what `read` could not take, once each key's value is known to have the right type."""

    amend: Callable[[Entry | None, Written, Library, Mapping[str, Entry]], Entry] | None = None
    """What an editor's changes make of an entry, or of none, given the library and the entries of its kind."""

    # Merging it from a file.
    name_key: Callable[[str], str] = fold
    """Two names with the same key are the same name."""
    shares_names_with: str = ""
    """A section whose names it cannot also use."""
    read: Callable[[Item, Library], Entry]
    settle: Callable[[Draft], None] = lambda draft: None
    """What can only be done once all the entries have been read."""

    # Writing it to a file.
    write: Callable[[Entry, Library], Written]
    """Without what would be so anyway."""
    write_file_keys: Callable[[Library], Written] = lambda library: {}
    write_for_a_copy: Callable[[Entry, Library], Written] | None = None
    """If a file says some of it elsewhere."""
    bare_names: bool = False
    """An entry that has only a name is written as just that."""

    # Showing how it has changed.
    written_elsewhere: Callable[[Entry, Library], Written] = lambda entry, library: {}
    """What a file says of an entry outside it."""
    requires_in_words: Callable[[Entry, Library], list[str]] = lambda entry, library: []
    """Shown in place of the tree under its key `requires`."""

    # Storing it.
    model: type[Listed]
    columns: Callable[[Entry], dict[str, Any]]
    """The model's many-to-many fields are not among them: each is filled from the entry's ids of the same name."""
    keeps_order: bool = False
    """Its model has a `place`."""

    # Listing it in the catalogue.
    searched: Callable[[Entry], Iterable[str]] = lambda entry: [entry.description]
    """The texts that find it, besides its name."""
    about: Callable[[Entry, Library], list[str]] = lambda entry, library: [entry.description]
    needs: Callable[[Entry, Library], list[str]] = lambda entry, library: []
    rests_on: Callable[[Entry], Iterable[Link]] = lambda entry: ()


@dataclass(frozen=True, kw_only=True)
class OfferedKind(EntryKind):
    """Characters are built from it, so the rules' `Library` holds it, and other entries can refer to it."""

    held_in: str
    """The field of `Library`."""
    entries: Callable[[Library], Mapping[str, Entry]]
    blank: Callable[[Item], Entry]
    """What stands for an entry in the `Library` that `read` is given, so that a file can list them in any order."""


@dataclass(frozen=True, kw_only=True)
class SeparateKind(EntryKind):
    """It is kept beside the rules' `Library`, and may refer to what that holds."""

    load: Callable[[Seat], Mapping[str, Entry]]


def without_blanks(written: Written) -> Written:
    return {key: value for key, value in written.items() if value}


def written_fields(entry: Entry, *fields: str) -> Written:
    return without_blanks({name: getattr(entry, name) for name in fields})


def own_columns(row: Listed) -> dict[str, Any]:
    return {column.attname: getattr(row, column.attname) for column in row._meta.concrete_fields}
