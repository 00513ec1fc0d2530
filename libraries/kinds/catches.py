"""The catches that are suggested to the GM."""

from collections.abc import Iterable, Mapping
from typing import Any

from libraries.access import catches_for
from libraries.kinds.cleaning import amend_row, require_one_of
from libraries.kinds.drafts import Item
from libraries.kinds.kind import SeparateKind, own_columns, written_fields
from libraries.kinds.schemas import COMMON_KEYS, choice
from libraries.models import Catch
from rules.three_d6.library import Library


def amend_catch(catch: Catch, changes: Mapping[str, Any], others: Iterable[Catch]) -> None:
    amend_row("catch", catch, changes, others)
    require_one_of(catch.kind, Catch.Kind.values, "kind")
    catch.kind = str(catch.kind)


def _amend(old: Catch | None, changes: Mapping[str, Any], library: Library, others: Mapping[str, Catch]) -> Catch:
    row = old or Catch()
    amend_catch(row, changes, others.values())
    return row


def _read(item: Item, library: Library) -> Catch:
    catch = Catch(id=item.id)
    amend_catch(catch, item.changes(), ())
    return catch


KIND = SeparateKind(
    section="catches",
    noun="catch",
    editor="edit-catch",
    gm_only=True,
    starter="starter_catches.yaml",
    load=catches_for,
    keys={**COMMON_KEYS, "kind": choice(Catch.Kind.values)},
    amend=_amend,
    read=_read,
    write=lambda catch, library: written_fields(catch, "name", "description", "kind", "retired"),
    model=Catch,
    columns=own_columns,
)
