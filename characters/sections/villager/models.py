from django.db import models

from campaigns.models import Entry
from libraries.models import Role
from web.ids import Opaque


class Villager(Opaque):
    """What a character keeps from one game of After Dark to the next."""

    character = models.ForeignKey("characters.Character", models.CASCADE, related_name="villagers")
    status = models.PositiveSmallIntegerField(null=True)
    role = models.OneToOneField(Role, models.RESTRICT, null=True, related_name="villager")
    heard = models.ManyToManyField(Entry, related_name="+")
    """What they were told in secret, which their next player must be able to read."""

    class Meta:
        constraints = [models.UniqueConstraint(fields=["character"], name="one_villager_a_character")]
