from django.db import models

from campaigns.models import Campaign, Entry


class Webhook(models.Model):
    """Where a campaign posts to Discord, and how far it has got."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, primary_key=True, related_name="webhook")
    url = models.TextField()
    """A secret: whoever has it can post. It is never shown again."""
    since = models.BigIntegerField()
    """Nothing is posted from before this position."""
    revision = models.BigIntegerField()
    not_before = models.DateTimeField()
    """Discord's `retry_after`, the pause after a failure, or another process's turn."""
    paused_at = models.DateTimeField(null=True)
    """When `not_before` was set. If that is yet to come, the clock has been set back, and the pause is over."""
    stopped = models.TextField(blank=True)
    """Why, if it has."""
    trouble = models.TextField(blank=True)
    """Why the last post was skipped, or waits to be tried again. The next that gets through clears it."""
    warning = models.ForeignKey(Entry, models.SET_NULL, null=True, related_name="+")


class Posted(models.Model):
    """An entry is posted once, however often it is revised."""

    entry = models.OneToOneField(Entry, models.CASCADE, primary_key=True, related_name="posted")


class TvLink(models.Model):
    """Whoever has its code can open the TV page, and sees what everyone at the table does."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, primary_key=True, related_name="tv_link")
    code = models.CharField(max_length=32, unique=True)
