from django.http import Http404

from campaigns.models import Seat
from libraries import models
from rules.three_d6 import notation
from rules.three_d6.library import Library, Skill, Trait


def library_for(viewer: Seat) -> Library:
    """The whole library, as the rules take it. Every member may read it."""
    traits = models.Trait.objects.filter(library__campaign=viewer.campaign_id).order_by("place")
    skills = models.Skill.objects.filter(library__campaign=viewer.campaign_id)
    return Library(
        {row.pk: Trait(row.pk, row.name, row.description, row.retired) for row in traits},
        # Sorted here, since the two databases would collate differently.
        {row.pk: _skill(row) for row in sorted(skills, key=lambda row: row.folded_name)},
    )


def trait_in(library: Library, trait_id: str) -> Trait:
    if trait_id not in library.traits:
        raise Http404
    return library.traits[trait_id]


def skill_in(library: Library, skill_id: str) -> Skill:
    if skill_id not in library.skills:
        raise Http404
    return library.skills[skill_id]


def _stored_id(kind: str, reference: str) -> str:
    return reference


def _skill(row: models.Skill) -> Skill:
    return Skill(
        id=row.pk,
        name=row.name,
        description=row.description,
        starting=row.starting,
        minor_of=row.minor_of_id,
        free=row.free,
        limited_to=row.limited_to_id,
        requires=notation.read_ranks(row.requires, notation.read_requirement, _stored_id, "requires"),
        imposes=notation.read_ranks(row.imposes, notation.read_imposition, _stored_id, "imposes"),
        retired=row.retired,
        retired_at=row.retired_at,
    )
