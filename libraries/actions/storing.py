"""Writing entries that have been checked: each is added, or replaces the row with its id."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Self

from django.db import DEFAULT_DB_ALIAS, connection, connections

from libraries import models
from libraries.contents import Contents
from libraries.written import written_skill
from rules.three_d6.knowledge import Archive, Subject, subject_key
from rules.three_d6.library import Skill, Trait
from rules.three_d6.move_notation import write_move
from rules.three_d6.moves import Move
from rules.words import fold
from web.ids import new_id

_LINKS_TO_SKILLS = ("skills", "tenuous")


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

        def some(entries: Mapping[str, Any]) -> list[Any]:
            return [entry for entry_id, entry in entries.items() if ids is None or entry_id in ids]

        offers = contents.offers
        self.add_traits(some(offers.traits), list(offers.traits))
        self.add_skills(some(offers.skills))
        self.add_moves(some(offers.moves))
        self.add_subjects(some(contents.subjects))
        self.add_archives(some(contents.archives))
        self._add(models.Edge, map(_own_columns, some(contents.edges)))
        self._add(models.Role, map(_own_columns, some(contents.roles)))
        return self

    def add_traits(self, traits: Iterable[Trait], order: Sequence[str]) -> Self:
        places = {trait_id: place for place, trait_id in enumerate(dict.fromkeys(order))}
        return self._add(models.Trait, (vars(trait) | {"place": places[trait.id]} for trait in traits))

    def add_skills(self, skills: Iterable[Skill]) -> Self:
        return self._add(models.Skill, map(_skill_columns, skills))

    def add_moves(self, moves: Iterable[Move]) -> Self:
        return self._add(models.Move, map(_move_columns, moves))

    def add_subjects(self, subjects: Sequence[Subject]) -> Self:
        self._add(models.Subject, map(_subject_columns, subjects))
        for link in _LINKS_TO_SKILLS:
            table = getattr(models.Subject, link).through._meta.db_table
            pairs = [[subject.id, skill] for subject in subjects for skill in getattr(subject, link)]
            self._run_for_each(f"DELETE FROM {table} WHERE subject_id = %s", [[subject.id] for subject in subjects])
            self._run_for_each(f"INSERT INTO {table} (subject_id, skill_id) VALUES (%s, %s)", pairs)
        return self

    def add_archives(self, archives: Iterable[Archive]) -> Self:
        return self._add(models.Archive, map(vars, archives))

    def _add(self, model: type[models.Listed], rows: Iterable[dict[str, Any]]) -> Self:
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
        return self

    def _run_for_each(self, statement: str, values: list[list[Any]]) -> None:
        if values:
            self._statements.append((statement, values))


def _skill_columns(skill: Skill) -> dict[str, Any]:
    written = written_skill(skill, refer=str)
    links = {f"{link}_id": written.pop(link) for link in ("minor_of", "limited_to")}
    return written | links | {"id": skill.id, "kind": skill.kind, "retired_at": skill.retired_at}


def _move_columns(move: Move) -> dict[str, Any]:
    listed = {"id": move.id, "name": move.name, "retired": move.retired, "retired_at": move.retired_at}
    return listed | {"rule": write_move(move, refer=str)}


def _subject_columns(subject: Subject) -> dict[str, Any]:
    own = {name: value for name, value in vars(subject).items() if name not in _LINKS_TO_SKILLS}
    return own | {"folded_name": subject_key(subject.name)}


def _own_columns(row: models.Listed) -> dict[str, Any]:
    return {field.attname: getattr(row, field.attname) for field in row._meta.concrete_fields}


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
