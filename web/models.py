from django.db import models


class Receipt(models.Model):
    """That a write from a page was made, or that it never will be. See `web.receipts`."""

    key = models.CharField(primary_key=True, max_length=64)
    """A digest of the person's id and the page's key."""
    attempt = models.CharField(max_length=14, blank=True)
    """The request that made the write. Empty if the page asked first, and was told that it did not get through."""
    digest = models.CharField(max_length=64, blank=True)
    """Of what was sent."""
    location = models.TextField(blank=True)
    """Where its answer led."""
    created_at = models.DateTimeField(db_index=True)
