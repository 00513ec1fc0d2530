from django.db import models

from campaigns.models import Campaign, Entry, Seat
from characters.models import Character, Holding
from web.ids import Opaque
from web.text import LONGEST_NAME


class Contest(models.Model):
    """The entry's text says what is at stake. Its owner plays the first side, and its addressee the second."""

    KIND = "contest"

    class State(models.TextChoices):
        PROPOSED = "proposed"
        """A challenge that the second side has yet to accept."""
        OPEN = "open"
        THROWING = "throwing"
        """Both sides stand, and real dice have yet to be typed in."""
        SETTLED = "settled"
        CALLED_OFF = "called_off"

    LIVE = (State.PROPOSED, State.OPEN, State.THROWING)

    entry = models.OneToOneField(Entry, models.CASCADE, primary_key=True, related_name="contest")
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="contests")
    """It repeats the entry's, so that contests are found without reading the log."""
    system = models.CharField(max_length=16)
    state = models.CharField(max_length=16, choices=State)
    first_move = models.PositiveSmallIntegerField(null=True)
    """The place of the side that has it."""
    no_dice = models.BooleanField(default=False)
    news = models.TextField(blank=True)
    """Why the commitments were cleared, or why it was called off."""
    verdict = models.CharField(max_length=16, blank=True)
    """For the first side."""
    odds = models.JSONField(null=True)
    """As they were before the dice: how many throws gave each verdict."""
    catches = models.JSONField(default=list)
    """Of a narrow win. Each has the `kind`, `text`, `options` and `picked` of a `Choice`."""
    struck = models.BooleanField(default=False)
    strike_reason = models.TextField(blank=True)


class Side(Opaque):
    contest = models.ForeignKey(Contest, models.CASCADE, related_name="sides")
    place = models.PositiveSmallIntegerField()
    character = models.ForeignKey(Character, models.SET_NULL, null=True, related_name="sides")
    character_name = models.CharField(max_length=LONGEST_NAME)
    player = models.ForeignKey(Seat, models.SET_NULL, null=True, related_name="+")
    attempt = models.JSONField(null=True)
    feat = models.JSONField(null=True)
    """One of these two, as in an `Ask`."""
    committed_to = models.CharField(max_length=14, blank=True)
    """The terms that this side could see when it committed."""
    real_dice = models.BooleanField(default=False)
    faces = models.JSONField(null=True)
    """Real dice that are typed in, and lie face down until the other side's are too."""

    # Once it is settled.
    record = models.JSONField(null=True)
    """A `play.records.Record`."""
    rating_name = models.CharField(max_length=LONGEST_NAME, blank=True)
    method = models.CharField(max_length=16, blank=True)
    total = models.SmallIntegerField(null=True)
    net = models.SmallIntegerField(null=True)
    score = models.SmallIntegerField(null=True)
    extreme = models.CharField(max_length=16, blank=True)
    """Fates or Devils, which have no score."""
    numbers_hidden = models.BooleanField(default=False)
    counted = models.ManyToManyField(Holding, related_name="+")

    class Meta:
        ordering = ["place"]
