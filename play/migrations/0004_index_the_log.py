"""Fills in what the history searches and filters by, for entries that were made without it."""

from typing import Any

from django.db import migrations

from rules.words import fold

BATCH = 1000


def index(apps: Any, schema_editor: Any) -> None:
    Entry, Roll = apps.get_model("campaigns", "Entry"), apps.get_model("play", "Roll")
    reached = ""
    while entries := list(
        Entry.objects.filter(pk__gt=reached).select_related("roll", "message").order_by("pk")[:BATCH]
    ):
        reached, rolls = entries[-1].pk, [entry.roll for entry in entries if hasattr(entry, "roll")]
        for entry in entries:
            speaker = entry.message.speaker if hasattr(entry, "message") and not entry.message.removed else ""
            entry.searched = fold(f"{entry.text} {_words(entry.roll) if hasattr(entry, 'roll') else speaker}")
        for roll in rolls:
            roll.move_name, roll.rating_name = roll.record["move_name"], roll.record["rating"]
            roll.careful = (roll.record.get("feat") or {}).get("way") == "careful"
        Entry.objects.bulk_update(entries, ["searched"])
        Roll.objects.bulk_update(rolls, ["move_name", "rating_name", "careful"])


def _words(roll: Any) -> str:
    record = roll.record
    sources = [] if roll.numbers_hidden else [f"{it['source']} {it.get('detail', '')}" for it in record["modifiers"]]
    return " ".join([roll.character_name, record["title"], record["move_name"], record.get("subject", ""), *sources])


class Migration(migrations.Migration):
    dependencies = [("play", "0003_shelf_and_history"), ("campaigns", "0003_shelf_and_history")]
    operations = [migrations.RunPython(index, migrations.RunPython.noop)]
