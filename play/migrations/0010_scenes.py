import django.db.models.deletion
from django.db import migrations, models

import web.ids


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0008_scenes"),
        ("characters", "0008_keep_the_screen"),
        ("play", "0009_name_who_played"),
    ]

    operations = [
        migrations.CreateModel(
            name="GroupRoll",
            fields=[
                (
                    "entry",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="group",
                        serialize=False,
                        to="campaigns.entry",
                    ),
                ),
                ("need", models.CharField(max_length=8)),
            ],
        ),
        migrations.AddField(
            model_name="ask",
            name="chosen",
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name="roll",
            name="member",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="rolls_in_a_group", to="play.ask"
            ),
        ),
        migrations.CreateModel(
            name="Clock",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=web.ids.new_id, editable=False, max_length=14, primary_key=True, serialize=False
                    ),
                ),
                ("name", models.CharField(max_length=80)),
                ("segments", models.PositiveSmallIntegerField()),
                ("filled", models.PositiveSmallIntegerField(default=0)),
                ("secret", models.BooleanField(default=False)),
                ("lasting", models.BooleanField(default=False)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="clocks", to="campaigns.campaign"
                    ),
                ),
            ],
            options={
                "ordering": ["created_at", "id"],
            },
        ),
        migrations.CreateModel(
            name="Consequence",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=web.ids.new_id, editable=False, max_length=14, primary_key=True, serialize=False
                    ),
                ),
                ("place", models.PositiveSmallIntegerField()),
                ("change", models.JSONField()),
                ("words", models.TextField()),
                (
                    "state",
                    models.CharField(
                        choices=[("waiting", "Waiting"), ("applied", "Applied"), ("declined", "Declined")],
                        default="waiting",
                        max_length=16,
                    ),
                ),
                ("applied", models.JSONField(default=dict)),
                (
                    "branch",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="consequences",
                        to="play.choice",
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="characters.character",
                    ),
                ),
                (
                    "roll",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="consequences", to="play.roll"
                    ),
                ),
            ],
            options={
                "ordering": ["place"],
            },
        ),
        migrations.CreateModel(
            name="Contest",
            fields=[
                (
                    "entry",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="contest",
                        serialize=False,
                        to="campaigns.entry",
                    ),
                ),
                ("system", models.CharField(max_length=16)),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("proposed", "Proposed"),
                            ("open", "Open"),
                            ("throwing", "Throwing"),
                            ("settled", "Settled"),
                            ("called_off", "Called Off"),
                        ],
                        max_length=16,
                    ),
                ),
                ("first_move", models.PositiveSmallIntegerField(null=True)),
                ("no_dice", models.BooleanField(default=False)),
                ("news", models.TextField(blank=True)),
                ("verdict", models.CharField(blank=True, max_length=16)),
                ("odds", models.JSONField(null=True)),
                ("catches", models.JSONField(default=list)),
                ("struck", models.BooleanField(default=False)),
                ("strike_reason", models.TextField(blank=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="contests", to="campaigns.campaign"
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="ask",
            name="group",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="asks", to="play.grouproll"
            ),
        ),
        migrations.CreateModel(
            name="Hand",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=web.ids.new_id, editable=False, max_length=14, primary_key=True, serialize=False
                    ),
                ),
                ("character_name", models.CharField(max_length=80)),
                ("how", models.TextField(blank=True)),
                (
                    "state",
                    models.CharField(
                        choices=[("waiting", "Waiting"), ("accepted", "Accepted"), ("declined", "Declined")],
                        default="waiting",
                        max_length=16,
                    ),
                ),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "ask",
                    models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name="hands", to="play.ask"),
                ),
                (
                    "character",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="characters.character",
                    ),
                ),
            ],
            options={
                "ordering": ["created_at", "id"],
            },
        ),
        migrations.CreateModel(
            name="Side",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=web.ids.new_id, editable=False, max_length=14, primary_key=True, serialize=False
                    ),
                ),
                ("place", models.PositiveSmallIntegerField()),
                ("character_name", models.CharField(max_length=80)),
                ("attempt", models.JSONField(null=True)),
                ("feat", models.JSONField(null=True)),
                ("committed_to", models.CharField(blank=True, max_length=14)),
                ("real_dice", models.BooleanField(default=False)),
                ("faces", models.JSONField(null=True)),
                ("record", models.JSONField(null=True)),
                ("rating_name", models.CharField(blank=True, max_length=80)),
                ("method", models.CharField(blank=True, max_length=16)),
                ("total", models.SmallIntegerField(null=True)),
                ("net", models.SmallIntegerField(null=True)),
                ("score", models.SmallIntegerField(null=True)),
                ("extreme", models.CharField(blank=True, max_length=16)),
                ("numbers_hidden", models.BooleanField(default=False)),
                (
                    "character",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="sides",
                        to="characters.character",
                    ),
                ),
                (
                    "contest",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="sides", to="play.contest"
                    ),
                ),
                ("counted", models.ManyToManyField(related_name="+", to="characters.holding")),
                (
                    "player",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="campaigns.seat"
                    ),
                ),
            ],
            options={
                "ordering": ["place"],
            },
        ),
    ]
