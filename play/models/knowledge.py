from django.db import models

from campaigns.models import Entry
from characters.models import Character
from libraries.models import Subject
from play.models.rolls import Roll
from rules.three_d6.roll import Outcome, Resolution
from web.ids import Opaque
from web.text import LONGEST_NAME


class Consultation(models.Model):
    """A character's try at a subject. It stands unless its roll is struck out."""

    roll = models.OneToOneField(Roll, models.CASCADE, primary_key=True, related_name="consultation")
    character = models.ForeignKey(Character, models.CASCADE, related_name="consultations")
    subject = models.ForeignKey(Subject, models.RESTRICT, null=True, related_name="+")
    """Empty for one named on the spot."""
    name = models.CharField(max_length=LONGEST_NAME)
    folded_name = models.TextField()
    by_depth = models.BooleanField()
    # As rolled, or as an archive has since raised it.
    outcome = models.CharField(max_length=16)
    result = models.SmallIntegerField(null=True)
    unanswered = models.BooleanField(default=False)
    """The GM has something to say, or secrets to think of."""
    near = models.JSONField(default=list)
    """Prepared subjects that the player may have meant: each one's id and name, and the outcome and result that the
    same dice come to with its obscurity."""

    @property
    def resolution(self) -> Resolution:
        return Resolution(Outcome(self.outcome), self.result)


class Finding(Opaque):
    """A line of a character's journal, as it read when it was learned."""

    TELLING = "telling"
    """The kind of entry that brings findings without a roll."""
    RESEARCH = "research"
    """The kind in which a player asks to look something up."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="findings")
    subject = models.CharField(max_length=LONGEST_NAME)
    label = models.CharField(max_length=32)
    text = models.TextField()
    entry = models.ForeignKey(Entry, models.CASCADE, related_name="findings")
    """The card that shows it."""
    place = models.PositiveSmallIntegerField()
    roll = models.ForeignKey(Roll, models.CASCADE, null=True, related_name="+")
    """The try that earned it, and takes it back if it is struck out."""
    gm_only = models.BooleanField(default=False)
    """It was learned by a non-player character, and stays the GM's if that is handed to a player."""
    shared = models.BooleanField(default=False)

    class Meta:
        ordering = ["place"]
