"""Which webhooks have news, and are not pausing."""

from datetime import timedelta

from django.db.models import F, Q, QuerySet
from django.utils import timezone

from table.models import Webhook

CLOCK_SET_BACK = timedelta(minutes=1)
"""A pause that began so far in the future is over. One that began less far ahead may be another worker's."""


def due_webhooks() -> QuerySet[Webhook]:
    now = timezone.now()
    with_news = Webhook.objects.filter(stopped="", campaign__deleted=False, revision__lt=F("campaign__counter"))
    return with_news.filter(Q(not_before__lte=now) | Q(paused_at__gt=now + CLOCK_SET_BACK))
