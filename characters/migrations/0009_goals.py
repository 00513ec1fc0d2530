from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("characters", "0008_keep_the_screen"),
    ]

    operations = [
        migrations.AddField(
            model_name="character",
            name="affordable_step",
            field=models.TextField(blank=True, default=""),
        ),
        migrations.AddField(
            model_name="character",
            name="goal",
            field=models.CharField(blank=True, default="", max_length=14),
        ),
        migrations.AddField(
            model_name="character",
            name="goal_rank",
            field=models.PositiveSmallIntegerField(default=1),
        ),
    ]
