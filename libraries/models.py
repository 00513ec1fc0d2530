from django.conf import settings
from django.db import models

from campaigns.models import Campaign, Seat
from web.ids import Opaque, new_id
from web.text import LONGEST_NAME


class Library(Opaque):
    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="library")
    edition = models.CharField(max_length=14, default=new_id)
    """New at each change, so that what was read under it can be kept. Not a count, which a rollback would use again."""
    kit = models.CharField(max_length=32, blank=True, default="")
    """The one of `libraries.starter.KITS` that it began as, whose ready-made characters go with it."""


class Shelved(Opaque):
    """A library on somebody's own shelf, apart from any campaign. No sheet refers to it, so it is kept as a file."""

    ACCOUNT_PATH = "owner"

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="shelf")
    name = models.CharField(max_length=LONGEST_NAME)
    file = models.JSONField()
    """In the form of `libraries.contents`."""
    summary = models.TextField()
    """How many entries it has of each kind, in words."""
    updated_at = models.DateTimeField(auto_now=True)


class Listed(Opaque):
    """Something that a library lists. It is retired, never deleted, since sheets may hold it."""

    CAMPAIGN_PATH = "library__campaign"

    library = models.ForeignKey(Library, models.CASCADE, related_name="%(class)ss", db_index=False)
    name = models.CharField(max_length=LONGEST_NAME)
    folded_name = models.TextField()
    retired = models.BooleanField(default=False)

    class Meta:
        abstract = True
        constraints = [models.UniqueConstraint(fields=["library", "folded_name"], name="one_%(class)s_a_name")]


class Trait(Listed):
    description = models.TextField(blank=True)
    place = models.PositiveIntegerField()
    """Traits keep the order that they were added in."""


class Skill(Listed):
    description = models.TextField(blank=True)
    kind = models.CharField(max_length=16, default="skill")
    """A `rules.three_d6.library.Kind`: languages are kept here too."""
    starting = models.BooleanField(default=False)
    minor_of = models.ForeignKey("self", models.RESTRICT, null=True, related_name="+")
    free = models.BooleanField(default=False)
    limited_to = models.ForeignKey("self", models.RESTRICT, null=True, related_name="+")
    retired_at = models.DateTimeField(null=True)
    """Those who held it free by then keep it."""
    secret = models.BooleanField(default=False)
    # Both map ranks to trees in the form of `rules.three_d6.notation`, with ids in place of names.
    requires = models.JSONField(default=dict)
    imposes = models.JSONField(default=dict)


class Move(Listed):
    rule = models.JSONField()
    """In the form of `rules.three_d6.move_notation`, with ids in place of names."""
    retired_at = models.DateTimeField(null=True)


class Disclosure(models.Model):
    """The GM has shown a secret skill, language or move to this seat."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="disclosures", db_index=False)
    entry = models.CharField(max_length=14)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["seat", "entry"], name="an_entry_is_shown_once")]


class Insanity(Listed):
    description = models.TextField(blank=True)
    symptoms = models.JSONField(default=dict)
    """By degree, in the form of `rules.three_d6.insanities`, with ids in place of names."""


class RandomTable(Listed):
    description = models.TextField(blank=True)
    rows = models.JSONField(default=list)


class Subject(Listed):
    """Only GMs ever read this table. Players read their journals."""

    topic = models.CharField(max_length=LONGEST_NAME, blank=True)
    skills = models.ManyToManyField(Skill, related_name="+")
    tenuous = models.ManyToManyField(Skill, related_name="+")
    obscurity = models.PositiveSmallIntegerField(default=0)
    fragments = models.TextField(blank=True)
    lead = models.TextField(blank=True)
    full = models.TextField(blank=True)
    secrets = models.JSONField(default=list)
    depths = models.JSONField(default=dict)


class Archive(Listed):
    description = models.TextField(blank=True)
    topics = models.JSONField(default=dict)


class Edge(Listed):
    """A suggestion for players. A sheet copies its name and kind, and keeps no link to it."""

    description = models.TextField(blank=True)
    kind = models.CharField(max_length=16, default="skill")
    """A `rules.edge.edges.Kind`."""
    supernatural = models.BooleanField(default=False)


class Catch(Listed):
    """A suggestion for the GM who names the catch of a weak success. Its name is the whole of it."""

    class Kind(models.TextChoices):
        FLAW = "flaw", "A flaw in the work"
        CONSEQUENCE = "consequence", "An unwanted consequence"
        WORSE = "worse", "A worse outcome"
        BARGAIN = "bargain", "The price of a hard bargain"
        UGLY = "ugly", "One side of an ugly choice"

    description = models.TextField(blank=True)
    kind = models.CharField(max_length=16, choices=Kind, default=Kind.CONSEQUENCE)


class Role(Listed):
    """After Dark. A game keeps its own copy, so an edit shows from the next one."""

    description = models.TextField(blank=True)
    kind = models.CharField(max_length=16, default="village")
    """This and `effect` are of `rules.after_dark.roles`."""
    effect = models.CharField(max_length=16, blank=True)
    ability = models.TextField(blank=True)
    team = models.CharField(max_length=LONGEST_NAME, blank=True)
