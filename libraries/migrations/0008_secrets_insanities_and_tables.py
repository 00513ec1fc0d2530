import django.db.models.deletion
from django.db import migrations, models

import web.ids


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0008_scenes"),
        ("libraries", "0007_stock_catches"),
    ]

    operations = [
        migrations.AddField(
            model_name="library",
            name="kit",
            field=models.CharField(blank=True, default="", max_length=32),
        ),
        migrations.AddField(
            model_name="skill",
            name="secret",
            field=models.BooleanField(default=False),
        ),
        migrations.CreateModel(
            name="Disclosure",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("entry", models.CharField(max_length=14)),
                (
                    "seat",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="disclosures",
                        to="campaigns.seat",
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("seat", "entry"), name="an_entry_is_shown_once")],
            },
        ),
        migrations.CreateModel(
            name="Insanity",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=web.ids.new_id, editable=False, max_length=14, primary_key=True, serialize=False
                    ),
                ),
                ("name", models.CharField(max_length=80)),
                ("folded_name", models.TextField()),
                ("retired", models.BooleanField(default=False)),
                ("description", models.TextField(blank=True)),
                ("symptoms", models.JSONField(default=dict)),
                (
                    "library",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="%(class)ss",
                        to="libraries.library",
                    ),
                ),
            ],
            options={
                "abstract": False,
                "constraints": [models.UniqueConstraint(fields=("library", "folded_name"), name="one_insanity_a_name")],
            },
        ),
        migrations.CreateModel(
            name="RandomTable",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=web.ids.new_id, editable=False, max_length=14, primary_key=True, serialize=False
                    ),
                ),
                ("name", models.CharField(max_length=80)),
                ("folded_name", models.TextField()),
                ("retired", models.BooleanField(default=False)),
                ("description", models.TextField(blank=True)),
                ("rows", models.JSONField(default=list)),
                (
                    "library",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="%(class)ss",
                        to="libraries.library",
                    ),
                ),
            ],
            options={
                "abstract": False,
                "constraints": [
                    models.UniqueConstraint(fields=("library", "folded_name"), name="one_randomtable_a_name")
                ],
            },
        ),
    ]
