from functools import cached_property

from django.db import models

from campaigns.models.campaign import Campaign
from campaigns.models.seats import Seat
from web.ids import Opaque
from web.text import LONGEST_NAME


class Audience(models.TextChoices):
    EVERYONE = "everyone"
    PRIVATE = "private"
    """The GMs, the owner and the addressees."""
    GM = "gm"
    """The GMs. An owner learns that it happened, and not how it came out."""


class Entry(Opaque):
    """The present state of one thing in the log. Kinds with more to store have a table of their own."""

    NOTICE = "notice"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="entries", db_index=False)
    position = models.BigIntegerField()
    """Fixed, for paging."""
    revision = models.BigIntegerField()
    """Raised at every change, for streaming."""
    kind = models.CharField(max_length=32)
    text = models.TextField(blank=True)
    searched = models.TextField(blank=True)
    """The words that everybody who sees the entry can read on it. `table.history.searching` fills in these four."""
    searched_by_owner = models.TextField(blank=True, default="")
    searched_by_gm = models.TextField(blank=True, default="")
    indexed = models.BooleanField(default=False)
    subject = models.CharField(max_length=32, blank=True)
    """The id of the character or game that it is about, if any."""
    created_at = models.DateTimeField(auto_now_add=True)

    author = models.ForeignKey(Seat, models.SET_NULL, null=True, related_name="+", db_index=False)
    author_name = models.CharField(max_length=LONGEST_NAME)
    by_gm = models.BooleanField()

    audience = models.CharField(max_length=16, choices=Audience)
    owner = models.ForeignKey(Seat, models.SET_NULL, null=True, related_name="+", db_index=False)
    addressees = models.ManyToManyField(Seat, related_name="+")

    waits_for = models.ForeignKey(Seat, models.SET_NULL, null=True, related_name="+")
    """The player whose answer it needs. This and `waits_for_gm` make the inboxes."""
    also_waits_for = models.ForeignKey(Seat, models.SET_NULL, null=True, related_name="+")
    """An addressee whose answer it needs at the same time as its owner's."""
    waits_for_gm = models.BooleanField(default=False)

    request_key = models.CharField(max_length=64, blank=True)
    request_digest = models.CharField(max_length=64, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign", "position"], name="one_entry_a_position"),
            models.UniqueConstraint(fields=["campaign", "revision"], name="one_entry_a_revision"),
        ]
        indexes = [
            models.Index(fields=["author", "request_key"], name="entries_by_request"),
            models.Index(fields=["owner", "audience", "id"], name="entries_by_owner"),
            models.Index(fields=["subject"], name="entries_by_subject"),
            models.Index(fields=["campaign", "position"], condition=models.Q(indexed=False), name="entries_to_index"),
            models.Index(
                fields=["campaign", "position"], condition=models.Q(waits_for_gm=True), name="entries_for_the_gm"
            ),
        ]

    @cached_property
    def addressee_ids(self) -> set[str]:
        return set(self.addressees.values_list("pk", flat=True))


class Change(models.Model):
    """When something outside the log last changed, so that open pages can follow it."""

    CAMPAIGN = "campaign"
    """The subject for settings, seats and the library."""
    SCENE = "scene"
    """The subject for the cast, its turns and the clocks. Other subjects are ids."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="changes", db_index=False)
    subject = models.CharField(max_length=32)
    audience = models.CharField(max_length=16, choices=Audience)
    owner = models.ForeignKey(Seat, models.SET_NULL, null=True, related_name="+")
    revision = models.BigIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "subject", "audience"], name="one_change_a_subject")]
