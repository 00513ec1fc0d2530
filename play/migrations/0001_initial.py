import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaigns", "0001_initial"),
        ("characters", "0001_initial"),
    ]

    operations = [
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
                ("difficulty", models.SmallIntegerField()),
                ("total", models.SmallIntegerField()),
                ("net", models.SmallIntegerField()),
                ("result", models.SmallIntegerField(null=True)),
                ("outcome", models.CharField(max_length=16)),
                ("succeeded", models.BooleanField()),
                ("chance", models.FloatField()),
                ("real_dice", models.BooleanField(default=False)),
                ("record", models.JSONField()),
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
                (
                    "player",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="campaigns.seat"
                    ),
                ),
            ],
        ),
    ]
