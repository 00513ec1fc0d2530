import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0009_story_and_whispers"),
        ("characters", "0009_goals"),
        ("play", "0011_pages"),
    ]

    operations = [
        migrations.AddField(
            model_name="message",
            name="answers",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="replies", to="campaigns.entry"
            ),
        ),
        migrations.AddField(
            model_name="message",
            name="earlier",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="message",
            name="is_deed",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="message",
            name="is_post",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="message",
            name="portrait_edition",
            field=models.CharField(blank=True, default="", max_length=14),
        ),
        migrations.AddIndex(
            model_name="roll",
            index=models.Index(
                fields=[
                    "campaign",
                    "rating_name",
                    "move_name",
                    "skill",
                    "rating",
                    "move",
                    "system",
                    "difficulty",
                    "target",
                    "careful",
                    "outcome",
                    "struck",
                ],
                name="rolls_played",
            ),
        ),
    ]
