from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Receipt",
            fields=[
                ("key", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("attempt", models.CharField(blank=True, max_length=14)),
                ("digest", models.CharField(blank=True, max_length=64)),
                ("location", models.TextField(blank=True)),
                ("created_at", models.DateTimeField(db_index=True)),
            ],
        ),
    ]
