from functools import cached_property
from typing import Any

from django.db import models

from campaigns.models import Campaign, Entry, Seat
from characters.models import Character, Holding
from web.ids import Opaque
from web.text import LONGEST_NAME

TALLIED = ("character", "character_name", "numbers_hidden", "real_dice", "method", "chance", "total", "succeeded")
"""What the history's charts group by."""
NAMED = ("rating_name", "move_name", "outcome")
"""What its menus offer."""
PLAYED = ("rating_name", "move_name", "skill", "rating", "move", "system", "difficulty", "target", "careful", "outcome")
"""What the playtest report groups by."""


class Visibility(models.TextChoices):
    EVERYONE = "everyone", "Everyone"
    ROLLER = "roller", "Me and GM"
    GM = "gm", "GM alone"


class Roll(models.Model):
    """All that a roll's card shows, as it read then. The entry's text is the roller's note."""

    KIND = "roll"

    entry = models.OneToOneField(Entry, models.CASCADE, primary_key=True, related_name="roll")
    # These two repeat the entry's, so that the history can count rolls from an index alone.
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+", db_index=False)
    public = models.BooleanField(default=False)
    system = models.CharField(max_length=16)
    character = models.ForeignKey(Character, models.SET_NULL, null=True, related_name="rolls")
    character_name = models.CharField(max_length=LONGEST_NAME)
    player = models.ForeignKey(Seat, models.SET_NULL, null=True, related_name="+")
    rolled_for = models.CharField(max_length=LONGEST_NAME, blank=True)
    """The player's name, when a GM rolled in their place."""

    # What was rolled, by keys and ids, which a later change of name leaves alone.
    move = models.CharField(max_length=32)
    skill = models.CharField(max_length=32, blank=True)
    trait = models.CharField(max_length=32, blank=True)
    # And by name, as the history offers them.
    move_name = models.CharField(max_length=LONGEST_NAME, blank=True)
    rating_name = models.CharField(max_length=LONGEST_NAME, blank=True)
    difficulty = models.SmallIntegerField(default=0)
    # Of a feat.
    section = models.CharField(max_length=16, blank=True)
    rating = models.CharField(max_length=32, blank=True)
    target = models.SmallIntegerField(null=True)
    time = models.PositiveIntegerField(null=True)
    """In Double's units, with that of the rolls that it follows."""
    follows = models.ForeignKey("self", models.SET_NULL, null=True, related_name="repeats")
    member = models.ForeignKey("play.Ask", models.SET_NULL, null=True, related_name="rolls_in_a_group")
    """The request, within a group roll, that it counts for."""
    careful = models.BooleanField(default=False)
    open = models.BooleanField(default=False)
    """A careful roll's first die has fallen. It has no outcome yet, and its second die does not exist."""

    method = models.CharField(max_length=16)
    """A `Method`, or a feat's dice. A coin, d6/2 and the GM's word have no total, net modifier or chance."""
    total = models.SmallIntegerField(null=True)
    """The sum of the dice, or how many coins show the side."""
    net = models.SmallIntegerField(null=True)
    result = models.SmallIntegerField(null=True)
    outcome = models.CharField(max_length=16)
    succeeded = models.BooleanField(null=True)
    chance = models.FloatField(null=True)
    """Of success, before the dice fell."""
    real_dice = models.BooleanField(default=False)
    record = models.JSONField()
    """A `play.records.Record`."""
    rule = models.JSONField(null=True)
    """A library move as it read then, which the choices on the card go by."""

    unannounced = models.BooleanField(default=False)
    """The GM made it for a player, who is not told of it. It uses nothing up, until it is revealed."""
    paid_out = models.BooleanField(default=False)
    """A roll concealed from its player gives nothing until they are shown it, or the sheet would tell how it fell."""
    gave = models.TextField(blank=True)
    """In words, a line each."""
    counted = models.ManyToManyField(Holding, related_name="+")
    """What lasts so many rolls, and counted this one."""

    visibility = models.CharField(max_length=16, choices=Visibility)
    """As chosen when rolling. The entry's audience says who sees it now."""
    numbers_hidden = models.BooleanField(default=False)
    """A non-player character shown without its numbers: players see the dice and the outcome alone."""
    struck = models.BooleanField(default=False)
    strike_reason = models.TextField(blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["character"], condition=models.Q(open=True), name="one_open_roll")
        ]
        indexes = [
            models.Index(fields=["campaign", *TALLIED, "struck", "careful", "public", "entry"], name="rolls_tallied"),
            models.Index(fields=["campaign", *NAMED, "public", "entry"], name="rolls_named"),
            models.Index(fields=["campaign", *PLAYED, "struck"], name="rolls_played"),
        ]

    # What its card reads. `table.kinds.roll` fills these in for many rolls at once.

    can_be_asked_again = False

    @cached_property
    def choice_list(self) -> list["Choice"]:
        return list(self.choices.all())

    @cached_property
    def consequence_list(self) -> list[Any]:
        return list(self.consequences.all())

    @cached_property
    def is_repeated(self) -> bool:
        return self.repeats.filter(struck=False).exists()

    @cached_property
    def is_unanswered(self) -> bool:
        """It consults a subject, and the GM has yet to say what is known."""
        return hasattr(self, "consultation") and self.consultation.unanswered

    @cached_property
    def near_matches(self) -> list[dict[str, Any]]:
        return self.consultation.near if self.is_unanswered else []


class Choice(Opaque):
    """Something on a roll's card that somebody answers, in the words that it had then."""

    class Kind(models.TextChoices):
        GOOD = "good", "Options"
        BAD = "bad", "Bad options"
        BRANCH = "branch", "Branch"
        CATCH = "catch", "The GM has yet to say what the catch is"
        FLAW = "flaw", "The flaw"
        CONSEQUENCE = "consequence", "Unwanted consequence"
        WORSE = "worse", "Worse outcome"
        BARGAIN = "bargain", "Hard bargain"
        UGLY = "ugly", "Ugly choice"

    CATCHES = (Kind.FLAW, Kind.CONSEQUENCE, Kind.WORSE, Kind.BARGAIN, Kind.UGLY)

    roll = models.ForeignKey(Roll, models.CASCADE, related_name="choices")
    place = models.PositiveSmallIntegerField()
    kind = models.CharField(max_length=16, choices=Kind)
    text = models.TextField(blank=True)
    options = models.JSONField(default=list)
    count = models.PositiveSmallIntegerField(default=0)
    """How many of them are picked."""
    branch = models.PositiveSmallIntegerField(null=True)
    """Its place among the outcome's branches."""
    gm_picks = models.BooleanField(default=False)
    picked = models.JSONField(null=True)
    """Places in `options`, or empty until it is answered."""
    gave = models.JSONField(null=True)
    """Once answered: the ids of the `holdings` that it gave, their `words`, and `by_gm`. Unticking keeps it."""
    under = models.ForeignKey("self", models.CASCADE, null=True, related_name="lists")
    """The branch that offers this list."""

    class Meta:
        ordering = ["place"]
