"""Posting what is new in the log. All that it knows is in the database."""

from collections.abc import Iterator
from datetime import timedelta
from functools import cache

import httpx
from django.utils import timezone

from campaigns.access import ViewerRole
from campaigns.models import Audience, Entry
from play.models import Contest, Game, GroupRoll, Message, Morning, Roll
from table.discord.actions import stop, tell_of_a_skipped_post
from table.discord.due import due_webhooks
from table.discord.sending import Answer, Next, send
from table.history.markdown import in_markdown
from table.kinds.base import Card
from table.kinds.contest.card import ContestCard
from table.kinds.group import GroupCard
from table.kinds.message import MessageCard
from table.kinds.roll.card import RollCard
from table.models import Posted, Webhook
from table.projection import line_of, load_entries, project
from web.transactions import write_transaction

LONGEST = 2000
PATIENCE_SECONDS = 10
TURN = timedelta(minutes=1)
_certificates = cache(httpx.create_ssl_context)
_KINDS = (Roll.KIND, Contest.KIND, GroupRoll.KIND, Message.KIND, Game.NIGHTFALL, Morning.KIND)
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


def _is_news(card: Card) -> bool:
    if isinstance(card, RollCard):
        return bool(card.outcome) and not card.struck
    if isinstance(card, ContestCard):
        return card.verdict is not None and not card.struck
    if isinstance(card, GroupCard):
        return card.tally.succeeded is not None
    return not isinstance(card, MessageCard) or card.free_roll is not None


def _length(text: str) -> int:
    """In UTF-16 units, which is never less than in characters."""
    return len(text.encode("utf-16-le")) // 2


def _lines(entries: list[Entry]) -> Iterator[tuple[Entry, str]]:
    for entry in entries:
        if _is_news(card := project(entry, ViewerRole.ONLOOKER)):
            line = in_markdown(line_of(card))
            yield entry, line if _length(line) <= LONGEST else line[: LONGEST // 2 - 1] + "…"


def _post(client: httpx.Client, webhook: Webhook) -> None:
    campaign = webhook.campaign
    public = campaign.entries.filter(
        audience=Audience.EVERYONE, kind__in=_KINDS, position__gt=webhook.since, posted=None
    )
    entries = load_entries(
        public.filter(revision__gt=webhook.revision, revision__lte=campaign.counter).order_by("revision")[:_BATCH]
    )
    reached, told = entries[-1].revision if len(entries) == _BATCH else campaign.counter, dict[Entry, str]()
    for entry, line in _lines(entries):
        if _length("\n".join([*told.values(), line])) > LONGEST:
            reached = entry.revision - 1
            break
        told[entry] = line
    answer = send(client, webhook.url, "\n".join(told.values())) if told else Answer(Next.GO_ON, webhook.trouble)
    if answer.next is Next.SKIP and len(told) > 1:  # It does not say which line it minds, so they go one at a time.
        first, line = next(iter(told.items()))
        reached, told = first.revision, {first: line}
        answer = send(client, webhook.url, line)
    if answer.next in (Next.GO_ON, Next.SKIP):
        with write_transaction():
            if _move(webhook, timedelta(0), revision=reached, trouble=answer.why):
                Posted.objects.bulk_create([Posted(entry=entry) for entry in told], ignore_conflicts=True)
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
