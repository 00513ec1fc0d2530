from typing import Any

from django.db import migrations
from django.db.models import Exists, OuterRef, Subquery


def copy_from_entries(apps: Any, editor: Any) -> None:
    entry = apps.get_model("campaigns", "Entry").objects.filter(pk=OuterRef("pk"))
    apps.get_model("play", "Roll").objects.update(
        campaign=Subquery(entry.values("campaign")), public=Exists(entry.filter(audience="everyone"))
    )


class Migration(migrations.Migration):
    dependencies = [("play", "0005_count_from_an_index")]

    operations = [migrations.RunPython(copy_from_entries, migrations.RunPython.noop)]
