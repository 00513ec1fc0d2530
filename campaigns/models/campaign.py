from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models

from web.ids import Opaque
from web.text import LONGEST_NAME


class Campaign(Opaque):
    """Each setting's label, help and limits stand here once, for the settings page and the API alike."""

    class RankCost(models.TextChoices):
        FLAT = "flat", "Each rank costs 1 XP"
        ESCALATING = "escalating", "A rank costs its own number: 1, 2, 3, then 4 XP"

    class ExtremeRolls(models.TextChoices):
        WARN = "warn", "Warn, and mark the roll if it is made anyway"
        GM_ONLY = "gm_only", "Allow it only when the GM asks for it"

    class LanguageTest(models.TextChoices):
        COIN = "coin", "A coin"
        D6 = "d6", "A d6, against a difficulty that the GM sets each time"

    SETTINGS = (
        *("starting_xp", "rank_cost", "trait_total", "extreme_rolls"),
        *("language_test", "depth_of_knowledge", "real_dice", "open_sheets"),
    )

    name = models.CharField("Name of the campaign", max_length=LONGEST_NAME)
    preset = models.CharField(max_length=32)
    archived = models.BooleanField(default=False)
    created_at = models.DateTimeField(auto_now_add=True)
    counter = models.BigIntegerField(default=0, editable=False)
    """The last number given to the log. It never leaves the server."""

    starting_xp = models.IntegerField(
        "XP for a new character",
        default=3,
        validators=[MinValueValidator(0), MaxValueValidator(999)],
        help_text="XP buys ranks in skills. Characters already in play keep what they started with.",
    )
    rank_cost = models.CharField(
        "What ranks cost",
        max_length=16,
        choices=RankCost,
        default=RankCost.FLAT,
        help_text="Rising costs favour broad characters. Ranks already in play keep the price that was paid.",
    )
    trait_total = models.IntegerField(
        "Most that a new character’s traits may add up to",
        default=1,
        validators=[MinValueValidator(0), MaxValueValidator(99)],
        help_text="Each trait starts between −1 and +2.",
    )
    extreme_rolls = models.CharField(
        "When a roll is almost sure to succeed, or likely to fail",
        max_length=16,
        choices=ExtremeRolls,
        default=ExtremeRolls.WARN,
        help_text="Under 10% to fail is trivial and over 60% is prohibitive. The GM normally just says what happens.",
    )
    language_test = models.CharField(
        "What settles a language that is only Passing, and eavesdropping",
        max_length=16,
        choices=LanguageTest,
        default=LanguageTest.COIN,
        help_text="Either way, only the GM sees how it falls.",
    )
    depth_of_knowledge = models.BooleanField(
        "Depth of Knowledge",
        default=False,
        help_text="Consult Knowledge has no difficulty. Instead, the higher the result, the deeper the facts learned.",
    )
    real_dice = models.BooleanField(
        "Players may throw real dice and type the faces",
        default=False,
        help_text="The log marks those rolls.",
    )
    open_sheets = models.BooleanField(
        "Players can see each other’s traits and skills",
        default=True,
        help_text="Either way, a roll that everyone sees shows its modifiers.",
    )
