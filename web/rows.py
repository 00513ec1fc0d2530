"""Plain SQL, for the few statements that every roll or page makes. Write any other in the usual way.

Django takes several times as long to build a small query as the database does to answer it.
"""

from collections import defaultdict
from collections.abc import Collection, Sequence
from functools import cache
from typing import Any, TypeVar

from django.db import connection
from django.db.models import Model
from django.http import Http404

Row = TypeVar("Row", bound=Model)


def select(model: type[Row], where: str, *values: object) -> list[Row]:
    """`where` is SQL that the caller has written out, with a %s for each value. It may go on to order or to lock."""
    return list(model._base_manager.raw(f"SELECT * FROM {model._meta.db_table} WHERE {where}", values))


def select_in(model: type[Row], column: str, ids: Collection[str], also: str = "TRUE") -> list[Row]:
    """In the model's own order."""
    if not ids:
        return []
    return select(model, f"{column} IN ({marks_for(ids)}) AND {also} ORDER BY {_order_of(model)}", *ids)


def grouped(model: type[Row], column: str, ids: Collection[str], also: str = "TRUE") -> dict[str, list[Row]]:
    """By that column. An id with no rows has an empty list."""
    groups: dict[str, list[Row]] = defaultdict(list)
    for row in select_in(model, column, ids, also):
        groups[getattr(row, column)].append(row)
    return groups


def update(row: Model, name: str) -> None:
    """Save that one field."""
    field: Any = row._meta.get_field(name)
    with connection.cursor() as cursor:
        value = field.get_db_prep_save(getattr(row, name), connection)
        cursor.execute(f"UPDATE {row._meta.db_table} SET {field.column} = %s WHERE id = %s", [value, row.pk])


def tuples(sql: str, *values: Any) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(sql, values)
        return cursor.fetchall()


def marks_for(values: Collection[object]) -> str:
    return ", ".join(["%s"] * len(values))


def one(rows: Sequence[Row]) -> Row:
    if not rows:
        raise Http404
    return rows[0]


@cache
def _order_of(model: type[Model]) -> str:
    terms = []
    for name in map(str, model._meta.ordering or [model._meta.pk.name]):
        column = model._meta.get_field(name.removeprefix("-")).column  # type: ignore[union-attr]
        terms.append(f'"{column}" DESC' if name.startswith("-") else f'"{column}"')
    return ", ".join(terms)
