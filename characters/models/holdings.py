from dataclasses import replace
from functools import cached_property

from django.db import models

from campaigns.models import Entry
from characters.models.character import Character
from rules.three_d6.effect_notation import read_effect, read_options
from rules.three_d6.effects import Effect, Ends, Span
from rules.three_d6.moves import Option
from rules.three_d6.reading import stored_id
from web.ids import Opaque
from web.text import LONGEST_NAME

IN_FORCE = models.Q(ended=False) & ~models.Q(left=0) & ~models.Q(rolls_left=0)
IN_FORCE_SQL = 'NOT ended AND COALESCE("left", 1) > 0 AND COALESCE(rolls_left, 1) > 0'


class Holding(Opaque):
    """Tokens, points or a lasting effect, as they read when they were given.

    A row outlives its use, so that striking out the roll that used it up can bring it back.
    """

    class Kind(models.TextChoices):
        TOKENS = "tokens"
        POINTS = "points"
        EFFECT = "effect"

    character = models.ForeignKey(Character, models.CASCADE, related_name="holdings")
    source = models.ForeignKey(Entry, models.SET_NULL, null=True, related_name="holdings")
    """The roll that gave it."""
    kind = models.CharField(max_length=16, choices=Kind)
    name = models.CharField(max_length=LONGEST_NAME)
    text = models.TextField(blank=True)
    rule = models.JSONField()
    """An effect, or the options that tokens and points buy, in the form of `rules.three_d6.effect_notation`."""
    left = models.PositiveSmallIntegerField(null=True)
    """Tokens or points."""
    ends = models.CharField(max_length=16)
    """An `Ends`."""
    ends_words = models.TextField(blank=True)
    rolls_left = models.PositiveSmallIntegerField(null=True)
    ended = models.BooleanField(default=False)
    """By the GM, by the end of a scene or session, or because its roll was struck out."""
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["created_at", "id"]

    @property
    def span(self) -> Span:
        return Span(Ends(self.ends), self.rolls_left, self.ends_words)

    @property
    def noun(self) -> str:
        return self.kind.removesuffix("s")

    @cached_property
    def effect(self) -> Effect | None:
        return replace(read_effect(self.rule, stored_id), span=self.span) if self.kind == Holding.Kind.EFFECT else None

    @cached_property
    def options(self) -> tuple[Option, ...]:
        return () if self.kind == Holding.Kind.EFFECT else read_options(self.rule, stored_id)
