from django.db import models

from campaigns.models import Entry, Seat
from characters.models import Character
from web.text import LONGEST_NAME


class Visibility(models.TextChoices):
    EVERYONE = "everyone", "Everyone"
    ROLLER = "roller", "Me and GM"
    GM = "gm", "GM alone"


class Roll(models.Model):
    """All that a roll's card shows, as it read then. The entry's text is the roller's note."""

    KIND = "roll"

    entry = models.OneToOneField(Entry, models.CASCADE, primary_key=True, related_name="roll")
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
    difficulty = models.SmallIntegerField()

    total = models.SmallIntegerField()
    """The sum of the dice."""
    net = models.SmallIntegerField()
    result = models.SmallIntegerField(null=True)
    outcome = models.CharField(max_length=16)
    succeeded = models.BooleanField()
    chance = models.FloatField()
    """Of success, before the dice fell."""
    real_dice = models.BooleanField(default=False)
    record = models.JSONField()
    """A `play.records.Record`."""

    visibility = models.CharField(max_length=16, choices=Visibility)
    """As chosen when rolling. The entry's audience says who sees it now."""
    numbers_hidden = models.BooleanField(default=False)
    """A non-player character shown without its numbers: players see the dice and the outcome alone."""
    struck = models.BooleanField(default=False)
    strike_reason = models.TextField(blank=True)


class Message(models.Model):
    """Chat. The entry holds the text."""

    KIND = "message"

    entry = models.OneToOneField(Entry, models.CASCADE, primary_key=True, related_name="message")
    speaker = models.CharField(max_length=LONGEST_NAME, blank=True)
    """The character who spoke, if any."""
    whispered_to = models.TextField(blank=True)
    """Names as they were then, one a line."""
    removed = models.BooleanField(default=False)
