from django.conf import settings
from django.db import models
from django.urls import reverse

from campaigns.models.campaign import Campaign
from web.ids import Opaque, random_code
from web.text import LONGEST_NAME


class Seat(Opaque):
    """A place at the table. It needs no account: the GM plays an empty one for somebody."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="seats")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="seats")
    label = models.CharField(max_length=LONGEST_NAME, blank=True)
    """The name of somebody without an account."""
    is_gm = models.BooleanField(default=False)
    read_to = models.BigIntegerField(null=True)
    """The position of the newest entry that its player has had in view. It never leaves the server."""
    story_places = models.JSONField(default=dict)
    """The same for the story, which is read oldest first: by each session's or scene's id, and by "" for all of it."""
    freed_at = models.BigIntegerField(default=0)
    """The log's position when its last player left it. What they said stays theirs."""
    discord_id = models.CharField(max_length=20, blank=True, default="")
    busy_until = models.DateTimeField(null=True)
    """See `campaigns.throttle`."""
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["created_at", "id"]
        constraints = [
            models.UniqueConstraint(fields=["campaign", "user"], name="one_seat_a_person"),
            models.CheckConstraint(
                condition=models.Q(is_gm=False) | models.Q(user__isnull=False), name="a_gm_has_an_account"
            ),
        ]

    @property
    def name(self) -> str:
        return self.user.name if self.user else self.label

    @property
    def can_be_handed_over(self) -> bool:
        """A guest has no password, and so no other way back in from a new phone."""
        return self.user is None or (self.user.is_guest and self.user.is_active and not self.is_gm)


def new_invitation_code() -> str:
    return random_code(16)


class Invitation(Opaque):
    """Lets any number of people in until it is revoked; or, with a seat, one person into that seat."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="invitations")
    seat = models.OneToOneField(Seat, models.CASCADE, null=True, related_name="invitation")
    code = models.CharField(max_length=32, unique=True, default=new_invitation_code)
    guests = models.BooleanField(default=False)
    """A name is enough to join by it. The password can be added later."""
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-created_at"]

    @property
    def path(self) -> str:
        return reverse("join", args=[self.code])
