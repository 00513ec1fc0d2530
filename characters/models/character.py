from django.db import models

from campaigns.models import Campaign, Seat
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
