from typing import Any

from django.db import migrations
from django.db.models import OuterRef, Subquery


def settle(apps: Any, schema_editor: Any) -> None:
    database = schema_editor.connection.alias
    characters = apps.get_model("characters", "Character").objects.filter(pk=OuterRef("character"))
    lives = apps.get_model("characters", "Life").objects.using(database).exclude(character__state="draft")
    lives.update(settled_pace=Subquery(characters.values("campaign__period_years")))


class Migration(migrations.Migration):
    dependencies = [("characters", "0005_adjustments_and_pace"), ("campaigns", "0007_search_by_role")]
    operations = [migrations.RunPython(settle, migrations.RunPython.noop)]
