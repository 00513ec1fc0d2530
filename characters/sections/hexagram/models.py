from django.db import models

from campaigns.models import Entry
from web.text import LONGEST_NAME


class Toss(models.Model):
    """One line of a character's hexagram, and its card in the log."""

    KIND = "toss"

    entry = models.OneToOneField(Entry, models.CASCADE, primary_key=True, related_name="toss")
    character = models.ForeignKey("characters.Character", models.SET_NULL, null=True, related_name="tosses")
    character_name = models.CharField(max_length=LONGEST_NAME)
    line = models.PositiveSmallIntegerField()
    coins = models.CharField(max_length=3)
    """A digit each: 3 for heads and 2 for tails."""
    real_coins = models.BooleanField(default=False)
    turned = models.BooleanField(default=False)
    set_aside = models.BooleanField(default=False)
    """By a recast."""

    class Meta:
        ordering = ["line"]
        constraints = [
            models.UniqueConstraint(
                fields=["character", "line"], condition=models.Q(set_aside=False), name="one_toss_a_line"
            )
        ]

    @property
    def faces(self) -> tuple[int, ...]:
        return tuple(map(int, self.coins))
