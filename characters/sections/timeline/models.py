from django.db import models

from web.ids import Opaque
from web.text import LONGEST_NAME


class Life(models.Model):
    character = models.ForeignKey("characters.Character", models.CASCADE, related_name="lives")
    age = models.PositiveIntegerField(null=True)
    pace = models.PositiveSmallIntegerField(null=True)
    """Years in a period, if not the campaign's."""
    settled_pace = models.PositiveSmallIntegerField(null=True)
    """The campaign's, when the character entered play. A later change there takes no Edge from them."""
    deity = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["character"], name="one_life_a_character")]


class Chapter(models.Model):
    """A `rules.edge.life.Chapter`. It is kept even when the age no longer reaches it."""

    character = models.ForeignKey("characters.Character", models.CASCADE, related_name="chapters")
    number = models.PositiveSmallIntegerField()
    story = models.TextField(blank=True)
    name = models.CharField(max_length=LONGEST_NAME, blank=True)
    kind = models.CharField(max_length=16, default="skill")
    supernatural = models.BooleanField(default=False)
    promotes = models.PositiveSmallIntegerField(null=True)
    core_name = models.CharField(max_length=LONGEST_NAME, blank=True)
    core_kind = models.CharField(max_length=16, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["character", "number"], name="one_chapter_a_period")]


class Grant(Opaque):
    """An Edge from the GM, outside the timeline."""

    character = models.ForeignKey("characters.Character", models.CASCADE, related_name="grants")
    name = models.CharField(max_length=LONGEST_NAME)
    kind = models.CharField(max_length=16)
    core = models.BooleanField()
    supernatural = models.BooleanField()
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["created_at", "id"]
