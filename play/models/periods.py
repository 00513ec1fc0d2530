from django.db import models

from campaigns.models import Campaign, Entry
from web.ids import Opaque
from web.text import LONGEST_NAME


class Period(Opaque):
    """A game session or a scene: the stretch of the log between two dividers."""

    DIVIDER = "divider"

    class Kind(models.TextChoices):
        SESSION = "session"
        SCENE = "scene"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="periods")
    kind = models.CharField(max_length=16, choices=Kind)
    number = models.PositiveIntegerField()
    title = models.CharField(max_length=LONGEST_NAME, blank=True)
    opened = models.ForeignKey(Entry, models.CASCADE, related_name="+")
    closed = models.ForeignKey(Entry, models.CASCADE, null=True, related_name="+")

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["campaign", "kind"], condition=models.Q(closed__isnull=True), name="one_open_period_a_kind"
            )
        ]

    @property
    def name(self) -> str:
        if self.kind == Period.Kind.SCENE:
            return self.title or "A new scene"
        return f"Session {self.number}{f': {self.title}' if self.title else ''}"
