from django.db import models

from campaigns.models import Campaign, Seat
from play.models import Handout
from web.ids import Opaque, new_id
from web.text import LONGEST_NAME


class Picture(Opaque):
    CAMPAIGN_PATH = "campaign"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="pictures", db_index=False)
    code = models.CharField(max_length=14, default=new_id)
    """What pages and addresses call it. A copy in another campaign keeps it, so no page needs rewriting."""
    name = models.CharField(max_length=LONGEST_NAME)
    """From its file, which may give something away. Only those who may change the picture read it."""
    player = models.ForeignKey(Seat, models.SET_NULL, null=True, related_name="+")
    """The player who brought it. Empty for a GM's."""
    width = models.PositiveIntegerField()
    height = models.PositiveIntegerField()
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-created_at", "id"]
        constraints = [models.UniqueConstraint(fields=["campaign", "code"], name="one_picture_a_code")]

    @property
    def path(self) -> str:
        """In a page's text, and in an exported journal."""
        return f"pictures/{self.code}.webp"


class PictureFile(models.Model):
    CAMPAIGN_PATH = "picture__campaign"

    picture = models.ForeignKey(Picture, models.CASCADE, related_name="files")
    size = models.CharField(max_length=8)
    """One of `web.pictures.LONGEST_SIDES`."""
    webp = models.BinaryField()


class Pin(Opaque):
    picture = models.ForeignKey(Picture, models.CASCADE, related_name="pins")
    x = models.FloatField()
    y = models.FloatField()
    """In per cent, from the top left."""
    label = models.CharField(max_length=LONGEST_NAME, blank=True)
    page = models.ForeignKey(Handout, models.SET_NULL, null=True, related_name="+")
    secret = models.BooleanField(default=False)
    by_gm = models.BooleanField(default=True)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["created_at", "id"]
