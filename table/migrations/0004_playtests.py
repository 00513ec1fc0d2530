import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import web.ids


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0009_story_and_whispers"),
        ("table", "0003_tv_link"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Questionnaire",
            fields=[
                (
                    "campaign",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="questionnaire",
                        serialize=False,
                        to="campaigns.campaign",
                    ),
                ),
                ("session", models.PositiveIntegerField()),
                ("questions", models.JSONField()),
            ],
        ),
        migrations.AddField(
            model_name="webhook",
            name="carries_dates",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="webhook",
            name="carries_posts",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="webhook",
            name="posts_since",
            field=models.BigIntegerField(default=0),
        ),
        migrations.CreateModel(
            name="Feedback",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=web.ids.new_id, editable=False, max_length=14, primary_key=True, serialize=False
                    ),
                ),
                ("author_name", models.CharField(max_length=80)),
                ("about", models.TextField(blank=True)),
                ("session", models.PositiveIntegerField(null=True)),
                ("question", models.TextField(blank=True)),
                ("text", models.TextField()),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "author",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="feedback", to="campaigns.campaign"
                    ),
                ),
            ],
            options={
                "ordering": ["-created_at", "id"],
            },
        ),
        migrations.CreateModel(
            name="Mentioned",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "entry",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="mentioned", to="campaigns.entry"
                    ),
                ),
                (
                    "seat",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.seat"
                    ),
                ),
            ],
        ),
    ]
