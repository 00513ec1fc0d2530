"""Gives the starter roles to libraries that were made without them."""

from importlib.resources import files
from typing import Any

import yaml
from django.db import migrations

from rules.words import fold

FIELDS = ("name", "description", "kind", "effect", "ability", "team")


def stock(apps: Any, schema_editor: Any) -> None:
    Library, Role = apps.get_model("libraries", "Library"), apps.get_model("libraries", "Role")
    starter = yaml.safe_load(files("libraries").joinpath("starter_roles.yaml").read_text(encoding="utf-8"))["roles"]
    for library in Library.objects.filter(roles=None):
        Role.objects.bulk_create(
            Role(library=library, folded_name=fold(role["name"]), **{field: role.get(field, "") for field in FIELDS})
            for role in starter
        )


class Migration(migrations.Migration):
    dependencies = [("libraries", "0002_after_dark_and_two_sides")]
    operations = [migrations.RunPython(stock, migrations.RunPython.noop)]
