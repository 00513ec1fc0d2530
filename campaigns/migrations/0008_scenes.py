import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0007_search_by_role"),
    ]

    operations = [
        migrations.AddField(
            model_name="campaign",
            name="round",
            field=models.PositiveIntegerField(default=0, editable=False),
        ),
        migrations.AddField(
            model_name="campaign",
            name="round_began",
            field=models.BigIntegerField(default=0, editable=False),
        ),
        migrations.AddField(
            model_name="entry",
            name="also_waits_for",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="campaigns.seat"
            ),
        ),
    ]
