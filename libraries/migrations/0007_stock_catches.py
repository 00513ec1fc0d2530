"""Gives the starter catches to libraries that were made without them."""

from importlib.resources import files
from typing import Any

import yaml
from django.db import migrations

from rules.words import fold


def stock(apps: Any, schema_editor: Any) -> None:
    Library, Catch = apps.get_model("libraries", "Library"), apps.get_model("libraries", "Catch")
    starter = yaml.safe_load(files("libraries").joinpath("starter_catches.yaml").read_text(encoding="utf-8"))
    for library in Library.objects.all():
        Catch.objects.bulk_create(
            Catch(library=library, name=catch["name"], folded_name=fold(catch["name"]), kind=catch["kind"])
            for catch in starter["catches"]
        )


class Migration(migrations.Migration):
    dependencies = [("libraries", "0006_catches")]
    operations = [migrations.RunPython(stock, migrations.RunPython.noop)]
