from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0005_portraits_and_ready_made"),
    ]

    operations = [
        migrations.AddField(
            model_name="campaign",
            name="deleted",
            field=models.BooleanField(default=False, editable=False),
        ),
    ]
