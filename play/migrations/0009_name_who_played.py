from typing import Any

from django.db import migrations


def name(apps: Any, schema_editor: Any) -> None:
    """Whoever holds the seat now is all that is known."""
    residents = apps.get_model("play", "Resident").objects.using(schema_editor.connection.alias)
    seated = residents.filter(character__seat__isnull=False)
    for resident, account, label in list(
        seated.values_list("pk", "character__seat__user__name", "character__seat__label")
    ):
        residents.filter(pk=resident).update(played_by=account or label)


class Migration(migrations.Migration):
    dependencies = [("play", "0008_following_through")]
    operations = [migrations.RunPython(name, migrations.RunPython.noop)]
