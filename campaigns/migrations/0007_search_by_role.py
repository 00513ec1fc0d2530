from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0006_deleted"),
    ]

    operations = [
        migrations.AddField(
            model_name="entry",
            name="indexed",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="entry",
            name="searched_by_gm",
            field=models.TextField(blank=True, default=""),
        ),
        migrations.AddField(
            model_name="entry",
            name="searched_by_owner",
            field=models.TextField(blank=True, default=""),
        ),
        migrations.AddIndex(
            model_name="entry",
            index=models.Index(
                condition=models.Q(("indexed", False)), fields=["campaign", "position"], name="entries_to_index"
            ),
        ),
    ]
