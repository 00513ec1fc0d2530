import django.db.models.deletion
from django.db import migrations, models

import web.ids


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaigns", "0001_initial"),
        ("characters", "0001_initial"),
        ("libraries", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Roll",
            fields=[
                (
                    "entry",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="roll",
                        serialize=False,
                        to="campaigns.entry",
                    ),
                ),
                ("system", models.CharField(max_length=16)),
                ("character_name", models.CharField(max_length=80)),
                ("rolled_for", models.CharField(blank=True, max_length=80)),
                ("move", models.CharField(max_length=32)),
                ("skill", models.CharField(blank=True, max_length=32)),
                ("trait", models.CharField(blank=True, max_length=32)),
                ("difficulty", models.SmallIntegerField(default=0)),
                ("section", models.CharField(blank=True, max_length=16)),
                ("rating", models.CharField(blank=True, max_length=32)),
                ("target", models.SmallIntegerField(null=True)),
                ("time", models.PositiveIntegerField(null=True)),
                ("open", models.BooleanField(default=False)),
                ("method", models.CharField(max_length=16)),
                ("total", models.SmallIntegerField(null=True)),
                ("net", models.SmallIntegerField(null=True)),
                ("result", models.SmallIntegerField(null=True)),
                ("outcome", models.CharField(max_length=16)),
                ("succeeded", models.BooleanField(null=True)),
                ("chance", models.FloatField(null=True)),
                ("real_dice", models.BooleanField(default=False)),
                ("record", models.JSONField()),
                ("rule", models.JSONField(null=True)),
                ("unannounced", models.BooleanField(default=False)),
                ("paid_out", models.BooleanField(default=False)),
                ("gave", models.TextField(blank=True)),
                (
                    "visibility",
                    models.CharField(
                        choices=[("everyone", "Everyone"), ("roller", "Me and GM"), ("gm", "GM alone")], max_length=16
                    ),
                ),
                ("numbers_hidden", models.BooleanField(default=False)),
                ("struck", models.BooleanField(default=False)),
                ("strike_reason", models.TextField(blank=True)),
                (
                    "character",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="rolls",
                        to="characters.character",
                    ),
                ),
                ("counted", models.ManyToManyField(related_name="+", to="characters.holding")),
                (
                    "follows",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="repeats", to="play.roll"
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="campaigns.seat"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Message",
            fields=[
                (
                    "entry",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="message",
                        serialize=False,
                        to="campaigns.entry",
                    ),
                ),
                ("speaker", models.CharField(blank=True, max_length=80)),
                ("whispered_to", models.TextField(blank=True)),
                ("removed", models.BooleanField(default=False)),
            ],
        ),
        migrations.CreateModel(
            name="Choice",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=web.ids.new_id, editable=False, max_length=14, primary_key=True, serialize=False
                    ),
                ),
                ("place", models.PositiveSmallIntegerField()),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("good", "Options"),
                            ("bad", "Bad options"),
                            ("branch", "Branch"),
                            ("catch", "The GM has yet to say what the catch is"),
                            ("flaw", "The flaw"),
                            ("consequence", "Unwanted consequence"),
                            ("worse", "Worse outcome"),
                            ("bargain", "Hard bargain"),
                            ("ugly", "Ugly choice"),
                        ],
                        max_length=16,
                    ),
                ),
                ("text", models.TextField(blank=True)),
                ("options", models.JSONField(default=list)),
                ("count", models.PositiveSmallIntegerField(default=0)),
                ("branch", models.PositiveSmallIntegerField(null=True)),
                ("gm_picks", models.BooleanField(default=False)),
                ("picked", models.JSONField(null=True)),
                (
                    "roll",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="choices", to="play.roll"
                    ),
                ),
            ],
            options={
                "ordering": ["place"],
            },
        ),
        migrations.CreateModel(
            name="Ask",
            fields=[
                (
                    "entry",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="request",
                        serialize=False,
                        to="campaigns.entry",
                    ),
                ),
                ("character_name", models.CharField(max_length=80)),
                ("title", models.TextField()),
                ("attempt", models.JSONField(null=True)),
                ("feat", models.JSONField(null=True)),
                (
                    "visibility",
                    models.CharField(
                        choices=[("everyone", "Everyone"), ("roller", "Me and GM"), ("gm", "GM alone")], max_length=16
                    ),
                ),
                ("again", models.BooleanField(default=False)),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("proposed", "Proposed"),
                            ("open", "Open"),
                            ("rolled", "Rolled"),
                            ("ruled", "Ruled"),
                            ("withdrawn", "Withdrawn"),
                        ],
                        max_length=16,
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="asks",
                        to="characters.character",
                    ),
                ),
                (
                    "subject",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="libraries.subject",
                    ),
                ),
                (
                    "roll",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="play.roll"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Finding",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=web.ids.new_id, editable=False, max_length=14, primary_key=True, serialize=False
                    ),
                ),
                ("subject", models.CharField(max_length=80)),
                ("label", models.CharField(max_length=32)),
                ("text", models.TextField()),
                ("place", models.PositiveSmallIntegerField()),
                ("gm_only", models.BooleanField(default=False)),
                ("shared", models.BooleanField(default=False)),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="findings", to="characters.character"
                    ),
                ),
                (
                    "entry",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="findings", to="campaigns.entry"
                    ),
                ),
                (
                    "roll",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="play.roll"
                    ),
                ),
            ],
            options={
                "ordering": ["place"],
            },
        ),
        migrations.CreateModel(
            name="Flip",
            fields=[
                (
                    "entry",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="flip",
                        serialize=False,
                        to="campaigns.entry",
                    ),
                ),
                ("character_name", models.CharField(max_length=80)),
                ("language_name", models.CharField(max_length=80)),
                ("use", models.CharField(max_length=16)),
                ("needless", models.TextField(blank=True)),
                ("passed", models.BooleanField(null=True)),
                ("target", models.PositiveSmallIntegerField(null=True)),
                ("die", models.PositiveSmallIntegerField(null=True)),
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
                    "language",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT, related_name="+", to="libraries.skill"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Handout",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=web.ids.new_id, editable=False, max_length=14, primary_key=True, serialize=False
                    ),
                ),
                ("title", models.CharField(max_length=80)),
                ("text", models.TextField(blank=True)),
                ("for_everyone", models.BooleanField(default=False)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="handouts", to="campaigns.campaign"
                    ),
                ),
                ("seats", models.ManyToManyField(related_name="+", to="campaigns.seat")),
            ],
            options={
                "ordering": ["-created_at", "id"],
            },
        ),
        migrations.CreateModel(
            name="Period",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=web.ids.new_id, editable=False, max_length=14, primary_key=True, serialize=False
                    ),
                ),
                ("kind", models.CharField(choices=[("session", "Session"), ("scene", "Scene")], max_length=16)),
                ("number", models.PositiveIntegerField()),
                ("title", models.CharField(blank=True, max_length=80)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="periods", to="campaigns.campaign"
                    ),
                ),
                (
                    "closed",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.entry"
                    ),
                ),
                (
                    "opened",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.entry"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Plea",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=web.ids.new_id, editable=False, max_length=14, primary_key=True, serialize=False
                    ),
                ),
                ("key", models.TextField()),
                ("point", models.TextField()),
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
                    models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name="pleas", to="play.ask"),
                ),
            ],
            options={
                "ordering": ["created_at", "id"],
            },
        ),
        migrations.CreateModel(
            name="Consultation",
            fields=[
                (
                    "roll",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="consultation",
                        serialize=False,
                        to="play.roll",
                    ),
                ),
                ("name", models.CharField(max_length=80)),
                ("folded_name", models.TextField()),
                ("by_depth", models.BooleanField()),
                ("outcome", models.CharField(max_length=16)),
                ("result", models.SmallIntegerField(null=True)),
                ("unanswered", models.BooleanField(default=False)),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="consultations",
                        to="characters.character",
                    ),
                ),
                (
                    "subject",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="libraries.subject",
                    ),
                ),
            ],
        ),
        migrations.AddConstraint(
            model_name="roll",
            constraint=models.UniqueConstraint(
                condition=models.Q(("open", True)), fields=("character",), name="one_open_roll"
            ),
        ),
        migrations.AddConstraint(
            model_name="period",
            constraint=models.UniqueConstraint(
                condition=models.Q(("closed__isnull", True)), fields=("campaign", "kind"), name="one_open_period_a_kind"
            ),
        ),
    ]
