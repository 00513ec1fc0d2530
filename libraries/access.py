from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any, TypeVar

from django.db.models import QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404

from accounts.models import User
from campaigns.access import require_gm
from campaigns.models import Seat
from libraries import models
from rules.after_dark import roles
from rules.three_d6 import notation
from rules.three_d6.insanities import ListedInsanity, read_symptom
from rules.three_d6.knowledge import Archive, Subject, near_matches, subject_called
from rules.three_d6.library import Kind, Library, Skill, Trait
from rules.three_d6.move_notation import read_move
from rules.three_d6.moves import Move
from rules.three_d6.reading import stored_id
from rules.three_d6.requirements import DEGREES
from rules.three_d6.secrets import held_secrets, veiled
from rules.words import sort_key
from web import rows

T = TypeVar("T")
Row = TypeVar("Row", bound=models.Listed)

LIBRARIES_KEPT = 256


def library_for(viewer: Seat) -> Library:
    """What characters are built from, without the secret entries that the viewer neither holds nor has been shown."""
    edition = _edition_of(viewer.campaign_id)
    library = _read(viewer.campaign_id, edition)
    if viewer.is_gm or not library.secrets:
        return library
    known = {*viewer.disclosures.values_list("entry", flat=True), *secrets_held_by(viewer, library)}
    return _read_without(viewer.campaign_id, edition, frozenset(library.secrets.keys() - known))


def library_of(campaign_id: str) -> Library:
    """The whole of it, secrets and all, as the rules take it. Nobody may change it."""
    return _read(campaign_id, _edition_of(campaign_id))


def secrets_held_by(player: Seat, library: Library) -> set[str]:
    bought = player.characters.order_by("purchases__rank")
    ranks = bought.values_list("purchases__skill", "purchases__move", "purchases__rank")
    return held_secrets(library, {skill or move: rank for skill, move, rank in ranks if rank})


def kit_of(campaign_id: str) -> str:
    return rows.tuples("SELECT kit FROM libraries_library WHERE campaign_id = %s", campaign_id)[0][0]


def _edition_of(campaign_id: str) -> str:
    editions = rows.tuples("SELECT edition FROM libraries_library WHERE campaign_id = %s", campaign_id)
    return editions[0][0] if editions else ""


@lru_cache(LIBRARIES_KEPT)
def _read_without(campaign_id: str, edition: str, hidden: frozenset[str]) -> Library:
    return veiled(_read(campaign_id, edition), hidden)


@lru_cache(LIBRARIES_KEPT)
def _read(campaign_id: str, edition: str) -> Library:
    traits = models.Trait.objects.filter(library__campaign=campaign_id).order_by("place")
    skills = models.Skill.objects.filter(library__campaign=campaign_id)
    moves = models.Move.objects.filter(library__campaign=campaign_id)
    insanities = models.Insanity.objects.filter(library__campaign=campaign_id)
    return Library(
        {row.pk: Trait(row.pk, row.name, row.description, row.retired) for row in traits},
        {row.pk: _skill(row) for row in _by_name(skills)},
        {row.pk: replace(read_move(row.pk, row.rule, stored_id), retired_at=row.retired_at) for row in _by_name(moves)},
        {row.pk: _insanity(row) for row in _by_name(insanities)},
    )


def shelf_of(user: User) -> QuerySet[models.Shelved]:
    return user.shelf.defer("file").order_by("-updated_at")


def shelved_for(user: User, library_id: str) -> models.Shelved:
    return get_object_or_404(user.shelf.all(), pk=library_id)


def found_in(entries: Mapping[str, T], entry_id: str) -> T:
    if entry_id not in entries:
        raise Http404
    return entries[entry_id]


def skill_or_move(library: Library, entry_id: str) -> Skill | Move:
    return library.moves.get(entry_id) or found_in(library.skills, entry_id)


def of_kind(library: Library, *, languages: bool) -> dict[str, Skill]:
    return {skill.id: skill for skill in library.skills.values() if skill.is_language == languages}


def subjects_for(viewer: Seat) -> dict[str, Subject]:
    require_gm(viewer)
    return {row.pk: _subject(row) for row in _by_name(_subjects(viewer.campaign_id))}


def subject_rows_for(viewer: Seat) -> list[models.Subject]:
    """Those that are not retired, for a list of suggestions."""
    require_gm(viewer)
    where = "library_id IN (SELECT id FROM libraries_library WHERE campaign_id = %s) AND NOT retired"
    return _by_name(rows.select(models.Subject, where, viewer.campaign_id))


def subject_named(viewer: Seat, name_or_id: str) -> Subject | None:
    subjects = subjects_for(viewer)
    return subjects.get(name_or_id) or subject_called(name_or_id, subjects.values())


