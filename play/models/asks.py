from functools import cached_property

from django.db import models

from campaigns.models import Entry
from characters.models import Character
from libraries.models import Subject
from play.models.rolls import Roll, Visibility
from web.ids import Opaque
from web.text import LONGEST_NAME


class Ask(models.Model):
    """The GM's request that one character roll. The entry's text is the GM's note."""

    KIND = "request"

    class State(models.TextChoices):
        PROPOSED = "proposed"
        """A player asks to be asked."""
        OPEN = "open"
        ROLLED = "rolled"
        RULED = "ruled"
        WITHDRAWN = "withdrawn"

    LIVE = (State.PROPOSED, State.OPEN)

    entry = models.OneToOneField(Entry, models.CASCADE, primary_key=True, related_name="request")
    character = models.ForeignKey(Character, models.SET_NULL, null=True, related_name="asks")
    character_name = models.CharField(max_length=LONGEST_NAME)
    title = models.TextField()
    attempt = models.JSONField(null=True)
    """An `Attempt` by ids, with the difficulty as it now stands."""
    feat = models.JSONField(null=True)
    """Or else a `Feat`, with as much as the GM settles: its section, its target, and perhaps its rating."""
    subject = models.ForeignKey(Subject, models.RESTRICT, null=True, related_name="+")
    """The prepared subject that is consulted, if any."""
    visibility = models.CharField(max_length=16, choices=Visibility)
    again = models.BooleanField(default=False)
    """An archive allows one more roll on a subject."""
    state = models.CharField(max_length=16, choices=State)
    roll = models.ForeignKey(Roll, models.SET_NULL, null=True, related_name="+")
    asked_again = models.BooleanField(default=False)
    """Its roll was struck out, and another request has taken its place."""

    @cached_property
    def plea_list(self) -> list["Plea"]:
        return list(self.pleas.all())


class Plea(Opaque):
    """A player addresses a point of difficulty in the story."""

    class State(models.TextChoices):
        WAITING = "waiting"
        ACCEPTED = "accepted"
        DECLINED = "declined"

    ask = models.ForeignKey(Ask, models.CASCADE, related_name="pleas")
    key = models.TextField()
    """Of `Difficulty.ways_to_ease`."""
    point = models.TextField()
    how = models.TextField(blank=True)
    state = models.CharField(max_length=16, choices=State, default=State.WAITING)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["created_at", "id"]
