"""What waits for a viewer's answer, and the line that calls them to it."""

from dataclasses import dataclass

from django.utils.text import Truncator

from campaigns.access import waiting_for
from campaigns.models import Seat
from characters.access import cast_for
from table.access import cards_of, inbox_of
from table.kinds.base import Card
from table.kinds.contest.card import ContestCard
from table.kinds.petition import PetitionCard
from table.kinds.request import AskCard
from table.kinds.roll.card import RollCard
from table.own_tables import own_table_of
from table.scene import whose_turn
from web.templating import url


@dataclass(frozen=True)
class Inbox:
    count: int
    cards: list[Card]
    """Newest first. Beside a sheet a GM gets none, since theirs are on their own page."""

    @property
    def words(self) -> str:
        if not self.cards:
            return "1 thing waits for you" if self.count == 1 else f"{self.count} things wait for you"
        newest = call_to(self.cards[0])
        return f"{newest.rstrip('.')} · {self.count - 1} more waiting" if self.count > 1 else newest


def inbox_at_the_table(seat: Seat) -> Inbox:
    if seat.is_gm:
        return Inbox(waiting_for(seat).count(), [])
    cards = inbox_of(seat)
    return Inbox(len(cards), cards)


def call_to(card: Card) -> str:
    if isinstance(card, AskCard):
        asked = "The GM asks you to roll" if card.to_pick else f"The GM asks you to roll {card.title}"
        return f"{asked}: {Truncator(card.text).chars(40)}" if card.text else asked
    if isinstance(card, ContestCard) and card.live:
        rival = next(side for side in card.sides if side is not card.viewpoint).character_name
        return f"{rival} challenges you" if card.state == "proposed" else f"Your roll, against {rival}"
    if isinstance(card, PetitionCard):
        return f"{card.character_name} asks you to teach them"
    if not isinstance(card, RollCard):
        return "Something waits for you"
    if card.double:
        return card.double.question if card.double.open else f"You are stuck: {card.title}"
    return f"You have a choice to make: {card.title}"


@dataclass(frozen=True)
class InboxBanner:
    """For a page that does not show the inbox."""

    count: int
    leads_to: str
    words: str


def banner_for(seat: Seat) -> InboxBanner | None:
    table = url("table", seat.campaign_id)
    if seat.campaign.archived:
        return None
    if (own_table := own_table_of(seat.campaign)) and (banner := own_table.banner(seat)):
        return banner
    waiting = waiting_for(seat).order_by("-position")
    if not (count := waiting.count()):
        up = whose_turn(seat, cast_for(seat)) if seat.campaign.round and not seat.is_gm else None
        return InboxBanner(1, table, f"Your turn, {up.name}") if up and up.seat_id == seat.pk else None
    if seat.is_gm:
        return InboxBanner(count, url("screen", seat.campaign_id), Inbox(count, []).words)
    return InboxBanner(count, f"{table}#log", Inbox(count, cards_of(waiting[:1], seat)).words)
