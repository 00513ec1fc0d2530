"""Posting what is new in the log. All that it knows is in the database."""

import math
from collections.abc import Iterator
from datetime import datetime, timedelta
from functools import cache

import httpx
from django.utils import timezone

from campaigns.access import Role
from campaigns.models import Audience, Entry
from play.models import Game, Message, Morning, Roll
from table.discord.actions import stop
from table.discord.watching import due_webhooks
from table.history.lines import in_markdown, line_of
from table.models import Posted, Webhook
from table.projection import project, whole
from table.projection.cards import Card, MessageCard
from table.projection.rolls import RollCard
from web.transactions import write_transaction

LONGEST = 2000
PATIENCE_SECONDS = 10
TURN = timedelta(minutes=1)
AFTER_A_FAILURE = timedelta(seconds=30)
LONGEST_WAIT = timedelta(days=1)
_certificates = cache(httpx.create_ssl_context)
_KINDS = (Roll.KIND, Message.KIND, Game.NIGHTFALL, Morning.KIND)
_BATCH = 100
_NO_LINK_PREVIEWS = 1 << 2


def post_by_http() -> None:
    with httpx.Client(timeout=PATIENCE_SECONDS, verify=_certificates()) as client:
        post_what_is_due(client)


def post_what_is_due(client: httpx.Client) -> None:
    """One message for each campaign that has news."""
    for webhook in due_webhooks().select_related("campaign"):
        if _move(webhook, timezone.now() + TURN):  # Of several processes, one gets the turn.
            _post(client, webhook)


def _move(webhook: Webhook, not_before: datetime, **changes: int) -> bool:
    """Unless it has changed since it was read."""
    same = Webhook.objects.filter(pk=webhook.pk, not_before=webhook.not_before, revision=webhook.revision)
    webhook.not_before = not_before
    with write_transaction():
        return bool(same.update(not_before=not_before, **changes))


def _is_news(card: Card) -> bool:
    if isinstance(card, RollCard):
        return bool(card.outcome) and not card.struck
    return not isinstance(card, MessageCard) or card.free_roll is not None


def _length(text: str) -> int:
    """In UTF-16 units, which is never less than in characters."""
    return len(text.encode("utf-16-le")) // 2


def _lines(entries: list[Entry]) -> Iterator[tuple[Entry, str]]:
    for entry in entries:
        if _is_news(card := project(entry, Role.ONLOOKER)):
            line = in_markdown(line_of(card))
            yield entry, line if _length(line) <= LONGEST else line[: LONGEST // 2 - 1] + "…"


def _post(client: httpx.Client, webhook: Webhook) -> None:
    campaign = webhook.campaign
    public = campaign.entries.filter(
        audience=Audience.EVERYONE, kind__in=_KINDS, position__gt=webhook.since, posted=None
    )
    entries = whole(
        public.filter(revision__gt=webhook.revision, revision__lte=campaign.counter).order_by("revision")[:_BATCH]
    )
    reached, told = entries[-1].revision if len(entries) == _BATCH else campaign.counter, dict[Entry, str]()
    for entry, line in _lines(entries):
        if _length("\n".join([*told.values(), line])) > LONGEST:
            reached = entry.revision - 1
            break
        told[entry] = line
    wait = _send(client, webhook, "\n".join(told.values())) if told else None
    if wait is not None:
        _move(webhook, timezone.now() + wait)
        return
    with write_transaction():
        if _move(webhook, timezone.now(), revision=reached):
            Posted.objects.bulk_create([Posted(entry=entry) for entry in told], ignore_conflicts=True)


def _send(client: httpx.Client, webhook: Webhook, content: str) -> timedelta | None:
    """How long to wait before trying the same again, or None if it is done with."""
    message = {"content": content, "allowed_mentions": {"parse": []}, "flags": _NO_LINK_PREVIEWS}
    try:
        response = client.post(webhook.url, json=message, follow_redirects=False)
    except httpx.HTTPError:
        return AFTER_A_FAILURE
    if response.status_code == 429:
        return _retry_after(response)
    if response.is_success:
        return None
    if not response.is_server_error and (gm := webhook.campaign.seats.filter(is_gm=True).first()):
        gone = response.status_code in (401, 403, 404)
        refused = f"Discord refused a post, with status {response.status_code}. Use the webhook of a text channel."
        stop(gm, webhook.url, "Discord says that the webhook is gone, or its address is wrong." if gone else refused)
    return AFTER_A_FAILURE


def _retry_after(response: httpx.Response) -> timedelta:
    try:
        seconds = float(response.json()["retry_after"])
    except (ValueError, KeyError, TypeError):
        header = response.headers.get("Retry-After", "")
        seconds = float(header) if header.isdecimal() else math.nan
    return timedelta(seconds=min(seconds, LONGEST_WAIT.total_seconds())) if seconds >= 0 else AFTER_A_FAILURE
