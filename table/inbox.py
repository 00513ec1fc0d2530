"""What waits for a viewer's answer, and the line that calls them to it."""

from dataclasses import dataclass

from django.utils.http import urlencode
from django.utils.text import Truncator

from campaigns.access import waiting_for
from campaigns.models import Seat
from play.models import Game
from play.village.access import village_at
from rules.systems import Section
from table.access import cards_of, inbox_of, live_fights
from table.projection.asks import AskCard
from table.projection.cards import Card, PetitionCard
from table.projection.rolls import RollCard
from table.projection.village import VillageView, village_view
from web.templating import url


@dataclass(frozen=True)
class Inbox:
    count: int
    cards: list[Card]
    """Newest first. At the table a GM gets none, since theirs are on their screen."""

    @property
    def words(self) -> str:
        if not self.cards:
            return "1 thing waits on your screen" if self.count == 1 else f"{self.count} things wait on your screen"
        newest = _call_to(self.cards[0])
        return f"{newest}, and {self.count - 1} more" if self.count > 1 else newest

    @property
    def leads_to(self) -> str:
        card = self.cards[0]
        if not (isinstance(card, AskCard) and card.is_feat) or card.obstacle:
            return "#log"
        return request_link(card) if card.rating else "#sheet"

    @property
    def hint(self) -> str:
        card = self.cards[0]
        if isinstance(card, AskCard) and card.to_pick:
            return f"Tap the {card.to_pick} that you use, on the sheet."
        return ""


def inbox_at_the_table(seat: Seat) -> Inbox:
    if seat.is_gm:
        return Inbox(waiting_for(seat).count(), [])
    cards = inbox_of(seat)
    return Inbox(len(cards), cards)


def _call_to(card: Card) -> str:
    if isinstance(card, AskCard):
        asked = "The GM asks you to roll" if card.to_pick else f"The GM asks you to roll {card.title}"
        return f"{asked}: {Truncator(card.text).chars(40)}" if card.text else asked
    if isinstance(card, PetitionCard):
        return f"{card.character_name} asks you to teach them"
    if not isinstance(card, RollCard):
        return "Something waits for you"
    if card.double:
        return card.double.question if card.double.open else f"You are stuck: {card.title}"
    return f"You have a choice to make: {card.title}"


def request_link(card: AskCard) -> str:
    """To the table, with the roll set up as far as the GM has settled it."""
    pick = card.rating if card.rating and card.section == Section.SKILLS else f"{card.section}:{card.rating}"
    query = urlencode({"character": card.character or "", "request": card.id})
    return f"{url('table', card.campaign)}?{query}&pick={pick}#{'roll' if card.rating else 'sheet'}"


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
    if seat.campaign.plays_after_dark and (village := village_at(seat)):
        game = village_view(village, seat)
        if game.under_way and (words := village_call(seat, game, live_fights(seat))):
            return InboxBanner(1, f"{table}#now", words)
        if game.under_way and game.day == 1 and not game.is_dark and game.active and not seat.is_gm:
            return InboxBanner(1, f"{table}#now", "The game has begun: see your role")
    waiting = waiting_for(seat).order_by("-position")
    if not (count := waiting.count()):
        return None
    if seat.is_gm:
        return InboxBanner(count, url("screen", seat.campaign_id), Inbox(count, []).words)
    return InboxBanner(count, f"{table}#log", Inbox(count, cards_of(waiting[:1], seat)).words)


def village_call(seat: Seat, game: VillageView, fights: list[Card]) -> str:
    if any(card.waits for card in fights):
        return "A fight waits for you"
    if seat.is_gm:
        return ""
    if game.vote and any(resident.ballot is None for resident in game.active):
        return "The village is voting"
    return "Choose tonight’s deed" if game.phase == Game.Phase.NIGHT and game.undeclared else ""
