from typing import Any

from django.db import models

from campaigns.models import Campaign, Seat
from libraries.models import Subject
from rules.words import name_key, sort_key
from web.ids import Opaque
from web.text import LONGEST_LINE, LONGEST_NAME

_NOT_IN_A_LINK = str.maketrans(dict.fromkeys("[]|", " "))


def as_linked(title: str) -> str:
    """Without the marks that would end a link."""
    return " ".join(title.translate(_NOT_IN_A_LINK).split())


def title_key(title: str) -> str:
    return name_key(as_linked(title))


class Handouts(models.Manager["Handout"]):
    def get_queryset(self) -> models.QuerySet["Handout"]:
        return super().get_queryset().filter(deleted=False)


class Handout(Opaque):
    """A page of the journal. Its text holds its secret passages, so a player gets it only through `journal.reading`."""

    CAMPAIGN_PATH = "campaign"

    class Kind(models.TextChoices):
        PERSON = "person"
        PLACE = "place"
        FACTION = "faction"
        THING = "thing"
        CLUE = "clue"
        SESSION = "session"
        NOTE = "note"

    class Part(models.TextChoices):
        PLAN = "plan"
        RECAP = "recap"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="handouts")
    title = models.CharField(max_length=LONGEST_NAME)
    text = models.TextField(blank=True)
    for_everyone = models.BooleanField(default=False)
    seats = models.ManyToManyField(Seat, related_name="+")
    """The players who may read it, its writer among them. With nobody, only GMs see it."""
    created_at = models.DateTimeField(auto_now_add=True)

    kind = models.CharField(max_length=16, choices=Kind, default=Kind.NOTE)
    is_plain = models.BooleanField(default=False)
    """It was written before pages were in Markdown, and its text has not been edited since."""
    player = models.ForeignKey(Seat, models.SET_NULL, null=True, related_name="+")
    """The player who made it. Empty for a GM's."""
    players_write = models.BooleanField(default=False)
    """Every player who may read it may edit it."""
    lead = models.CharField(max_length=LONGEST_LINE, blank=True, default="")
    """What is still to find out, while it is an open lead."""
    subject = models.ForeignKey(Subject, models.SET_NULL, null=True, related_name="+")
    session = models.PositiveIntegerField(null=True)
    part = models.CharField(max_length=8, choices=Part, blank=True, default="")
    """What it is to that session."""
    deleted = models.BooleanField(default=False)

    title_key = models.TextField(default="")
    sort_key = models.TextField(default="")

    objects = Handouts()
    even_deleted = models.Manager()

    class Meta:
        ordering = ["-created_at", "id"]
        indexes = [
            models.Index(
                fields=["campaign", "deleted", "kind", "sort_key", "for_everyone", "id"], name="pages_by_kind"
            ),
            models.Index(fields=["campaign", "title_key"], name="pages_by_title"),
            models.Index(fields=["campaign", "created_at"], name="pages_by_age"),
            models.Index(fields=["campaign", "session"], name="pages_by_session"),
            models.Index(fields=["campaign", "sort_key"], condition=~models.Q(lead=""), name="open_leads"),
        ]

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.title_key, self.sort_key = title_key(self.title), sort_key(self.title)[0]
        super().save(*args, **kwargs)
