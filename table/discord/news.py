"""What Discord is told of the log, and who is mentioned."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.db.models import Q, QuerySet

from campaigns.access import ViewerRole, onlooker
from campaigns.models import Audience, Entry, Seat
from journal.access import dates_for
from journal.actions.home import HOME
from play.models import Contest, Game, GroupRoll, Message, Morning, Roll
from table.history.markdown import in_markdown, plain_in_markdown
from table.history.story import has_come_out
from table.kinds.base import Card
from table.kinds.message import MessageCard
from table.models import Mentioned, Posted, Webhook
from table.posts import post_on_discord
from table.projection import line_of, project

LONGEST = 2000
_LONGEST_NEWS = LONGEST - 200
"""It leaves room for a mention."""
_KINDS = (Roll.KIND, Contest.KIND, GroupRoll.KIND, Message.KIND, Game.NIGHTFALL, Morning.KIND)


@dataclass(frozen=True)
class Item:
    entry: Entry
    news: str
    mentioned: list[Seat]

    @property
    def words(self) -> str:
        names = " ".join(f"<@{seat.discord_id}>" for seat in self.mentioned)
        return "\n".join(filter(None, (self.news, names and f"{names} Something waits for you at the table.")))


def length(text: str) -> int:
    """In UTF-16 units, which is never less than in characters."""
    return len(text.encode("utf-16-le")) // 2


def worth_a_look(webhook: Webhook) -> QuerySet[Entry]:
    news = Q(kind__in=_KINDS) | Q(kind=Entry.NOTICE, subject=HOME) if webhook.carries_dates else Q(kind__in=_KINDS)
    waits = Q(waits_for__isnull=False) | Q(also_waits_for__isnull=False)
    return webhook.campaign.entries.filter(news | waits, audience=Audience.EVERYONE, position__gt=webhook.since)


def items_among(webhook: Webhook, entries: list[Entry]) -> Iterator[Item]:
    posted = set(Posted.objects.filter(entry__in=entries).values_list("entry", flat=True))
    mentioned = set(Mentioned.objects.filter(entry__in=entries).values_list("entry", "seat"))
    reachable = webhook.campaign.seats.exclude(discord_id="").in_bulk()
    for entry in entries:
        awaited = dict.fromkeys((entry.waits_for_id, entry.also_waits_for_id))
        seats = [reachable[seat] for seat in awaited if seat in reachable and (entry.pk, seat) not in mentioned]
        news = "" if entry.pk in posted else _news(webhook, entry, project(entry, ViewerRole.ONLOOKER))
        if news or seats:
            yield Item(entry, news if length(news) <= _LONGEST_NEWS else news[: _LONGEST_NEWS // 2 - 1] + "…", seats)


def _news(webhook: Webhook, entry: Entry, card: Card) -> str:
    line = line_of(card)
    if entry.kind == Entry.NOTICE and entry.subject == HOME:
        # Discord shows such a time in each reader's own zone.
        dates = dates_for(onlooker(webhook.campaign))
        return " ".join([in_markdown(line), *(f"<t:{int(date.starts_at.timestamp())}:F>" for date in dates)])
    if isinstance(card, MessageCard) and card.free_roll is None:
        is_new = entry.position > webhook.posts_since and not card.removed
        if not (webhook.carries_posts and is_new):
            return ""
        if card.is_post:
            return f"**{plain_in_markdown(line.who)}** · {post_on_discord(card.text)}"
        return in_markdown(line)
    return in_markdown(line) if entry.kind in _KINDS and has_come_out(card) else ""


def note_as_told(items: list[Item]) -> None:
    Posted.objects.bulk_create([Posted(entry=item.entry) for item in items if item.news], ignore_conflicts=True)
    Mentioned.objects.bulk_create(Mentioned(entry=item.entry, seat=seat) for item in items for seat in item.mentioned)
