"""What waits for a viewer, in a line: for a page or a tab that does not show it."""

from dataclasses import dataclass

from django.urls import reverse

from campaigns.access import waiting_for
from campaigns.models import Seat
from play.models import Game
from play.village.access import village_at
from table.access import cards_of, live_fights
from table.projection.cards import Card
from table.projection.village import VillageView, village_view


@dataclass(frozen=True)
class Summons:
    count: int
    leads_to: str
    card: Card | None = None
    """The newest that waits."""
    words: str = ""
    """In place of a card."""


def summons_for(seat: Seat) -> Summons | None:
    table = reverse("table", args=[seat.campaign_id])
    if seat.campaign.archived:
        return None
    if seat.campaign.plays_after_dark and (village := village_at(seat)):
        game = village_view(village, seat)
        if game.under_way and (words := village_call(seat, game, live_fights(seat))):
            return Summons(1, f"{table}#now", words=words)
        if game.under_way and game.day == 1 and not game.is_dark and game.active and not seat.is_gm:
            return Summons(1, f"{table}#now", words="The game has begun: see your role")
    waiting = waiting_for(seat).order_by("-position")
    if not (count := waiting.count()):
        return None
    if seat.is_gm:
        return Summons(count, reverse("screen", args=[seat.campaign_id]))
    return Summons(count, f"{table}#log", next(iter(cards_of(waiting[:1], seat)), None))


def village_call(seat: Seat, game: VillageView, fights: list[Card]) -> str:
    if any(card.waits for card in fights):
        return "A fight waits for you"
    if seat.is_gm:
        return ""
    if game.vote and any(it.ballot is None for it in game.active):
        return "The village is voting"
    return "Choose tonight’s deed" if game.phase == Game.Phase.NIGHT and game.undeclared else ""
