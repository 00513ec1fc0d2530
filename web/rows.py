"""Plain SQL, for the few statements that every roll or page makes. Write any other in the usual way.

Django takes several times as long to build a small query as the database does to answer it, and even `raw()` works out
each column's type afresh for every statement.
"""

import json
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from datetime import UTC
from functools import cache
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection
from django.db.models import BooleanField, DateTimeField, Field, JSONField, Model
from django.http import Http404

Row = TypeVar("Row", bound=Model)


def select(model: type[Row], where: str, *values: object) -> list[Row]:
    """`where` is SQL that the caller has written out, with a %s for each value. It may go on to order or to lock."""
    layout = _layout_of(model)
    found = tuples(f"SELECT {layout.columns} FROM {model._meta.db_table} WHERE {where}", *values)
    return [model.from_db(DEFAULT_DB_ALIAS, layout.names, layout.converted(row)) for row in found]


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


def update(row: Model, *names: str) -> None:
    """Save those fields."""
    fields: list[Any] = [row._meta.get_field(name) for name in names]
    values = [field.get_db_prep_save(getattr(row, field.attname), connection) for field in fields]
    changes = ", ".join(f'"{field.column}" = %s' for field in fields)
    with connection.cursor() as cursor:
        cursor.execute(f"UPDATE {row._meta.db_table} SET {changes} WHERE {row._meta.pk.column} = %s", [*values, row.pk])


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


@dataclass(frozen=True)
class _Layout:
    columns: str
    names: list[str]
    converters: dict[int, Callable[[Any], Any]]
    """By place in the row."""

    def converted(self, row: tuple[Any, ...]) -> list[Any]:
        values = list(row)
        for place, convert in self.converters.items():
            if values[place] is not None:
                values[place] = convert(values[place])
        return values


@cache
def _layout_of(model: type[Model]) -> _Layout:
    fields = model._meta.concrete_fields
    converters = {place: convert for place, field in enumerate(fields) if (convert := _converter_for(field))}
    return _Layout(", ".join(f'"{field.column}"' for field in fields), [field.attname for field in fields], converters)


def _converter_for(field: "Field[Any, Any]") -> Callable[[Any], Any] | None:
    """SQLite has no booleans, and keeps times in UTC without saying so."""
    if isinstance(field, BooleanField):
        return bool
    if isinstance(field, DateTimeField):
        return lambda moment: moment if moment.tzinfo else moment.replace(tzinfo=UTC)
    if isinstance(field, JSONField):
        return json.loads
    return None
