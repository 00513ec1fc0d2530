import django.db.models.deletion
from django.db import migrations, models

import web.ids


class Migration(migrations.Migration):
    dependencies = [
        ("libraries", "0005_edition"),
    ]

    operations = [
        migrations.CreateModel(
            name="Catch",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=web.ids.new_id, editable=False, max_length=14, primary_key=True, serialize=False
                    ),
                ),
                ("name", models.CharField(max_length=80)),
                ("folded_name", models.TextField()),
                ("retired", models.BooleanField(default=False)),
                ("description", models.TextField(blank=True)),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("flaw", "A flaw in the work"),
                            ("consequence", "An unwanted consequence"),
                            ("worse", "A worse outcome"),
                            ("bargain", "The price of a hard bargain"),
                            ("ugly", "One side of an ugly choice"),
                        ],
                        default="consequence",
                        max_length=16,
                    ),
                ),
                (
                    "library",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="%(class)ss",
                        to="libraries.library",
                    ),
                ),
            ],
            options={
                "abstract": False,
                "constraints": [models.UniqueConstraint(fields=("library", "folded_name"), name="one_catch_a_name")],
            },
        ),
    ]
