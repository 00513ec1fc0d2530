from functools import cached_property

from django.db import models

from campaigns.models import Entry
from characters.models import Character
from libraries.models import Subject
from play.models.rolls import Roll, Visibility
from web.ids import Opaque
from web.text import LONGEST_NAME


class GroupRoll(models.Model):
    """Several requests for one deed. The entry's text is the GM's note, and the verdict is worked out on reading."""

    KIND = "group"

    entry = models.OneToOneField(Entry, models.CASCADE, primary_key=True, related_name="group")
    need = models.CharField(max_length=8)
    """A `rules.groups.Need`."""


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
    chosen = models.JSONField(null=True)
    """The `Feat` as its player has set it up on the card so far."""
    group = models.ForeignKey(GroupRoll, models.SET_NULL, null=True, related_name="asks")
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

    @cached_property
    def hand_list(self) -> list["Hand"]:
        return list(self.hands.all())

    @property
    def is_helped(self) -> bool:
        return any(hand.state == Plea.State.ACCEPTED for hand in self.hand_list)

    @property
    def has_found_help(self) -> bool:
        return any((plea.key, plea.state) == ("help", Plea.State.ACCEPTED) for plea in self.plea_list)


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


class Hand(Opaque):
    """Another character offers help on a request."""

    ask = models.ForeignKey(Ask, models.CASCADE, related_name="hands")
    character = models.ForeignKey(Character, models.SET_NULL, null=True, related_name="+")
    character_name = models.CharField(max_length=LONGEST_NAME)
    how = models.TextField(blank=True)
    state = models.CharField(max_length=16, choices=Plea.State, default=Plea.State.WAITING)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["created_at", "id"]
