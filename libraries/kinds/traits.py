from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from libraries import models
from libraries.kinds.cleaning import amended_rolled
from libraries.kinds.drafts import Item
from libraries.kinds.kind import OfferedKind, written_fields
from libraries.kinds.schemas import COMMON_KEYS
from rules.three_d6.library import Library, Trait
from web.ids import new_id


def amended(trait: Trait, changes: Mapping[str, Any], library: Library) -> Trait:
    """The trait with these fields changed."""
    return amended_rolled(trait, changes, {}, library)


def _blank(item: Item) -> Trait:
    return replace(item.old, name=item.name) if item.partial and item.old else Trait(item.id, item.name)


def _read(item: Item, library: Library) -> Trait:
    return amended(library.traits[item.id], item.changes(), library)


KIND = OfferedKind(
    section="traits",
    noun="trait",
    editor="trait",
    held_in="traits",
    entries=lambda library: library.traits,
    keys=COMMON_KEYS,
    shares_names_with="skills",
    amend=lambda old, changes, library, others: amended(old or Trait(new_id(), ""), changes, library),
    blank=_blank,
    read=_read,
    write=lambda trait, library: written_fields(trait, "name", "description", "retired"),
    bare_names=True,
    model=models.Trait,
    columns=vars,
    keeps_order=True,
)
