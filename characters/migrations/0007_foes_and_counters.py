import django.db.models.deletion
from django.db import migrations, models

import web.ids


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0008_scenes"),
        ("characters", "0006_settle_the_pace"),
    ]

    operations = [
        migrations.AddField(
            model_name="belonging",
            name="maximum",
            field=models.PositiveIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="belonging",
            name="rule",
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name="belonging",
            name="shown",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="belonging",
            name="when_full",
            field=models.CharField(blank=True, default="", max_length=80),
        ),
        migrations.AddField(
            model_name="character",
            name="acted",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="character",
            name="cast_place",
            field=models.PositiveIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="character",
            name="copy_of",
            field=models.CharField(blank=True, default="", max_length=80),
        ),
        migrations.AddField(
            model_name="character",
            name="foe_rating",
            field=models.SmallIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="character",
            name="in_scene",
            field=models.BooleanField(default=True),
        ),
        migrations.CreateModel(
            name="StandardCounter",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=web.ids.new_id, editable=False, max_length=14, primary_key=True, serialize=False
                    ),
                ),
                ("name", models.CharField(max_length=80)),
                ("maximum", models.PositiveIntegerField(null=True)),
                ("when_full", models.CharField(blank=True, default="", max_length=80)),
                ("rule", models.JSONField(null=True)),
                ("shown", models.BooleanField(default=False)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="standard_counters",
                        to="campaigns.campaign",
                    ),
                ),
            ],
            options={
                "ordering": ["created_at", "id"],
                "abstract": False,
            },
        ),
    ]
