import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0008_scenes"),
        ("libraries", "0007_stock_catches"),
        ("play", "0010_scenes"),
    ]

    operations = [
        migrations.AddField(
            model_name="handout",
            name="deleted",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="handout",
            name="is_plain",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="handout",
            name="kind",
            field=models.CharField(
                choices=[
                    ("person", "Person"),
                    ("place", "Place"),
                    ("faction", "Faction"),
                    ("thing", "Thing"),
                    ("clue", "Clue"),
                    ("session", "Session"),
                    ("note", "Note"),
                ],
                default="note",
                max_length=16,
            ),
        ),
        migrations.AddField(
            model_name="handout",
            name="lead",
            field=models.CharField(blank=True, default="", max_length=200),
        ),
        migrations.AddField(
            model_name="handout",
            name="part",
            field=models.CharField(
                blank=True, choices=[("plan", "Plan"), ("recap", "Recap")], default="", max_length=8
            ),
        ),
        migrations.AddField(
            model_name="handout",
            name="player",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="campaigns.seat"
            ),
        ),
        migrations.AddField(
            model_name="handout",
            name="players_write",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="handout",
            name="session",
            field=models.PositiveIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="handout",
            name="sort_key",
            field=models.TextField(default=""),
        ),
        migrations.AddField(
            model_name="handout",
            name="subject",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="libraries.subject"
            ),
        ),
        migrations.AddField(
            model_name="handout",
            name="title_key",
            field=models.TextField(default=""),
        ),
        migrations.AddIndex(
            model_name="handout",
            index=models.Index(
                fields=["campaign", "deleted", "kind", "sort_key", "for_everyone", "id"], name="pages_by_kind"
            ),
        ),
        migrations.AddIndex(
            model_name="handout",
            index=models.Index(fields=["campaign", "title_key"], name="pages_by_title"),
        ),
        migrations.AddIndex(
            model_name="handout",
            index=models.Index(fields=["campaign", "created_at"], name="pages_by_age"),
        ),
        migrations.AddIndex(
            model_name="handout",
            index=models.Index(fields=["campaign", "session"], name="pages_by_session"),
        ),
        migrations.AddIndex(
            model_name="handout",
            index=models.Index(
                condition=models.Q(("lead", ""), _negated=True), fields=["campaign", "sort_key"], name="open_leads"
            ),
        ),
    ]
