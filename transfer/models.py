from django.conf import settings
from django.db import models

from campaigns.models import Campaign
from libraries.models import Shelved
from web.ids import Opaque
from web.text import LONGEST_NAME


class Upload(Opaque):
    """A library file between its preview and its import. With no campaign and no library, it makes a new one."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="uploads")
    campaign = models.ForeignKey(Campaign, models.CASCADE, null=True, related_name="+")
    shelved = models.ForeignKey(Shelved, models.CASCADE, null=True, related_name="+")
    name = models.CharField(max_length=LONGEST_NAME)
    written = models.JSONField()
    partial = models.BooleanField()
    notes = models.JSONField()
    created_at = models.DateTimeField(auto_now_add=True)
