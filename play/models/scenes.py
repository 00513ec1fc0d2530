from django.db import models

from campaigns.models import Campaign
from characters.models import Character
from play.models.rolls import Choice, Roll
from web.ids import Opaque
from web.text import LONGEST_NAME


class Clock(Opaque):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="clocks")
    name = models.CharField(max_length=LONGEST_NAME)
    segments = models.PositiveSmallIntegerField()
    filled = models.PositiveSmallIntegerField(default=0)
    secret = models.BooleanField(default=False)
    lasting = models.BooleanField(default=False)
    """It outlasts the scene."""
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["created_at", "id"]

    @property
    def is_full(self) -> bool:
        return self.filled == self.segments


class Consequence(Opaque):
    """One change that a move's outcome makes to a sheet or a clock."""

    class State(models.TextChoices):
        WAITING = "waiting"
        APPLIED = "applied"
        DECLINED = "declined"

    roll = models.ForeignKey(Roll, models.CASCADE, related_name="consequences")
    branch = models.ForeignKey(Choice, models.CASCADE, null=True, related_name="consequences")
    place = models.PositiveSmallIntegerField()
    change = models.JSONField()
    """In the form of `rules.three_d6.changes`."""
    character = models.ForeignKey(Character, models.SET_NULL, null=True, related_name="+")
    words = models.TextField()
    state = models.CharField(max_length=16, choices=State, default=State.WAITING)
    applied = models.JSONField(default=dict)
    """What it really did, for taking it back."""

    class Meta:
        ordering = ["place"]
