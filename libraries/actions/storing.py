"""Writing entries that have been checked: each is added, or replaces the row with its id."""

from collections.abc import Iterable, Sequence
from typing import Any, Self

from django.db import DEFAULT_DB_ALIAS, connection, connections

from libraries import models
from libraries.contents import Contents
from libraries.kinds import BY_SECTION, KINDS
from libraries.kinds.kind import Entry, EntryKind
from rules.three_d6.knowledge import Archive, Subject
from rules.three_d6.library import Skill, Trait
from rules.three_d6.moves import Move
from rules.words import fold
from web.ids import new_id


class Rows:
    """Made ready before the lock is taken. `bulk_create` would spend a second under it on ten thousand."""

    def __init__(self, library_id: str) -> None:
        self.library_id = library_id
        self._statements: list[tuple[str, list[list[Any]]]] = []

    def store(self) -> None:
        with connection.cursor() as cursor:
            for statement, values in self._statements:
                cursor.executemany(statement, values)
        if self._statements:
            models.Library.objects.filter(pk=self.library_id).update(edition=new_id())

    def add_contents(self, contents: Contents, ids: set[str] | None = None) -> Self:
        """All of them, or those with these ids."""
        for kind in KINDS:
            entries = contents.of(kind)
            self.add(kind, [entry for entry in entries.values() if ids is None or entry.id in ids], entries)
        return self

    def add(self, kind: EntryKind, entries: Iterable[Entry], order: Iterable[str] = ()) -> Self:
        """`order` has the ids of all the library's entries of a kind that `keeps_order`."""
        entries = list(entries)
        rows: Iterable[dict[str, Any]] = map(kind.columns, entries)
        if kind.keeps_order:
            places = {entry_id: place for place, entry_id in enumerate(dict.fromkeys(order))}
            rows = (row | {"place": places[row["id"]]} for row in rows)
        self._add_rows(kind.model, rows)
        self._add_links(kind.model, entries)
        return self

    # These, and the functions named `store_…`, are promised to outside programs. A new kind needs only `add`.

    def add_traits(self, traits: Iterable[Trait], order: Sequence[str]) -> Self:
        return self.add(BY_SECTION["traits"], traits, order)

    def add_skills(self, skills: Iterable[Skill]) -> Self:
        return self.add(BY_SECTION["skills"], skills)

    def add_moves(self, moves: Iterable[Move]) -> Self:
        return self.add(BY_SECTION["moves"], moves)

    def add_subjects(self, subjects: Sequence[Subject]) -> Self:
        return self.add(BY_SECTION["subjects"], subjects)

    def add_archives(self, archives: Iterable[Archive]) -> Self:
        return self.add(BY_SECTION["archives"], archives)

    def _add_rows(self, model: type[models.Listed], rows: Iterable[dict[str, Any]]) -> None:
        fields = model._meta.concrete_fields
        columns = [connection.ops.quote_name(field.column or "") for field in fields]
        replacing = ", ".join(f"{column} = excluded.{column}" for column in columns if column != '"id"')
        statement = (
            f"INSERT INTO {model._meta.db_table} ({', '.join(columns)}) VALUES ({', '.join(['%s'] * len(columns))}) "
            f"ON CONFLICT (id) DO UPDATE SET {replacing}"
        )
        database = connections[DEFAULT_DB_ALIAS]
        made = (model(**{"folded_name": fold(row["name"])} | row | {"library_id": self.library_id}) for row in rows)
        values = [[field.get_db_prep_save(getattr(row, field.attname), database) for field in fields] for row in made]
        self._run_for_each(statement, values)

    def _add_links(self, model: type[models.Listed], entries: Sequence[Entry]) -> None:
        for link in model._meta.many_to_many:
            through = getattr(model, link.name).through._meta
            own, other = (field.column for field in through.concrete_fields if field.is_relation)
            pairs = [[entry.id, linked] for entry in entries for linked in getattr(entry, link.name)]
            self._run_for_each(f"DELETE FROM {through.db_table} WHERE {own} = %s", [[entry.id] for entry in entries])
            self._run_for_each(f"INSERT INTO {through.db_table} ({own}, {other}) VALUES (%s, %s)", pairs)

    def _run_for_each(self, statement: str, values: list[list[Any]]) -> None:
        if values:
            self._statements.append((statement, values))


def store_traits(library: models.Library, traits: Iterable[Trait], order: Sequence[str]) -> None:
    Rows(library.pk).add_traits(traits, order).store()


def store_skills(library: models.Library, skills: Iterable[Skill]) -> None:
    Rows(library.pk).add_skills(skills).store()


def store_moves(library: models.Library, moves: Iterable[Move]) -> None:
    Rows(library.pk).add_moves(moves).store()


def store_subjects(library: models.Library, subjects: Sequence[Subject]) -> None:
    Rows(library.pk).add_subjects(subjects).store()


def store_archives(library: models.Library, archives: Iterable[Archive]) -> None:
    Rows(library.pk).add_archives(archives).store()


def store_contents(library: models.Library, contents: Contents, ids: set[str] | None = None) -> None:
    """All of them, or those with these ids."""
    Rows(library.pk).add_contents(contents, ids).store()
