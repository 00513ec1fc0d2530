from django.conf import settings
from django.db import models

from campaigns.models import Campaign, Entry, Seat
from web.ids import Opaque
from web.text import LONGEST_NAME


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
    carries_posts = models.BooleanField(default=False)
    posts_since = models.BigIntegerField(default=0)
    """What was said before this position was said off Discord, and stays off it when it is edited."""
    carries_dates = models.BooleanField(default=False)


class Posted(models.Model):
    """An entry is posted once, however often it is revised."""

    entry = models.OneToOneField(Entry, models.CASCADE, primary_key=True, related_name="posted")


class Mentioned(models.Model):
    """A player is told once on Discord that an entry waits for them."""

    entry = models.ForeignKey(Entry, models.CASCADE, related_name="mentioned")
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="+")


class TvLink(models.Model):
    """Whoever has its code can open the TV page, and sees what everyone at the table does."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, primary_key=True, related_name="tv_link")
    code = models.CharField(max_length=32, unique=True)


class Feedback(Opaque):
    """A note for the game's designer. Its author and the GMs read it."""

    CAMPAIGN_PATH = "campaign"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="feedback")
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    """Not a seat, which can pass to somebody else."""
    author_name = models.CharField(max_length=LONGEST_NAME)
    about = models.TextField(blank=True)
    """In words, as its author saw it then."""
    session = models.PositiveIntegerField(null=True)
    question = models.TextField(blank=True)
    text = models.TextField()
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-created_at", "id"]


class Questionnaire(models.Model):
    """What the GM asked at the end of a session. It stands until they ask again."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, primary_key=True, related_name="questionnaire")
    session = models.PositiveIntegerField()
    questions = models.JSONField()
