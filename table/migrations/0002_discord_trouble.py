from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("table", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="webhook",
            name="paused_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="webhook",
            name="trouble",
            field=models.TextField(blank=True),
        ),
    ]
