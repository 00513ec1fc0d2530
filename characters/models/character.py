from functools import cached_property

from django.db import models

from campaigns.models import Campaign, Seat
from rules.three_d6.changes import read_condition_effect
from rules.three_d6.effects import Effect
from rules.three_d6.reading import stored_id
from web.ids import Opaque
from web.text import LONGEST_NAME


class Character(Opaque):
    CAMPAIGN_PATH = "campaign"

    class State(models.TextChoices):
        DRAFT = "draft", "Draft"
        PLAYING = "playing", "In play"
        AWAY = "away", "Away"
        RETIRED = "retired", "Retired"
        DEAD = "dead", "Dead"

    class Shown(models.TextChoices):
        HIDDEN = "hidden", "Hidden"
        NAME = "name", "Name only"
        NUMBERS = "numbers", "With numbers"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="characters")
    seat = models.ForeignKey(Seat, models.SET_NULL, null=True, related_name="characters")
    """Empty for the GM's own characters, and for one whose player has left."""
    is_npc = models.BooleanField(default=False)
    shown = models.CharField(max_length=16, choices=Shown, default=Shown.HIDDEN)
    """How much of a non-player character the players see."""
    state = models.CharField(max_length=16, choices=State, default=State.DRAFT)

    on_offer = models.BooleanField(default=False)
    """It has no player, and a latecomer may take it."""

    foe_rating = models.SmallIntegerField(null=True)
    """A foe with no sheet rolls this for everything."""
    copy_of = models.CharField(max_length=LONGEST_NAME, blank=True, default="")
    """While a copy is hidden: its name without the number, which is not settled until it is shown."""

    in_scene = models.BooleanField(default=True)
    cast_place = models.PositiveIntegerField(null=True)
    """Those with none come last, oldest first."""
    acted = models.BooleanField(default=False)
    """In this round."""

    name = models.CharField(max_length=LONGEST_NAME)
    portrait_edition = models.CharField(max_length=14, blank=True)
    """New with each portrait, so that browsers may keep one for good. Empty if there is none."""
    description = models.TextField(blank=True)
    private_notes = models.TextField(blank=True)
    gm_notes = models.TextField(blank=True)
    goal = models.CharField(max_length=14, blank=True, default="")
    """The id of the skill or move that they aim for."""
    goal_rank = models.PositiveSmallIntegerField(default=1)
    affordable_step = models.TextField(blank=True, default="")
    """The name of the next step to it, once their player has been told that they can afford it."""
    created_at = models.DateTimeField(auto_now_add=True)
    entered_play_at = models.DateTimeField(null=True)
    """The last time that it stopped being a draft."""

    class Meta:
        ordering = ["created_at", "id"]
        constraints = [
            models.CheckConstraint(
                condition=models.Q(is_npc=False) | models.Q(seat__isnull=True), name="an_npc_has_no_seat"
            )
        ]

    @property
    def is_draft(self) -> bool:
        return self.state == Character.State.DRAFT

    @property
    def in_play(self) -> bool:
        return self.state == Character.State.PLAYING

    @property
    def is_ready_made(self) -> bool:
        return self.on_offer and self.in_play


class Portrait(models.Model):
    """Apart from its character, who is read for every roll."""

    CAMPAIGN_PATH = "character__campaign"

    character = models.OneToOneField(Character, models.CASCADE, primary_key=True, related_name="portrait")
    webp = models.BinaryField()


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
