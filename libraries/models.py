from django.db import models

from campaigns.models import Campaign
from web.ids import Opaque
from web.text import LONGEST_NAME


class Library(Opaque):
    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="library")


class Listed(Opaque):
    """Something that a library lists. It is retired, never deleted, since sheets may hold it."""

    library = models.ForeignKey(Library, models.CASCADE, related_name="%(class)ss", db_index=False)
    name = models.CharField(max_length=LONGEST_NAME)
    folded_name = models.TextField()
    description = models.TextField(blank=True)
    retired = models.BooleanField(default=False)

    class Meta:
        abstract = True
        constraints = [models.UniqueConstraint(fields=["library", "folded_name"], name="one_%(class)s_a_name")]


class Trait(Listed):
    place = models.PositiveIntegerField()
    """Traits keep the order that they were added in."""


class Skill(Listed):
    starting = models.BooleanField(default=False)
    minor_of = models.ForeignKey("self", models.RESTRICT, null=True, related_name="+")
    free = models.BooleanField(default=False)
    limited_to = models.ForeignKey("self", models.RESTRICT, null=True, related_name="+")
    retired_at = models.DateTimeField(null=True)
    """Those who held it free by then keep it."""
    # Both map ranks to trees in the form of `rules.three_d6.notation`, with ids in place of names.
    requires = models.JSONField(default=dict)
    imposes = models.JSONField(default=dict)
