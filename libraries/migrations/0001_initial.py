import django.db.models.deletion
from django.db import migrations, models

import web.ids


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaigns", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Library",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=web.ids.new_id, editable=False, max_length=14, primary_key=True, serialize=False
                    ),
                ),
                (
                    "campaign",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="library", to="campaigns.campaign"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Skill",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=web.ids.new_id, editable=False, max_length=14, primary_key=True, serialize=False
                    ),
                ),
                ("name", models.CharField(max_length=80)),
                ("folded_name", models.TextField()),
                ("description", models.TextField(blank=True)),
                ("retired", models.BooleanField(default=False)),
                ("starting", models.BooleanField(default=False)),
                ("free", models.BooleanField(default=False)),
                ("retired_at", models.DateTimeField(null=True)),
                ("requires", models.JSONField(default=dict)),
                ("imposes", models.JSONField(default=dict)),
                (
                    "library",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="%(class)ss",
                        to="libraries.library",
                    ),
                ),
                (
                    "limited_to",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.RESTRICT, related_name="+", to="libraries.skill"
                    ),
                ),
                (
                    "minor_of",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.RESTRICT, related_name="+", to="libraries.skill"
                    ),
                ),
            ],
            options={
                "abstract": False,
                "constraints": [models.UniqueConstraint(fields=("library", "folded_name"), name="one_skill_a_name")],
            },
        ),
        migrations.CreateModel(
            name="Trait",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=web.ids.new_id, editable=False, max_length=14, primary_key=True, serialize=False
                    ),
                ),
                ("name", models.CharField(max_length=80)),
                ("folded_name", models.TextField()),
                ("description", models.TextField(blank=True)),
                ("retired", models.BooleanField(default=False)),
                ("place", models.PositiveIntegerField()),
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
                "constraints": [models.UniqueConstraint(fields=("library", "folded_name"), name="one_trait_a_name")],
            },
        ),
    ]
