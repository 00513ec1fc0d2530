import django.core.validators
import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import campaigns.models.seats
import web.ids


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Campaign",
            fields=[
                (
                    "real_dice",
                    models.BooleanField(
                        default=False,
                        help_text="The log marks those rolls.",
                        verbose_name="Players may throw real dice and type the faces",
                    ),
                ),
                (
                    "open_sheets",
                    models.BooleanField(
                        default=True,
                        help_text="Either way, a roll that everyone sees shows its modifiers.",
                        verbose_name="Players can see each other’s numbers",
                    ),
                ),
                (
                    "skills_by",
                    models.CharField(
                        choices=[
                            ("3d6", "Rolled with 3d6, with moves"),
                            ("double", "Rolled with Double"),
                            ("off", "No skills"),
                        ],
                        default="3d6",
                        max_length=16,
                        verbose_name="Skills",
                    ),
                ),
                (
                    "timeline_by",
                    models.CharField(
                        choices=[
                            ("edge", "Rolled with one die"),
                            ("double", "Rolled with Double"),
                            ("off", "No timeline"),
                        ],
                        default="edge",
                        max_length=16,
                        verbose_name="A life timeline",
                    ),
                ),
                (
                    "grid_by",
                    models.CharField(
                        choices=[("double", "Rolled with Double"), ("off", "No Grid")],
                        default="double",
                        max_length=16,
                        verbose_name="The Grid",
                    ),
                ),
                (
                    "starting_xp",
                    models.IntegerField(
                        default=3,
                        help_text="XP buys ranks in skills. Characters already in play keep what they started with.",
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(999),
                        ],
                        verbose_name="XP for a new character",
                    ),
                ),
                (
                    "rank_cost",
                    models.CharField(
                        choices=[
                            ("flat", "Each rank costs 1 XP"),
                            ("escalating", "A rank costs its own number: 1, 2, 3, then 4 XP"),
                        ],
                        default="flat",
                        help_text="Rising costs favour broad characters. Ranks already in play keep the price that was paid.",
                        max_length=16,
                        verbose_name="What ranks cost",
                    ),
                ),
                (
                    "trait_total",
                    models.IntegerField(
                        default=1,
                        help_text="Each trait starts between −1 and +2.",
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(99),
                        ],
                        verbose_name="Most that a new character’s traits may add up to",
                    ),
                ),
                (
                    "extreme_rolls",
                    models.CharField(
                        choices=[
                            ("warn", "Warn, and mark the roll if it is made anyway"),
                            ("gm_only", "Allow it only when the GM asks for it"),
                        ],
                        default="warn",
                        help_text="Under 10% to fail is trivial and over 60% is prohibitive. The GM normally just says what happens.",
                        max_length=16,
                        verbose_name="When a roll is almost sure to succeed, or likely to fail",
                    ),
                ),
                (
                    "language_test",
                    models.CharField(
                        choices=[("coin", "A coin"), ("d6", "A d6, against a difficulty that the GM sets each time")],
                        default="coin",
                        help_text="Either way, only the GM sees how it falls.",
                        max_length=16,
                        verbose_name="What settles a language that is only Passing, and eavesdropping",
                    ),
                ),
                (
                    "depth_of_knowledge",
                    models.BooleanField(
                        default=False,
                        help_text="Consult Knowledge has no difficulty. Instead, the higher the result, the deeper the facts learned.",
                        verbose_name="Depth of Knowledge",
                    ),
                ),
                (
                    "criticals",
                    models.BooleanField(
                        default=False,
                        help_text="A 6 is a critical success, and a 1 that fails is a fumble.",
                        verbose_name="Criticals and fumbles",
                    ),
                ),
                (
                    "pick_supernatural",
                    models.BooleanField(
                        default=False,
                        help_text="One never fails where it applies. You can give them either way.",
                        verbose_name="Players may pick supernatural Edges",
                    ),
                ),
                (
                    "period_years",
                    models.IntegerField(
                        default=5,
                        help_text="Each period brings an Edge. You can set another pace on any one sheet.",
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(100),
                        ],
                        verbose_name="Years in a period",
                    ),
                ),
                (
                    "low_fantasy",
                    models.BooleanField(
                        default=False,
                        help_text="A supernatural Edge takes a period like any other. Otherwise you grant them, at any moment.",
                        verbose_name="Low fantasy",
                    ),
                ),
                (
                    "dropped_column",
                    models.CharField(
                        choices=[
                            ("off", "None"),
                            ("physical", "Physical"),
                            ("mental", "Mental"),
                            ("spiritual", "Spiritual"),
                        ],
                        default="off",
                        max_length=16,
                        verbose_name="Drop a column",
                    ),
                ),
                (
                    "dropped_row",
                    models.CharField(
                        choices=[("off", "None"), ("power", "Power"), ("ability", "Ability"), ("presence", "Presence")],
                        default="off",
                        help_text="A set of two shares 7 points.",
                        max_length=16,
                        verbose_name="Drop a row",
                    ),
                ),
                (
                    "compress",
                    models.CharField(
                        choices=[
                            ("off", "No"),
                            ("rows", "To just Power, Ability and Presence"),
                            ("columns", "To just Physical, Mental and Spiritual"),
                        ],
                        default="off",
                        max_length=16,
                        verbose_name="Compress it",
                    ),
                ),
                (
                    "grid_sets",
                    models.CharField(
                        choices=[("columns", "Each column"), ("rows", "Each row")],
                        default="columns",
                        max_length=16,
                        verbose_name="Points are shared within",
                    ),
                ),
                (
                    "lowest_attribute",
                    models.IntegerField(
                        default=1,
                        help_text="From 0 to 3, which is average.",
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(3),
                        ],
                        verbose_name="Lowest attribute",
                    ),
                ),
                (
                    "highest_attribute",
                    models.IntegerField(
                        default=6,
                        help_text="From 4 to 10, so that every set can add up. 6 is exceptional.",
                        validators=[
                            django.core.validators.MinValueValidator(4),
                            django.core.validators.MaxValueValidator(10),
                        ],
                        verbose_name="Highest attribute",
                    ),
                ),
                (
                    "descriptors",
                    models.BooleanField(
                        default=True,
                        help_text="A class, and a word for each column. Each gives +1 where it applies.",
                        verbose_name="Descriptors",
                    ),
                ),
                (
                    "burn_bonus",
                    models.IntegerField(
                        default=1,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(6),
                        ],
                        verbose_name="Bonus for burning a point of Power",
                    ),
                ),
                (
                    "second_wind",
                    models.BooleanField(
                        default=True,
                        help_text="At an empty gauge, a roll of Spiritual Power can put 1 point back.",
                        verbose_name="Second wind",
                    ),
                ),
                (
                    "blunder",
                    models.CharField(
                        choices=[
                            ("careful", "Careful rolls: they must go on, and a success is stuck"),
                            ("reckless", "Reckless rolls: a success is stuck"),
                        ],
                        default="careful",
                        max_length=16,
                        verbose_name="A first die of 1 is a blunder on",
                    ),
                ),
                (
                    "id",
                    models.CharField(
                        default=web.ids.new_id, editable=False, max_length=14, primary_key=True, serialize=False
                    ),
                ),
                ("name", models.CharField(max_length=80, verbose_name="Name of the campaign")),
                ("preset", models.CharField(max_length=32)),
                ("archived", models.BooleanField(default=False)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                ("counter", models.BigIntegerField(default=0, editable=False)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=web.ids.new_id, editable=False, max_length=14, primary_key=True, serialize=False
                    ),
                ),
                ("label", models.CharField(blank=True, max_length=80)),
                ("is_gm", models.BooleanField(default=False)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="seats", to="campaigns.campaign"
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="seats",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["created_at", "id"],
            },
        ),
        migrations.CreateModel(
            name="Invitation",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=web.ids.new_id, editable=False, max_length=14, primary_key=True, serialize=False
                    ),
                ),
                (
                    "code",
                    models.CharField(default=campaigns.models.seats.new_invitation_code, max_length=32, unique=True),
                ),
                ("guests", models.BooleanField(default=False)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="invitations", to="campaigns.campaign"
                    ),
                ),
                (
                    "seat",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="invitation",
                        to="campaigns.seat",
                    ),
                ),
            ],
            options={
                "ordering": ["-created_at"],
            },
        ),
        migrations.CreateModel(
            name="Entry",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=web.ids.new_id, editable=False, max_length=14, primary_key=True, serialize=False
                    ),
                ),
                ("position", models.BigIntegerField()),
                ("revision", models.BigIntegerField()),
                ("kind", models.CharField(max_length=32)),
                ("text", models.TextField(blank=True)),
                ("subject", models.CharField(blank=True, max_length=32)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                ("author_name", models.CharField(max_length=80)),
                ("by_gm", models.BooleanField()),
                (
                    "audience",
                    models.CharField(
                        choices=[("everyone", "Everyone"), ("private", "Private"), ("gm", "Gm")], max_length=16
                    ),
                ),
                ("waits_for_gm", models.BooleanField(default=False)),
                ("request_key", models.CharField(blank=True, max_length=64)),
                ("request_digest", models.CharField(blank=True, max_length=64)),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="entries",
                        to="campaigns.campaign",
                    ),
                ),
                ("addressees", models.ManyToManyField(related_name="+", to="campaigns.seat")),
                (
                    "author",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "owner",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="campaigns.seat"
                    ),
                ),
                (
                    "waits_for",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="campaigns.seat"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Change",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("subject", models.CharField(max_length=32)),
                (
                    "audience",
                    models.CharField(
                        choices=[("everyone", "Everyone"), ("private", "Private"), ("gm", "Gm")], max_length=16
                    ),
                ),
                ("revision", models.BigIntegerField()),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="changes",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "owner",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="campaigns.seat"
                    ),
                ),
            ],
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(fields=("campaign", "user"), name="one_seat_a_person"),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.CheckConstraint(
                condition=models.Q(("is_gm", False), ("user__isnull", False), _connector="OR"),
                name="a_gm_has_an_account",
            ),
        ),
        migrations.AddIndex(
            model_name="entry",
            index=models.Index(fields=["author", "request_key"], name="entries_by_request"),
        ),
        migrations.AddIndex(
            model_name="entry",
            index=models.Index(fields=["subject"], name="entries_by_subject"),
        ),
        migrations.AddIndex(
            model_name="entry",
            index=models.Index(
                condition=models.Q(("waits_for_gm", True)), fields=["campaign"], name="entries_for_the_gm"
            ),
        ),
        migrations.AddConstraint(
            model_name="entry",
            constraint=models.UniqueConstraint(fields=("campaign", "position"), name="one_entry_a_position"),
        ),
        migrations.AddConstraint(
            model_name="entry",
            constraint=models.UniqueConstraint(fields=("campaign", "revision"), name="one_entry_a_revision"),
        ),
        migrations.AddConstraint(
            model_name="change",
            constraint=models.UniqueConstraint(fields=("campaign", "subject", "audience"), name="one_change_a_subject"),
        ),
    ]
