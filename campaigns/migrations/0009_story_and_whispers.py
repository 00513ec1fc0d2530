from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0008_scenes"),
    ]

    operations = [
        migrations.AddField(
            model_name="campaign",
            name="player_whispers",
            field=models.BooleanField(
                default=False,
                help_text="GMs read those too, and the players are told so.",
                verbose_name="Players can whisper to each other",
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="discord_id",
            field=models.CharField(blank=True, default="", max_length=20),
        ),
        migrations.AddField(
            model_name="seat",
            name="story_places",
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name="seat",
            name="freed_at",
            field=models.BigIntegerField(default=0),
        ),
    ]
