import django.core.validators
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Policy",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "who_starts",
                    models.CharField(
                        choices=[
                            ("anybody", "Anybody with an account, guests too"),
                            ("with_a_password", "Anybody whose account has a password"),
                            ("chosen", "Only people chosen by the owner"),
                        ],
                        default="anybody",
                        max_length=16,
                        verbose_name="Who may start campaigns",
                    ),
                ),
                (
                    "most_campaigns",
                    models.PositiveIntegerField(
                        default=50,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(100000),
                        ],
                        verbose_name="Campaigns for each account",
                    ),
                ),
                (
                    "quota_mb",
                    models.PositiveIntegerField(
                        default=500,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(1000000),
                        ],
                        verbose_name="Storage for each account, in MB",
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="user",
            name="is_active",
            field=models.BooleanField(default=True),
        ),
        migrations.AddField(
            model_name="user",
            name="may_start_campaigns",
            field=models.BooleanField(default=False),
        ),
    ]
