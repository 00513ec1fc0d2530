from functools import cached_property

from django.db import models

from campaigns.models import Campaign
from characters.models.character import Character
from rules.three_d6.changes import read_condition_effect
from rules.three_d6.effects import Effect
from rules.three_d6.reading import stored_id
from web.ids import Opaque
from web.text import LONGEST_NAME


class CounterTerms(Opaque):
    name = models.CharField(max_length=LONGEST_NAME)
    maximum = models.PositiveIntegerField(null=True)
    when_full = models.CharField(max_length=LONGEST_NAME, blank=True, default="")
    """The condition that holds while a counter is at its maximum."""
    rule = models.JSONField(null=True)
    """The effect of a condition, or of the one that a counter brings, in the form of `rules.three_d6.changes`."""
    shown = models.BooleanField(default=False)
    """Other players see the counter."""
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        abstract = True
        ordering = ["created_at", "id"]

    @cached_property
    def effect(self) -> Effect | None:
        return read_condition_effect(self.when_full or self.name, self.rule, stored_id) if self.rule else None


class Belonging(CounterTerms):
    """What would be pencilled in the margin, in any system."""

    CAMPAIGN_PATH = "character__campaign"

    class Kind(models.TextChoices):
        CONDITION = "condition"
        POSSESSION = "possession"
        COUNTER = "counter"

    character = models.ForeignKey(Character, models.CASCADE, related_name="belongings")
    kind = models.CharField(max_length=16, choices=Kind)
    value = models.IntegerField(null=True)
    """Of a counter."""

    @property
    def condition(self) -> str:
        """The one that it is, or that it brings now."""
        if self.kind == Belonging.Kind.CONDITION:
            return self.name
        return self.when_full if self.value == self.maximum else ""


class StandardCounter(CounterTerms):
    """Every new character of the campaign is given one like it."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="standard_counters")
