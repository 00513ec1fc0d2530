from django.db import models

from campaigns.models import Entry
from characters.models.character import Character
from web.text import LONGEST_NAME


class Arrival(models.Model):
    """A character from a file, which the GM has yet to accept. The entry's owner brought it."""

    CAMPAIGN_PATH = "entry__campaign"

    KIND = "arrival"

    class State(models.TextChoices):
        WAITING = "waiting"
        ACCEPTED = "accepted"
        DECLINED = "declined"

    entry = models.OneToOneField(Entry, models.CASCADE, primary_key=True, related_name="arrival")
    name = models.CharField(max_length=LONGEST_NAME)
    file = models.JSONField()
    notes = models.JSONField()
    """What does not fit this campaign, as last checked."""
    state = models.CharField(max_length=16, choices=State, default=State.WAITING)
    character = models.ForeignKey(Character, models.SET_NULL, null=True, related_name="+")
