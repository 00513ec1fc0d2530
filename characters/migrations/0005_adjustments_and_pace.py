from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("characters", "0004_portraits_and_ready_made"),
    ]

    operations = [
        migrations.AddField(
            model_name="attributescore",
            name="adjusted",
            field=models.SmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="attributescore",
            name="undoable",
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="life",
            name="settled_pace",
            field=models.PositiveSmallIntegerField(null=True),
        ),
    ]
