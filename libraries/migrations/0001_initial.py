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
                ("retired", models.BooleanField(default=False)),
                ("description", models.TextField(blank=True)),
                ("kind", models.CharField(default="skill", max_length=16)),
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
            },
        ),
        migrations.CreateModel(
            name="Subject",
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
                ("topic", models.CharField(blank=True, max_length=80)),
                ("obscurity", models.PositiveSmallIntegerField(default=0)),
                ("fragments", models.TextField(blank=True)),
                ("lead", models.TextField(blank=True)),
                ("full", models.TextField(blank=True)),
                ("secrets", models.JSONField(default=list)),
                ("depths", models.JSONField(default=dict)),
                (
                    "library",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="%(class)ss",
                        to="libraries.library",
                    ),
                ),
                ("skills", models.ManyToManyField(related_name="+", to="libraries.skill")),
                ("tenuous", models.ManyToManyField(related_name="+", to="libraries.skill")),
            ],
            options={
                "abstract": False,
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
                ("retired", models.BooleanField(default=False)),
                ("description", models.TextField(blank=True)),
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
            },
        ),
        migrations.CreateModel(
            name="Edge",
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
                ("kind", models.CharField(default="skill", max_length=16)),
                ("supernatural", models.BooleanField(default=False)),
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
                "constraints": [models.UniqueConstraint(fields=("library", "folded_name"), name="one_edge_a_name")],
            },
        ),
        migrations.CreateModel(
            name="Archive",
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
                ("topics", models.JSONField(default=dict)),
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
                "constraints": [models.UniqueConstraint(fields=("library", "folded_name"), name="one_archive_a_name")],
            },
        ),
        migrations.CreateModel(
            name="Move",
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
                ("rule", models.JSONField()),
                ("retired_at", models.DateTimeField(null=True)),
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
                "constraints": [models.UniqueConstraint(fields=("library", "folded_name"), name="one_move_a_name")],
            },
        ),
        migrations.AddConstraint(
            model_name="skill",
            constraint=models.UniqueConstraint(fields=("library", "folded_name"), name="one_skill_a_name"),
        ),
        migrations.AddConstraint(
            model_name="subject",
            constraint=models.UniqueConstraint(fields=("library", "folded_name"), name="one_subject_a_name"),
        ),
        migrations.AddConstraint(
            model_name="trait",
            constraint=models.UniqueConstraint(fields=("library", "folded_name"), name="one_trait_a_name"),
        ),
    ]
