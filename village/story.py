"""A whole game of After Dark, with nothing held back."""

from dataclasses import dataclass

from django.db.models import Q

from campaigns.access import entries_for
from campaigns.models import Seat
from play.models import Fight, Vote
from play.village.access import story_for
from play.village.records import dawn_from
from rules.after_dark.dawn import Dawn
from rules.after_dark.deeds import in_words
from table.kinds.base import Card
from table.projection import card_for, load_entries
from village.projection import VillageView, village_view


@dataclass(frozen=True)
class Chapter:
    """A day, and the night after it."""

    number: int
    cards: list[Card]
    """Its fights and votes."""
    dawn: Dawn | None
    undone: list[str]
    """What was declared in a night that has not come to its dawn."""

    @property
    def fights(self) -> list[Card]:
        return [card for card in self.cards if card.kind == Fight.KIND]

    @property
    def votes(self) -> list[Card]:
        return [card for card in self.cards if card.kind == Vote.KIND]


@dataclass(frozen=True)
class Story:
    game: VillageView
    chapters: list[Chapter]


def story_of(viewer: Seat, game_id: str) -> Story:
    village = story_for(viewer, game_id)
    game, everyone = village.game, village.villagers
    by_day = Q(fight__game=game, fight__record__isnull=False) | Q(vote__game=game)
    cards: dict[int, list[Card]] = {}
    for entry in load_entries(entries_for(viewer).filter(by_day).order_by("position")):
        if card := card_for(entry, viewer):
            cards.setdefault(getattr(entry, entry.kind).day, []).append(card)
    dawns, deeds = {morning.night: dawn_from(morning.record) for morning in game.mornings.all()}, village.deeds()
    undone = [
        f"{villager.name}: {in_words(deeds[villager.id], villager, everyone)}"
        for villager in everyone.values()
        if villager.id in deeds
    ]
    chapters = [
        Chapter(day, cards.get(day, []), dawns.get(day), undone if day == game.day else [])
        for day in range(1, game.day + 1)
    ]
    return Story(village_view(village, viewer), chapters)
