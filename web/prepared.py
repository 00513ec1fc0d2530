"""Queries that are compiled once.

Django takes several times as long to build a small query as the database does to answer it, and a roll makes twenty.
These are for the few that every roll or request makes. They lean on Django's internals, so `tests/web/test_prepared.py`
compares them with the plain ORM.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from copy import copy
from functools import cache, lru_cache, wraps
from itertools import count
from typing import Any, ParamSpec, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Model, QuerySet, prefetch_related_objects
from django.db.models.fields.related_descriptors import ManyToManyDescriptor, ReverseManyToOneDescriptor
from django.http import Http404

P = ParamSpec("P")
Row = TypeVar("Row")

_LONGEST_LIST = 40
"""Each length of list is compiled apart, so longer ones are not kept."""


def prepared(build: Callable[P, QuerySet[Any, Row]]) -> Callable[P, list[Row]]:
    """`build` takes, by position, ids, whole numbers and lists of ids. It must only compare columns with them."""

    @lru_cache(_LONGEST_LIST)
    def compiled(*shapes: type | int) -> Callable[[list[Any]], list[Row]]:
        places = count()
        marks: Any = [
            [_mark(str, next(places)) for _ in range(it)] if isinstance(it, int) else _mark(it, next(places))
            for it in shapes
        ]
        return _compile(build(*marks), _flat(marks))  # type: ignore[call-arg]

    @wraps(build)
    def run(*values: P.args, **named: P.kwargs) -> list[Row]:
        shapes: Any = [len(it) if isinstance(it, list) else type(it) for it in values]
        if all(it in (str, int) or it in range(1, _LONGEST_LIST) for it in shapes) and not named:
            return compiled(*shapes)(_flat(values))
        return list(build(*values, **named))

    return run


def one(rows: list[Row]) -> Row:
    if not rows:
        raise Http404
    return rows[0]


def _mark(kind: type, place: int) -> str | int:
    return f"<value {place}>" if kind is str else -1_234_500_000 - place


def _flat(values: Sequence[Any]) -> list[Any]:
    return [item for value in values for item in (value if isinstance(value, list) else [value])]


def _compile(queryset: QuerySet[Any, Row], marks: list[Any]) -> Callable[[list[Any]], list[Row]]:
    compiler: Any = queryset.query.get_compiler(DEFAULT_DB_ALIAS)
    sql, parameters = compiler.as_sql()
    if not set(marks) <= set(parameters):
        raise TypeError("A prepared query must use each of its values as it is given.")
    places = [marks.index(it) if it in marks else None for it in parameters]
    converters = compiler.get_converters([column for column, *_ in compiler.select[: compiler.col_count]])

    def run(values: list[Any]) -> list[Row]:
        filled = [it if place is None else values[place] for it, place in zip(parameters, places, strict=True)]
        ready = copy(compiler)
        ready.connection = connections[DEFAULT_DB_ALIAS]
        ready.as_sql, ready.get_converters = lambda: (sql, filled), lambda columns: converters
        rows: Any = queryset.all()
        rows.query.get_compiler = lambda *given, **named: ready
        return list(rows)

    return run


def prefetch(instances: Sequence[Any], *lookups: str) -> None:
    """As `prefetch_related_objects`, with lists of related rows fetched by prepared queries."""
    for lookup in lookups if instances else ():
        name, _, further = lookup.partition("__")
        if fetch := _fetcher(instances[0]._meta.model, name):
            _hold([it for it in instances if name not in getattr(it, "_prefetched_objects_cache", ())], name, fetch)
            reached = [row for it in instances for row in getattr(it, name).all()] if further else []
        else:
            prefetch_related_objects(instances, name)
            reached = [row for it in instances if (row := getattr(it, name, None))] if further else []
        prefetch(reached, further)


Fetch = Callable[[dict[Any, Any]], list[tuple[Any, Model]]]
"""Given instances by id, their related rows, each after the id that it belongs to."""


@cache
def _fetcher(model: type[Model], name: str) -> Fetch | None:
    relation: Any = getattr(model, name)
    if isinstance(relation, ManyToManyDescriptor) and not relation.reverse:
        ours, theirs = relation.field.m2m_field_name(), relation.field.m2m_reverse_field_name()
        linking = relation.through._default_manager.select_related(theirs).order_by(theirs)
        links = prepared(lambda ids: linking.filter(**{f"{ours}__in": ids}))
        return lambda by_id: [(getattr(it, f"{ours}_id"), getattr(it, theirs)) for it in links(list(by_id))]
    if type(relation) is not ReverseManyToOneDescriptor:
        return None
    key = relation.field
    children = prepared(lambda ids: key.model._default_manager.filter(**{f"{key.name}__in": ids}))

    def fetch(by_id: dict[Any, Any]) -> list[tuple[Any, Model]]:
        rows = [(getattr(row, key.attname), row) for row in children(list(by_id))]
        for parent, row in rows:
            key.set_cached_value(row, by_id[parent])
        return rows

    return fetch


def _hold(instances: list[Any], name: str, fetch: Fetch) -> None:
    rows = defaultdict(list)
    for parent, row in fetch({it.pk: it for it in instances}) if instances else ():
        rows[parent].append(row)
    for instance in instances:
        held = getattr(instance, name).get_queryset()
        held._result_cache, held._prefetch_done = rows[instance.pk], True
        vars(instance).setdefault("_prefetched_objects_cache", {})[name] = held
