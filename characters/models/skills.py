"""The skills section: what was chosen, bought and awarded. What it comes to is worked out on reading."""

from django.db import models

from campaigns.models import Entry
from characters.models.character import Character
from libraries.models import Skill, Trait
from web.ids import Opaque
from web.text import LONGEST_NAME


class TraitScore(models.Model):
    character = models.ForeignKey(Character, models.CASCADE, related_name="trait_scores", db_index=False)
    trait = models.ForeignKey(Trait, models.RESTRICT, related_name="+")
    chosen = models.SmallIntegerField(default=0)
    changed = models.SmallIntegerField(default=0)
    """The sum of the GM's changes in play."""

    class Meta:
        constraints = [models.UniqueConstraint(fields=["character", "trait"], name="one_score_a_trait")]


class Purchase(models.Model):
    character = models.ForeignKey(Character, models.CASCADE, related_name="purchases", db_index=False)
    skill = models.ForeignKey(Skill, models.RESTRICT, related_name="+")
    rank = models.PositiveSmallIntegerField()
    paid = models.PositiveSmallIntegerField()
    """Binding once the character is in play. A draft is priced afresh on each reading."""
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["character", "skill", "rank"], name="a_rank_is_bought_once")]


class Award(models.Model):
    character = models.ForeignKey(Character, models.CASCADE, related_name="awards")
    xp = models.IntegerField()
    reason = models.TextField(blank=True)
    entry = models.ForeignKey(Entry, models.SET_NULL, null=True, related_name="+")
    """Where it stands in the log, unless the character was a draft."""
    starting = models.BooleanField(default=False)
    """The starting XP, written down on entering play so that a later change of settings leaves it alone."""
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-starting", "id"]


class Insanity(Opaque):
    """One taken or inflicted. Those that ranks impose are not stored."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="insanities")
    name = models.CharField(max_length=LONGEST_NAME)
    degree = models.PositiveSmallIntegerField()
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["created_at", "id"]
        constraints = [models.CheckConstraint(condition=models.Q(degree__range=(1, 3)), name="three_degrees")]


class Petition(models.Model):
    """A player asks the GM for a rank, or for a new skill in the library. The entry's text is their case."""

    KIND = "petition"

    class State(models.TextChoices):
        WAITING = "waiting"
        ACCEPTED = "accepted"
        DECLINED = "declined"
        WITHDRAWN = "withdrawn"

    ANSWERS = State.choices[1:]

    entry = models.OneToOneField(Entry, models.CASCADE, primary_key=True, related_name="petition")
    character = models.ForeignKey(Character, models.SET_NULL, null=True, related_name="petitions")
    character_name = models.CharField(max_length=LONGEST_NAME)
    skill = models.ForeignKey(Skill, models.RESTRICT, null=True, related_name="+")
    """Empty for a proposed skill."""
    rank = models.PositiveSmallIntegerField(null=True)
    xp = models.PositiveSmallIntegerField(null=True)
    """What the rank cost when it was asked for."""
    asked_for = models.TextField()
    """The rank in words, or the proposed skill's name."""
    state = models.CharField(max_length=16, choices=State, default=State.WAITING)
