"""A game of After Dark."""

from django.db import models

from campaigns.models import Campaign, Entry
from characters.models import Character
from web.ids import Opaque
from web.text import LONGEST_NAME


class Game(Opaque):
    # Kinds of log entry.
    NIGHTFALL, NEWS, ENDING = "nightfall", "night_news", "ending"

    class Phase(models.TextChoices):
        DAY = "day"
        NIGHT = "night"
        CLOSED = "closed"
        """No deed can change, and the GM has yet to call the dawn."""
        OVER = "over"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="games")
    number = models.PositiveIntegerField()
    phase = models.CharField(max_length=16, choices=Phase, default=Phase.DAY)
    day = models.PositiveIntegerField(default=1)
    """Night 1 follows day 1."""
    deadline = models.DateTimeField(null=True)
    damage_rule = models.CharField(max_length=16)
    """As the setting stood at the start: a change would kill some and raise others."""
    reminder = models.ForeignKey(Entry, models.SET_NULL, null=True, related_name="+")
    """Tells the GM that one team is left, while that is so."""
    ending = models.OneToOneField(Entry, models.CASCADE, null=True, related_name="ended_game")

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["campaign", "number"], name="one_game_a_number"),
            models.UniqueConstraint(fields=["campaign"], condition=models.Q(ending=None), name="one_game_at_a_time"),
        ]

    @property
    def is_dark(self) -> bool:
        return self.phase in (Game.Phase.NIGHT, Game.Phase.CLOSED)

    @property
    def is_over(self) -> bool:
        return self.phase == Game.Phase.OVER


class Resident(Opaque):
    """A character's part in one game: a `rules.after_dark.villagers.Villager`."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="residents")
    character = models.ForeignKey(Character, models.SET_NULL, null=True, related_name="residents")
    name = models.CharField(max_length=LONGEST_NAME)
    status = models.PositiveSmallIntegerField()
    # Each as it read when the game began.
    village_role = models.JSONField()
    night_role = models.JSONField()

    destiny = models.PositiveSmallIntegerField()
    damage = models.PositiveSmallIntegerField(default=0)
    strain = models.CharField(max_length=8, blank=True)
    banished = models.BooleanField(default=False)
    living = models.BooleanField(default=True)
    """Follows from the above, and is stored for queries."""
    fate = models.CharField(max_length=LONGEST_NAME, blank=True)
    """How they left the game: "Died in night 2"."""
    revealed = models.BooleanField(default=False)
    played_by = models.TextField(blank=True)
    """The name of their player when the game began, and of the one at its end if that was another."""


class Declaration(models.Model):
    """A `rules.after_dark.deeds.Deed`."""

    resident = models.ForeignKey(Resident, models.CASCADE, related_name="declarations")
    night = models.PositiveIntegerField()
    act = models.CharField(max_length=16)
    target = models.ForeignKey(Resident, models.CASCADE, null=True, related_name="+")
    words = models.TextField(blank=True)
    attack_bid = models.PositiveSmallIntegerField(default=0)
    defence_bid = models.PositiveSmallIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["resident", "night"], name="one_deed_a_night")]


class Amendment(models.Model):
    """A `rules.after_dark.night.Amendment`."""

    resident = models.ForeignKey(Resident, models.CASCADE, related_name="amendments")
    night = models.PositiveIntegerField()
    harm = models.SmallIntegerField(null=True)
    ruling = models.TextField(blank=True)
    deed_changed = models.BooleanField(default=False)
    """Since the ruling was written."""
    cleared_harm = models.SmallIntegerField(null=True)
    """What `harm` was, until the attack that it was for was withdrawn."""

    class Meta:
        constraints = [models.UniqueConstraint(fields=["resident", "night"], name="one_amendment_a_night")]


class Morning(models.Model):
    """The entry's text is the public report."""

    KIND = "morning"

    entry = models.OneToOneField(Entry, models.CASCADE, primary_key=True, related_name="morning")
    game = models.ForeignKey(Game, models.CASCADE, related_name="mornings")
    night = models.PositiveIntegerField()
    record = models.JSONField()
    """A `rules.after_dark.dawn.Dawn`. Most of it is secret until the game ends."""

    class Meta:
        ordering = ["night"]
        constraints = [models.UniqueConstraint(fields=["game", "night"], name="one_dawn_a_night")]


class Fight(models.Model):
    """By day. The entry's text is the attacker's note, and its owner is whoever must answer next."""

    KIND = "fight"

    class State(models.TextChoices):
        ASKED = "asked"
        """For the GM's leave."""
        OPEN = "open"
        FOUGHT = "fought"
        CALLED_OFF = "called_off"
        STRUCK = "struck"

    LIVE = (State.ASKED, State.OPEN)

    entry = models.OneToOneField(Entry, models.CASCADE, primary_key=True, related_name="fight")
    game = models.ForeignKey(Game, models.CASCADE, related_name="fights")
    day = models.PositiveIntegerField()
    attacker = models.ForeignKey(Resident, models.CASCADE, related_name="+")
    defender = models.ForeignKey(Resident, models.CASCADE, related_name="+")
    state = models.CharField(max_length=16, choices=State)
    call = models.CharField(max_length=8, blank=True)
    """Empty while the defender has yet to say."""
    defender_called = models.BooleanField(default=False)
    # The caller's part, sealed until the other's is in.
    sealed_bid = models.PositiveSmallIntegerField(default=0)
    sealed_die = models.PositiveSmallIntegerField(null=True)
    record = models.JSONField(null=True)
    """A `play.village.records.Fought`."""
    settled_for = models.TextField(blank=True)
    """The names of fighters whose players the GM answered for."""
    strike_reason = models.TextField(blank=True)

    @property
    def answerer(self) -> Resident | None:
        if self.state != Fight.State.OPEN:
            return None
        return self.attacker if self.defender_called else self.defender


class Vote(models.Model):
    KIND = "vote"

    class State(models.TextChoices):
        OPEN = "open"
        CLOSED = "closed"
        CALLED_OFF = "called_off"

    entry = models.OneToOneField(Entry, models.CASCADE, primary_key=True, related_name="vote")
    game = models.ForeignKey(Game, models.CASCADE, related_name="votes")
    day = models.PositiveIntegerField()
    state = models.CharField(max_length=16, choices=State, default=State.OPEN)
    record = models.JSONField()
    """A `rules.after_dark.vote.Count`, as it stands."""

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game"], condition=models.Q(state="open"), name="one_open_vote")]


class Ballot(models.Model):
    vote = models.ForeignKey(Vote, models.CASCADE, related_name="ballots")
    voter = models.ForeignKey(Resident, models.CASCADE, related_name="+")
    against = models.ForeignKey(Resident, models.CASCADE, null=True, related_name="+")
    """Empty to banish nobody."""

    class Meta:
        constraints = [models.UniqueConstraint(fields=["vote", "voter"], name="one_ballot_a_voter")]
