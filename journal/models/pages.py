from django.db import models

from campaigns.models import Campaign, Entry, Seat
from characters.models import Character
from journal.models.pictures import Picture
from play.models import Handout
from web.ids import Opaque
from web.text import LONGEST_NAME

Page = Handout
"""Programs know the row by its older name."""


class Passage(Opaque):
    """A secret passage of a page, or all of its open text: who may read it, and the words that find it."""

    CAMPAIGN_PATH = "campaign"
    OPEN = ""
    """The key of the open text."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+", db_index=False)
    page = models.ForeignKey(Page, models.CASCADE, related_name="passages", db_index=False)
    key = models.CharField(max_length=32, blank=True)
    """A digest of its words, so that what was revealed can never come to stand for something else."""
    for_everyone = models.BooleanField(default=False)
    """Everyone who may read the page."""
    seats = models.ManyToManyField(Seat, related_name="+")
    player = models.ForeignKey(Seat, models.SET_NULL, null=True, related_name="+")
    """The player who wrote it, who alone of the players may take it away."""
    told_before = models.JSONField(default=list)
    """Those who could read it before it was reworded: seats, or "everyone"."""
    words = models.TextField(blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["page", "key"], name="one_passage_a_key")]
        indexes = [models.Index(fields=["campaign", "page"], name="passages_by_campaign")]


class Link(models.Model):
    """A link or a picture in a passage. The text keeps what was typed, and this keeps what that meant."""

    CAMPAIGN_PATH = "campaign"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+", db_index=False)
    passage = models.ForeignKey(Passage, models.CASCADE, related_name="links")
    key = models.TextField()
    around = models.TextField(blank=True)
    """The words on either side of it."""
    player = models.ForeignKey(Seat, models.SET_NULL, null=True, related_name="+")
    """The player who typed it. It never comes to mean a page that they cannot read."""
    page = models.ForeignKey(Page, models.SET_NULL, null=True, related_name="+")
    character = models.ForeignKey(Character, models.SET_NULL, null=True, related_name="+")
    picture = models.ForeignKey(Picture, models.SET_NULL, null=True, related_name="links")

    class Meta:
        indexes = [models.Index(fields=["campaign", "key", "id"], name="links_by_key")]


class Version(Opaque):
    CAMPAIGN_PATH = "page__campaign"

    page = models.ForeignKey(Page, models.CASCADE, related_name="versions")
    number = models.PositiveIntegerField()
    """It never leaves the server, since a change to a secret would leave a gap."""
    author_name = models.CharField(max_length=LONGEST_NAME)
    by_gm = models.BooleanField()
    created_at = models.DateTimeField()
    seen_by = models.JSONField(default=list)
    """Those who could read the page while it stood so: seats, or "everyone"."""
    title = models.CharField(max_length=LONGEST_NAME)
    is_plain = models.BooleanField(default=False)
    text = models.TextField(blank=True)

    class Meta:
        ordering = ["-number"]


class News(models.Model):
    """A page has changed in a way that this seat can see, and they have not opened it since."""

    class What(models.TextChoices):
        NEW = "new", "A new page"
        CHANGED = "changed", "Changed"
        REVEALED = "revealed", "A secret revealed"

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="+")
    page = models.ForeignKey(Page, models.CASCADE, related_name="news")
    what = models.CharField(max_length=16, choices=What)
    author_name = models.CharField(max_length=LONGEST_NAME)
    created_at = models.DateTimeField(auto_now_add=True)


class Showing(models.Model):
    """A page or a picture is put before the table. The entry's text is its title or caption, as it was then."""

    KIND = "showing"

    entry = models.OneToOneField(Entry, models.CASCADE, primary_key=True, related_name="showing")
    page = models.ForeignKey(Page, models.SET_NULL, null=True, related_name="+")
    picture = models.ForeignKey(Picture, models.SET_NULL, null=True, related_name="showings")
    is_a_secret = models.BooleanField(default=False)
    """It tells of a passage that is revealed. The words stay on the page, so that they can be hidden again."""
