"""Writing entries that have been checked: each is added, or replaces the row with its id."""

from collections.abc import Iterable, Sequence
from typing import Any

from libraries import models
from libraries.contents import Contents
from libraries.written import written_skill
from rules.three_d6.knowledge import Archive, Subject, subject_key
from rules.three_d6.library import Skill, Trait
from rules.three_d6.move_notation import write_move
from rules.three_d6.moves import Move
from rules.words import fold
from web.ids import new_id

_BATCH = 500


def _store(model: Any, library: models.Library, rows: Iterable[dict[str, Any]]) -> None:
    fields = [field.name for field in model._meta.concrete_fields if not field.primary_key]
    made = [model(**{"folded_name": fold(row["name"])} | row | {"library_id": library.pk}) for row in rows]
    model.objects.bulk_create(made, _BATCH, update_conflicts=True, unique_fields=["id"], update_fields=fields)
    if made:
        models.Library.objects.filter(pk=library.pk).update(edition=new_id())


def store_traits(library: models.Library, traits: Iterable[Trait], order: Sequence[str]) -> None:
    _store(models.Trait, library, (vars(trait) | {"place": order.index(trait.id)} for trait in traits))


def store_skills(library: models.Library, skills: Iterable[Skill]) -> None:
    def columns(skill: Skill) -> dict[str, Any]:
        written = written_skill(skill, refer=str)
        links = {f"{link}_id": written.pop(link) for link in ("minor_of", "limited_to")}
        return written | links | {"id": skill.id, "kind": skill.kind, "retired_at": skill.retired_at}

    _store(models.Skill, library, map(columns, skills))


def store_moves(library: models.Library, moves: Iterable[Move]) -> None:
    def columns(move: Move) -> dict[str, Any]:
        listed = {"id": move.id, "name": move.name, "retired": move.retired, "retired_at": move.retired_at}
        return listed | {"rule": write_move(move, refer=str)}

    _store(models.Move, library, map(columns, moves))


def store_subjects(library: models.Library, subjects: Sequence[Subject]) -> None:
    links = ("skills", "tenuous")
    own = (
        {k: v for k, v in vars(it).items() if k not in links} | {"folded_name": subject_key(it.name)} for it in subjects
    )
    _store(models.Subject, library, own)
    for link in links:
        through = getattr(models.Subject, link).through
        through.objects.filter(subject__in=[it.id for it in subjects]).delete()
        rows = (through(subject_id=it.id, skill_id=skill) for it in subjects for skill in getattr(it, link))
        through.objects.bulk_create(rows, _BATCH)


def store_archives(library: models.Library, archives: Iterable[Archive]) -> None:
    _store(models.Archive, library, map(vars, archives))


def store_contents(library: models.Library, contents: Contents, ids: set[str] | None = None) -> None:
    """All of them, or those with these ids."""

    def some(entries: Any) -> list[Any]:
        return [entry for id, entry in entries.items() if ids is None or id in ids]

    offers = contents.offers
    store_traits(library, some(offers.traits), list(offers.traits))
    store_skills(library, some(offers.skills))
    store_moves(library, some(offers.moves))
    store_subjects(library, some(contents.subjects))
    store_archives(library, some(contents.archives))
    for model, rows in ((models.Edge, contents.edges), (models.Role, contents.roles)):
        names = [field.attname for field in model._meta.concrete_fields]
        _store(model, library, ({name: getattr(row, name) for name in names} for row in some(rows)))
