from django.db import models

from web.ids import Opaque
from web.text import LONGEST_NAME


class BasicEdge(Opaque):
    character = models.ForeignKey("characters.Character", models.CASCADE, related_name="basic_edges")
    place = models.PositiveSmallIntegerField()
    name = models.CharField(max_length=LONGEST_NAME)
    supernatural = models.BooleanField(default=False)
    from_gm = models.BooleanField(default=False)

    class Meta:
        ordering = ["place"]
