"""Looks out for news from a thread of its own, so that no roll waits for Discord."""

import logging
import threading

from django.db import close_old_connections

from table.discord.due import due_webhooks

POLL_SECONDS = 2

logger = logging.getLogger(__name__)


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
