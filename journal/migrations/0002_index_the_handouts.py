"""Handouts become pages: they stay plain text, and can be linked to and found."""

import re
from typing import Any

from django.db import migrations

from rules.words import name_key, search_key, sort_key


def index(apps: Any, schema_editor: Any) -> None:
    Handout, Passage = apps.get_model("play", "Handout"), apps.get_model("journal", "Passage")
    for pk in list(Handout._base_manager.values_list("pk", flat=True)):
        page = Handout._base_manager.get(pk=pk)
        page.title_key, page.sort_key = name_key(re.sub(r"[\[\]|]", " ", page.title)), sort_key(page.title)[0]
        page.is_plain = True
        page.save()
        words = dict.fromkeys(re.findall(r"\w+", search_key(f"{page.title} {page.text}")))
        Passage.objects.create(campaign_id=page.campaign_id, page=page, for_everyone=True, words=" ".join(words))


class Migration(migrations.Migration):
    dependencies = [("journal", "0001_initial")]
    operations = [migrations.RunPython(index, migrations.RunPython.noop)]
