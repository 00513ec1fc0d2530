from django.db import models

from campaigns.models import Campaign, Seat
from journal.models.pictures import Picture
from web.ids import Opaque
from web.text import LONGEST_NAME


class Front(models.Model):
    """What a campaign's Home opens with."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, primary_key=True, related_name="front")
    pitch = models.TextField(blank=True)
    """Anybody with an invitation reads it."""
    cover = models.ForeignKey(Picture, models.SET_NULL, null=True, related_name="fronts")


class GameDate(Opaque):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="dates")
    starts_at = models.DateTimeField()
    hours = models.PositiveSmallIntegerField()
    place = models.CharField(max_length=LONGEST_NAME, blank=True)
    settled = models.BooleanField()
    """Or else it is one of several on offer."""
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["starts_at", "id"]


class Reply(models.Model):
    class Answer(models.TextChoices):
        YES = "yes"
        MAYBE = "maybe"
        NO = "no"

    date = models.ForeignKey(GameDate, models.CASCADE, related_name="replies")
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="+")
    answer = models.CharField(max_length=8, choices=Answer)

    class Meta:
        ordering = ["id"]
