import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0008_scenes"),
        ("table", "0002_discord_trouble"),
    ]

    operations = [
        migrations.CreateModel(
            name="TvLink",
            fields=[
                (
                    "campaign",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="tv_link",
                        serialize=False,
                        to="campaigns.campaign",
                    ),
                ),
                ("code", models.CharField(max_length=32, unique=True)),
            ],
        ),
    ]
