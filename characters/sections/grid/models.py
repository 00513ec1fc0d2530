"""Rows are keyed by attribute and column, so those that a new shape leaves out are still there when it changes back."""

from django.db import models

from campaigns.models import Entry
from web.text import LONGEST_NAME

REFLECTION = "reflection"
"""The kind of log entry in which a player asks the GM to confirm one."""


class AttributeScore(models.Model):
    character = models.ForeignKey("characters.Character", models.CASCADE, related_name="attributes")
    key = models.CharField(max_length=32)
    score = models.PositiveSmallIntegerField()
    lost = models.PositiveSmallIntegerField(default=0)
    """From its gauge, by damage and burning."""
    undoable = models.PositiveSmallIntegerField(default=0)
    """The damage that its player has marked since their last roll, and can take back."""
    adjusted = models.SmallIntegerField(default=0)
    """How much of the score is the GM's doing, in play. It counts against no budget."""
    reallocated = models.BooleanField(default=False)
    """By its player, in play. It is cleared once its set adds up."""

    class Meta:
        constraints = [models.UniqueConstraint(fields=["character", "key"], name="one_score_an_attribute")]


class Descriptor(models.Model):
    character = models.ForeignKey("characters.Character", models.CASCADE, related_name="descriptors")
    key = models.CharField(max_length=32)
    word = models.CharField(max_length=LONGEST_NAME, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["character", "key"], name="one_word_a_descriptor")]


class SecondWind(models.Model):
    """A try that has not been reflected on."""

    character = models.ForeignKey("characters.Character", models.CASCADE, related_name="second_winds")
    entry = models.OneToOneField(Entry, models.CASCADE, primary_key=True, related_name="+")
