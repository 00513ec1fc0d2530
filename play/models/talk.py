from django.db import models

from campaigns.models import Entry
from characters.models import Character
from libraries.models import Skill
from play.models.handouts import Handout
from web.text import LONGEST_NAME

__all__ = ["Flip", "Handout", "Message"]


class Message(models.Model):
    """Chat. The entry holds the text."""

    KIND = "message"
    CAMPAIGN_PATH = "entry__campaign"

    entry = models.OneToOneField(Entry, models.CASCADE, primary_key=True, related_name="message")
    speaker = models.CharField(max_length=LONGEST_NAME, blank=True)
    """The character who spoke, if any."""
    whispered_to = models.TextField(blank=True)
    """Names as they were then, one a line."""
    channel = models.CharField(max_length=8, blank=True)
    """In After Dark, "team" or "dead"."""
    free_roll = models.JSONField(null=True)
    """A `rules.free_dice.FreeRoll`. The entry's text is then its label."""
    removed = models.BooleanField(default=False)

    is_post = models.BooleanField(default=False)
    """It is Markdown, and its author can edit it. After Dark's talk is not, nor is any from 0.1.0."""
    is_deed = models.BooleanField(default=False)
    """It was sent with /me, and reads on from the speaker's name."""
    portrait_edition = models.CharField(max_length=14, blank=True, default="")
    answers = models.ForeignKey(Entry, models.SET_NULL, null=True, related_name="replies")
    earlier = models.JSONField(default=list)
    """What it said before each edit, oldest first."""


class Flip(models.Model):
    """Use Language or Eavesdrop. How it fell is the GM's secret. The entry's text is the speaker's note."""

    KIND = "flip"

    entry = models.OneToOneField(Entry, models.CASCADE, primary_key=True, related_name="flip")
    character = models.ForeignKey(Character, models.SET_NULL, null=True, related_name="+")
    character_name = models.CharField(max_length=LONGEST_NAME)
    language = models.ForeignKey(Skill, models.RESTRICT, related_name="+")
    language_name = models.CharField(max_length=LONGEST_NAME)
    use = models.CharField(max_length=16)
    needless = models.TextField(blank=True)
    """Why there was no flip, if there was none."""
    passed = models.BooleanField(null=True)
    """Empty also while the GM has yet to set the d6's target."""
    target = models.PositiveSmallIntegerField(null=True)
    die = models.PositiveSmallIntegerField(null=True)

    @property
    def pending(self) -> bool:
        return self.passed is None and not self.needless
