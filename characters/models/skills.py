"""The skills section: what was chosen, bought and awarded. What it comes to is worked out on reading."""

from django.db import models

from campaigns.models import Entry
from characters.models.character import Character
from libraries.models import Move, Skill, Trait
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
    skill = models.ForeignKey(Skill, models.RESTRICT, null=True, related_name="+")
    move = models.ForeignKey(Move, models.RESTRICT, null=True, related_name="+")
    rank = models.PositiveSmallIntegerField()
    """1 for a move."""
    paid = models.PositiveSmallIntegerField()
    """Binding once the character is in play. A draft is priced afresh on each reading."""
    granted = models.BooleanField(default=False)
    """A rank of a language that the GM gave free."""
    refunded_at = models.DateTimeField(null=True)
    """When the GM gave back what was paid, for a dead language. The rank stays."""
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["character", "skill", "rank"], name="a_rank_is_bought_once"),
            models.UniqueConstraint(fields=["character", "move"], name="a_move_is_bought_once"),
            models.CheckConstraint(
                condition=models.Q(skill__isnull=True) ^ models.Q(move__isnull=True), name="a_skill_or_a_move"
            ),
        ]

    @property
    def key(self) -> tuple[str, int]:
        return self.skill_id or self.move_id or "", self.rank

    @property
    def is_gift(self) -> bool:
        return self.granted or self.refunded_at is not None


class Refund(models.Model):
    """A purchase that the GM undid in play, kept for the ledger."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="refunds")
    what = models.TextField()
    xp = models.PositiveSmallIntegerField()
    bought_at = models.DateTimeField()
    created_at = models.DateTimeField(auto_now_add=True)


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
    """A player asks the GM or a trainer for a rank, or proposes a skill. The entry's text is their case."""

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
    trainer = models.ForeignKey(Character, models.SET_NULL, null=True, related_name="pupils")
    trainer_name = models.CharField(max_length=LONGEST_NAME, blank=True)
    state = models.CharField(max_length=16, choices=State, default=State.WAITING)
