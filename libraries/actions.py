from dataclasses import replace
from functools import cache
from importlib.resources import files
from typing import Any

import yaml
from django.utils import timezone

from campaigns.models import Campaign, Seat
from campaigns.writing import Writing, writing
from libraries import models
from libraries.access import library_for, skill_in, trait_in
from libraries.written import amended, read_library, written_skill
from rules.three_d6.library import Library, Skill, Trait
from rules.words import fold
from web.ids import new_id


@cache
def starter_file() -> dict[str, Any]:
    return yaml.safe_load(files("libraries").joinpath("starter.yaml").read_text(encoding="utf-8"))


def stock_starter_library(campaign: Campaign) -> None:
    starter = read_library(starter_file())
    library = models.Library.objects.create(campaign=campaign)
    models.Trait.objects.bulk_create(
        models.Trait(library=library, place=place, **_trait_columns(trait))
        for place, trait in enumerate(starter.traits.values())
    )
    models.Skill.objects.bulk_create(
        models.Skill(library=library, **_skill_columns(skill)) for skill in starter.skills.values()
    )


def save_trait(actor: Seat, trait_id: str | None, **changes: Any) -> Trait:
    """Add a trait, or change these fields of one."""
    with writing(actor, gm=True) as write:
        library = library_for(write.seat)
        trait = amended(trait_in(library, trait_id) if trait_id else Trait(new_id(), ""), changes, library)
        columns = _trait_columns(trait)
        last = {"place": len(library.traits)}
        write.campaign.library.traits.update_or_create(pk=trait.id, defaults=columns, create_defaults=columns | last)
        write.touch()
        return trait


def save_skill(actor: Seat, skill_id: str | None, **changes: Any) -> Skill:
    """Add a skill, or change these fields of one."""
    with writing(actor, gm=True) as write:
        return store_skill(write, skill_id, changes)


def store_skill(write: Writing, skill_id: str | None, changes: dict[str, Any]) -> Skill:
    library = library_for(write.seat)
    old = skill_in(library, skill_id) if skill_id else Skill(new_id(), "")
    skill = amended(old, changes, library)
    if skill.retired != old.retired:
        skill = replace(skill, retired_at=timezone.now() if skill.retired else None)
    Library(library.traits, {**library.skills, skill.id: skill}).check()
    write.campaign.library.skills.update_or_create(pk=skill.id, defaults=_skill_columns(skill))
    if skill_id and _rules_of(skill) != _rules_of(old):
        write.announce(f"The GM changes how {skill.name} works. Sheets that have it follow.")
    write.touch()
    return skill


def _rules_of(skill: Skill) -> Skill:
    return replace(skill, name="", description="", retired=False, retired_at=None)


def _trait_columns(trait: Trait) -> dict[str, Any]:
    return {**vars(trait), "folded_name": fold(trait.name)}


def _skill_columns(skill: Skill) -> dict[str, Any]:
    columns = written_skill(skill, refer=str)
    links = {f"{link}_id": columns.pop(link) for link in ("minor_of", "limited_to")}
    return {**columns, **links, "id": skill.id, "folded_name": fold(skill.name), "retired_at": skill.retired_at}
