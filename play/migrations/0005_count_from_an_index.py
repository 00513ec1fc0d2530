import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0003_shelf_and_history"), ("play", "0004_index_the_log")]

    operations = [
        migrations.AddField("roll", "public", models.BooleanField(default=False)),
        migrations.AddField(
            "roll",
            "campaign",
            models.ForeignKey(
                "campaigns.campaign", django.db.models.deletion.CASCADE, null=True, related_name="+", db_index=False
            ),
        ),
    ]
