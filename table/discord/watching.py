"""Looks out for news from a thread of its own, so that no roll waits for Discord."""

import logging
import threading
from datetime import timedelta

from django.db import close_old_connections
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from table.models import Webhook

POLL_SECONDS = 2
CLOCK_SET_BACK = timedelta(minutes=1)
"""A pause that began so far in the future is over. One that began less far ahead may be another worker's."""

logger = logging.getLogger(__name__)


def due_webhooks() -> QuerySet[Webhook]:
    now = timezone.now()
    with_news = Webhook.objects.filter(stopped="", campaign__deleted=False, revision__lt=F("campaign__counter"))
    return with_news.filter(Q(not_before__lte=now) | Q(paused_at__gt=now + CLOCK_SET_BACK))


def keep_posting(stopping: threading.Event) -> None:
    while not stopping.wait(POLL_SECONDS):
        try:
            if due_webhooks().exists():
                # The HTTP client takes some 10 MB, which a server that never posts need not pay.
                from table.discord.posting import post_by_http

                post_by_http()
        except Exception:
            logger.exception("Could not post to Discord; trying again shortly")
        finally:
            close_old_connections()