# These three are for resolving a roll. Hand a player nothing from them that has not been earned.


def prepared_subject(campaign_id: str, name: str) -> Subject | None:
    found = subject_called(name, _subject_names(campaign_id))
    return subject_of(found.id) if found else None


def subjects_like(campaign_id: str, name: str) -> list[Subject]:
    near = [found.id for found in near_matches(name, _subject_names(campaign_id))]
    stored = _subjects(campaign_id).in_bulk(near)
    return [_subject(stored[subject_id]) for subject_id in near]


def subject_of(subject_id: str | None) -> Subject | None:
    return _subject(models.Subject.objects.get(pk=subject_id)) if subject_id else None


def archives_for(viewer: Seat) -> dict[str, Archive]:
    require_gm(viewer)
    stored = _by_name(models.Archive.objects.filter(library__campaign=viewer.campaign_id))
    return {
        row.pk: Archive(row.pk, row.name, row.description, dict(sorted(row.topics.items())), row.retired)
        for row in stored
    }


def edges_for(viewer: Seat) -> dict[str, models.Edge]:
    return {row.pk: row for row in _by_name(models.Edge.objects.filter(library__campaign=viewer.campaign_id))}


def suggested_edges(viewer: Seat, *, supernatural: bool) -> list[models.Edge]:
    return [edge for edge in edges_for(viewer).values() if not edge.retired and (supernatural or not edge.supernatural)]


def catches_for(viewer: Seat) -> dict[str, models.Catch]:
    require_gm(viewer)
    return {row.pk: row for row in _by_name(models.Catch.objects.filter(library__campaign=viewer.campaign_id))}


def tables_for(viewer: Seat) -> dict[str, models.RandomTable]:
    require_gm(viewer)
    return {row.pk: row for row in _by_name(models.RandomTable.objects.filter(library__campaign=viewer.campaign_id))}


def roles_for(viewer: Seat) -> dict[str, models.Role]:
    """Every member may read which roles there are. Which of them are dealt is a game's secret."""
    return {row.pk: row for row in _by_name(models.Role.objects.filter(library__campaign=viewer.campaign_id))}


def offered_roles(viewer: Seat, kind: roles.Kind) -> list[roles.Role]:
    return [role_of(row) for row in roles_for(viewer).values() if row.kind == kind and not row.retired]


def role_of(row: models.Role) -> roles.Role:
    effect = roles.Effect(row.effect) if row.effect else None
    return roles.Role(row.pk, row.name, roles.Kind(row.kind), effect, row.ability, row.team, row.description)


def _by_name(entries: Iterable[Row]) -> list[Row]:
    """Sorted here, since the two databases would collate differently."""
    return sorted(entries, key=lambda row: sort_key(row.folded_name))


def _subjects(campaign_id: str) -> QuerySet[models.Subject]:
    return models.Subject.objects.filter(library__campaign=campaign_id).prefetch_related("skills", "tenuous")


def _subject_names(campaign_id: str) -> Iterable[Any]:
    subjects = models.Subject.objects.filter(library__campaign=campaign_id, retired=False)
    return subjects.order_by("id").values_list("id", "name", named=True)


def _subject(row: models.Subject) -> Subject:
    return Subject(
        id=row.pk,
        name=row.name,
        topic=row.topic,
        skills=tuple(skill.pk for skill in _by_name(row.skills.all())),
        tenuous=tuple(skill.pk for skill in _by_name(row.tenuous.all())),
        obscurity=row.obscurity,
        fragments=row.fragments,
        lead=row.lead,
        full=row.full,
        secrets=tuple(row.secrets),
        depths={int(tier): facts for tier, facts in sorted(row.depths.items())},
        retired=row.retired,
    )


def _skill(row: models.Skill) -> Skill:
    return Skill(
        id=row.pk,
        name=row.name,
        description=row.description,
        kind=Kind(row.kind),
        starting=row.starting,
        minor_of=row.minor_of_id,
        free=row.free,
        limited_to=row.limited_to_id,
        requires=row.requires and notation.read_ranks(row.requires, notation.read_requirement, stored_id, "requires"),
        imposes=row.imposes and notation.read_ranks(row.imposes, notation.read_imposition, stored_id, "imposes"),
        retired=row.retired,
        retired_at=row.retired_at,
        secret=row.secret,
    )


def _insanity(row: models.Insanity) -> ListedInsanity:
    symptoms = {DEGREES[degree]: read_symptom(written, stored_id) for degree, written in row.symptoms.items()}
    return ListedInsanity(row.pk, row.name, row.description, symptoms, row.retired)
