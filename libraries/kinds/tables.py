"""Random tables, such as names or complications, which the GM rolls."""

from collections.abc import Mapping
from typing import Any

from libraries.access import tables_for
from libraries.kinds.cleaning import amend_row, require_text
from libraries.kinds.drafts import Item
from libraries.kinds.kind import SeparateKind, own_columns, written_fields
from libraries.kinds.schemas import COMMON_KEYS, array, string
from libraries.models import RandomTable
from rules.refusal import Refusal
from rules.three_d6.library import Library
from rules.words import counted
from web import text

MOST_ROWS, LONGEST_ROW = 1000, 500


def _amend(
    old: RandomTable | None, changes: Mapping[str, Any], library: Library, others: Mapping[str, RandomTable]
) -> RandomTable:
    table = old or RandomTable()
    amend_row("table", table, changes, others.values())
    table.rows = [kept for row in table.rows if (kept := text.line(row, "rows", LONGEST_ROW))]
    if not 1 <= len(table.rows) <= MOST_ROWS:
        raise Refusal(f"A table has from 1 to {MOST_ROWS:,} rows.", "rows")
    return table


def _read(item: Item, library: Library) -> RandomTable:
    return _amend(RandomTable(id=item.id), item.changes(), library, {})


KIND = SeparateKind(
    section="tables",
    noun="table",
    editor="random-table",
    gm_only=True,
    load=tables_for,
    keys={**COMMON_KEYS, "rows": array(string(LONGEST_ROW), MOST_ROWS)},
    check=lambda written: require_text(written.get("rows", ()), "rows"),
    amend=_amend,
    read=_read,
    write=lambda table, library: written_fields(table, "name", "description", "rows", "retired"),
    model=RandomTable,
    columns=own_columns,
    searched=lambda table: [table.description, *table.rows],
    about=lambda table, library: [table.description, f"{counted(len(table.rows), 'row')}."],
)
