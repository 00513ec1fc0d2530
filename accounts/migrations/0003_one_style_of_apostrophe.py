from typing import Any

from django.db import migrations

from rules.words import name_key


def rekey(apps: Any, schema_editor: Any) -> None:
    """An account whose new key is another's keeps its old one, and is still found by that."""
    users = apps.get_model("accounts", "User").objects.using(schema_editor.connection.alias)
    taken = set(users.values_list("folded_name", flat=True))
    for user in users.order_by("created_at"):
        if (key := name_key(user.name)) not in taken:
            taken.add(key)
            users.filter(pk=user.pk).update(folded_name=key)


class Migration(migrations.Migration):
    dependencies = [("accounts", "0002_limits_of_the_owner")]
    operations = [migrations.RunPython(rekey, migrations.RunPython.noop)]
