import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("play", "0007_index_the_rolls"),
    ]

    operations = [
        migrations.AddField(
            model_name="amendment",
            name="cleared_harm",
            field=models.SmallIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="amendment",
            name="deed_changed",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="ask",
            name="asked_again",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="choice",
            name="gave",
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name="choice",
            name="under",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.CASCADE, related_name="lists", to="play.choice"
            ),
        ),
        migrations.AddField(
            model_name="consultation",
            name="near",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="resident",
            name="played_by",
            field=models.TextField(blank=True),
        ),
    ]
