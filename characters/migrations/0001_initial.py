import django.db.models.deletion
from django.db import migrations, models

import web.ids


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaigns", "0001_initial"),
        ("libraries", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Character",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=web.ids.new_id, editable=False, max_length=14, primary_key=True, serialize=False
                    ),
                ),
                ("is_npc", models.BooleanField(default=False)),
                (
                    "shown",
                    models.CharField(
                        choices=[("hidden", "Hidden"), ("name", "Name only"), ("numbers", "With numbers")],
                        default="hidden",
                        max_length=16,
                    ),
                ),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("draft", "Draft"),
                            ("playing", "In play"),
                            ("away", "Away"),
                            ("retired", "Retired"),
                            ("dead", "Dead"),
                        ],
                        default="draft",
                        max_length=16,
                    ),
                ),
                ("name", models.CharField(max_length=80)),
                ("description", models.TextField(blank=True)),
                ("private_notes", models.TextField(blank=True)),
                ("gm_notes", models.TextField(blank=True)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                ("entered_play_at", models.DateTimeField(null=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="characters", to="campaigns.campaign"
                    ),
                ),
                (
                    "seat",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="characters",
                        to="campaigns.seat",
                    ),
                ),
            ],
            options={
                "ordering": ["created_at", "id"],
            },
        ),
        migrations.CreateModel(
            name="Chapter",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveSmallIntegerField()),
                ("story", models.TextField(blank=True)),
                ("name", models.CharField(blank=True, max_length=80)),
                ("kind", models.CharField(default="skill", max_length=16)),
                ("supernatural", models.BooleanField(default=False)),
                ("promotes", models.PositiveSmallIntegerField(null=True)),
                ("core_name", models.CharField(blank=True, max_length=80)),
                ("core_kind", models.CharField(blank=True, max_length=16)),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="chapters", to="characters.character"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Belonging",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=web.ids.new_id, editable=False, max_length=14, primary_key=True, serialize=False
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[("condition", "Condition"), ("possession", "Possession"), ("counter", "Counter")],
                        max_length=16,
                    ),
                ),
                ("name", models.CharField(max_length=80)),
                ("value", models.IntegerField(null=True)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="belongings",
                        to="characters.character",
                    ),
                ),
            ],
            options={
                "ordering": ["created_at", "id"],
            },
        ),
        migrations.CreateModel(
            name="BasicEdge",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=web.ids.new_id, editable=False, max_length=14, primary_key=True, serialize=False
                    ),
                ),
                ("place", models.PositiveSmallIntegerField()),
                ("name", models.CharField(max_length=80)),
                ("supernatural", models.BooleanField(default=False)),
                ("from_gm", models.BooleanField(default=False)),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="basic_edges",
                        to="characters.character",
                    ),
                ),
            ],
            options={
                "ordering": ["place"],
            },
        ),
        migrations.CreateModel(
            name="Award",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("xp", models.IntegerField()),
                ("reason", models.TextField(blank=True)),
                ("starting", models.BooleanField(default=False)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "entry",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="campaigns.entry"
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="awards", to="characters.character"
                    ),
                ),
            ],
            options={
                "ordering": ["-starting", "id"],
            },
        ),
        migrations.CreateModel(
            name="AttributeScore",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("key", models.CharField(max_length=32)),
                ("score", models.PositiveSmallIntegerField()),
                ("lost", models.PositiveSmallIntegerField(default=0)),
                ("reallocated", models.BooleanField(default=False)),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="attributes",
                        to="characters.character",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Descriptor",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("key", models.CharField(max_length=32)),
                ("word", models.CharField(blank=True, max_length=80)),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="descriptors",
                        to="characters.character",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Grant",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=web.ids.new_id, editable=False, max_length=14, primary_key=True, serialize=False
                    ),
                ),
                ("name", models.CharField(max_length=80)),
                ("kind", models.CharField(max_length=16)),
                ("core", models.BooleanField()),
                ("supernatural", models.BooleanField()),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="grants", to="characters.character"
                    ),
                ),
            ],
            options={
                "ordering": ["created_at", "id"],
            },
        ),
        migrations.CreateModel(
            name="Holding",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=web.ids.new_id, editable=False, max_length=14, primary_key=True, serialize=False
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[("tokens", "Tokens"), ("points", "Points"), ("effect", "Effect")], max_length=16
                    ),
                ),
                ("name", models.CharField(max_length=80)),
                ("text", models.TextField(blank=True)),
                ("rule", models.JSONField()),
                ("left", models.PositiveSmallIntegerField(null=True)),
                ("ends", models.CharField(max_length=16)),
                ("ends_words", models.TextField(blank=True)),
                ("rolls_left", models.PositiveSmallIntegerField(null=True)),
                ("ended", models.BooleanField(default=False)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="holdings", to="characters.character"
                    ),
                ),
                (
                    "source",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="holdings",
                        to="campaigns.entry",
                    ),
                ),
            ],
            options={
                "ordering": ["created_at", "id"],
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
                ("degree", models.PositiveSmallIntegerField()),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="insanities",
                        to="characters.character",
                    ),
                ),
            ],
            options={
                "ordering": ["created_at", "id"],
            },
        ),
        migrations.CreateModel(
            name="Life",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("age", models.PositiveIntegerField(null=True)),
                ("pace", models.PositiveSmallIntegerField(null=True)),
                ("deity", models.BooleanField(default=False)),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="lives", to="characters.character"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Petition",
            fields=[
                (
                    "entry",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="petition",
                        serialize=False,
                        to="campaigns.entry",
                    ),
                ),
                ("character_name", models.CharField(max_length=80)),
                ("rank", models.PositiveSmallIntegerField(null=True)),
                ("xp", models.PositiveSmallIntegerField(null=True)),
                ("asked_for", models.TextField()),
                ("trainer_name", models.CharField(blank=True, max_length=80)),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("waiting", "Waiting"),
                            ("accepted", "Accepted"),
                            ("declined", "Declined"),
                            ("withdrawn", "Withdrawn"),
                        ],
                        default="waiting",
                        max_length=16,
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="petitions",
                        to="characters.character",
                    ),
                ),
                (
                    "skill",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.RESTRICT, related_name="+", to="libraries.skill"
                    ),
                ),
                (
                    "trainer",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="pupils",
                        to="characters.character",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Purchase",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("rank", models.PositiveSmallIntegerField()),
                ("paid", models.PositiveSmallIntegerField()),
                ("granted", models.BooleanField(default=False)),
                ("refunded_at", models.DateTimeField(null=True)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "character",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="purchases",
                        to="characters.character",
                    ),
                ),
                (
                    "move",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.RESTRICT, related_name="+", to="libraries.move"
                    ),
                ),
                (
                    "skill",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.RESTRICT, related_name="+", to="libraries.skill"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Refund",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("what", models.TextField()),
                ("xp", models.PositiveSmallIntegerField()),
                ("bought_at", models.DateTimeField()),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="refunds", to="characters.character"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="SecondWind",
            fields=[
                (
                    "entry",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="campaigns.entry",
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="second_winds",
                        to="characters.character",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="TraitScore",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("chosen", models.SmallIntegerField(default=0)),
                ("changed", models.SmallIntegerField(default=0)),
                (
                    "character",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="trait_scores",
                        to="characters.character",
                    ),
                ),
                (
                    "trait",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT, related_name="+", to="libraries.trait"
                    ),
                ),
            ],
        ),
        migrations.AddConstraint(
            model_name="character",
            constraint=models.CheckConstraint(
                condition=models.Q(("is_npc", False), ("seat__isnull", True), _connector="OR"),
                name="an_npc_has_no_seat",
            ),
        ),
        migrations.AddConstraint(
            model_name="chapter",
            constraint=models.UniqueConstraint(fields=("character", "number"), name="one_chapter_a_period"),
        ),
        migrations.AddConstraint(
            model_name="attributescore",
            constraint=models.UniqueConstraint(fields=("character", "key"), name="one_score_an_attribute"),
        ),
        migrations.AddConstraint(
            model_name="descriptor",
            constraint=models.UniqueConstraint(fields=("character", "key"), name="one_word_a_descriptor"),
        ),
        migrations.AddConstraint(
            model_name="insanity",
            constraint=models.CheckConstraint(condition=models.Q(("degree__range", (1, 3))), name="three_degrees"),
        ),
        migrations.AddConstraint(
            model_name="life",
            constraint=models.UniqueConstraint(fields=("character",), name="one_life_a_character"),
        ),
        migrations.AddConstraint(
            model_name="purchase",
            constraint=models.UniqueConstraint(fields=("character", "skill", "rank"), name="a_rank_is_bought_once"),
        ),
        migrations.AddConstraint(
            model_name="purchase",
            constraint=models.UniqueConstraint(fields=("character", "move"), name="a_move_is_bought_once"),
        ),
        migrations.AddConstraint(
            model_name="purchase",
            constraint=models.CheckConstraint(
                condition=models.Q(("skill__isnull", True), ("move__isnull", True), _connector="XOR"),
                name="a_skill_or_a_move",
            ),
        ),
        migrations.AddConstraint(
            model_name="traitscore",
            constraint=models.UniqueConstraint(fields=("character", "trait"), name="one_score_a_trait"),
        ),
    ]
