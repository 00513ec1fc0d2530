"""The non-player characters that the GM's screen listed, for carrying something, are the ones in the scene."""

from typing import Any

from django.db import migrations
from django.db.models import Q


def leave_the_rest_out(apps: Any, schema_editor: Any) -> None:
    Character, Belonging, Holding = (
        apps.get_model("characters", name) for name in ("Character", "Belonging", "Holding")
    )
    in_force = Holding.objects.filter(Q(ended=False) & ~Q(left=0) & ~Q(rolls_left=0))
    carrying = Q(pk__in=Belonging.objects.values("character")) | Q(pk__in=in_force.values("character"))
    Character.objects.filter(~carrying, is_npc=True).update(in_scene=False)


class Migration(migrations.Migration):
    dependencies = [("characters", "0007_foes_and_counters")]
    operations = [migrations.RunPython(leave_the_rest_out, migrations.RunPython.noop)]
