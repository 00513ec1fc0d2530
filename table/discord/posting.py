"""Posting what is new in the log. All that it knows is in the database."""

from datetime import timedelta
from functools import cache

import httpx
from django.utils import timezone

from table.discord.actions import stop, tell_of_a_skipped_post
from table.discord.due import due_webhooks
from table.discord.news import LONGEST, Item, items_among, length, note_as_told, worth_a_look
from table.discord.sending import Answer, Next, send
from table.models import Webhook
from table.projection import load_entries
from web.transactions import write_transaction

PATIENCE_SECONDS = 10
TURN = timedelta(minutes=1)
_certificates = cache(httpx.create_ssl_context)
_BATCH = 100


def post_by_http() -> None:
    with httpx.Client(timeout=PATIENCE_SECONDS, verify=_certificates()) as client:
        post_what_is_due(client)


def post_what_is_due(client: httpx.Client) -> None:
    """One message for each campaign that has news."""
    for webhook in due_webhooks().select_related("campaign"):
        if _move(webhook, TURN):  # Of several processes, one gets the turn.
            _post(client, webhook)


def _move(webhook: Webhook, pause: timedelta, **changes: int | str) -> bool:
    """Unless it has changed since it was read."""
    same = Webhook.objects.filter(pk=webhook.pk, not_before=webhook.not_before, revision=webhook.revision)
    now = timezone.now()
    webhook.not_before = now + pause
    with write_transaction():
        return bool(same.update(not_before=webhook.not_before, paused_at=now, **changes))


def _send(client: httpx.Client, webhook: Webhook, items: list[Item]) -> Answer:
    mentioned = sorted({seat.discord_id for item in items for seat in item.mentioned})
    return send(client, webhook.url, "\n".join(item.words for item in items), mentioned)


def _post(client: httpx.Client, webhook: Webhook) -> None:
    campaign = webhook.campaign
    revised = worth_a_look(webhook).filter(revision__gt=webhook.revision, revision__lte=campaign.counter)
    entries = load_entries(revised.order_by("revision")[:_BATCH])
    reached, told = entries[-1].revision if len(entries) == _BATCH else campaign.counter, list[Item]()
    for item in items_among(webhook, entries):
        if length("\n".join(one.words for one in [*told, item])) > LONGEST:
            reached = item.entry.revision - 1
            break
        told.append(item)
    answer = _send(client, webhook, told) if told else Answer(Next.GO_ON, webhook.trouble)
    if answer.next is Next.SKIP and len(told) > 1:  # It does not say which line it minds, so they go one at a time.
        reached, told = told[0].entry.revision, told[:1]
        answer = _send(client, webhook, told)
    if answer.next in (Next.GO_ON, Next.SKIP):
        with write_transaction():
            if _move(webhook, timedelta(0), revision=reached, trouble=answer.why):
                note_as_told(told)
    else:
        _move(webhook, answer.wait, trouble=answer.why)
    _tell_the_gm(webhook, answer)


def _tell_the_gm(webhook: Webhook, answer: Answer) -> None:
    """Of posts that are skipped one after another for the same cause, only the first."""
    gm = webhook.campaign.seats.filter(is_gm=True).first()
    if gm and answer.next is Next.STOP:
        stop(gm, webhook.url, answer.why)
    elif gm and answer.next is Next.SKIP and answer.why != webhook.trouble:
        tell_of_a_skipped_post(gm, answer.why)
