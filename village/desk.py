"""The table page of After Dark, but for its log."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property

from campaigns.access import seats_around
from campaigns.models import Seat
from characters.access import Playable, playable_list
from characters.models import Character
from libraries.access import offered_roles
from play.access import handouts_for
from play.models import Game, Handout
from play.village.access import games_at, village_at
from play.village.channels import DEAD, TEAM, Channel
from play.village.games import candidates
from rules.after_dark.roles import Kind, Role, suggested
from rules.after_dark.sheet import Standing
from rules.after_dark.villagers import FEWEST
from table.access import latest_in_the_open, live_fights, team_talk
from table.desk import HANDOUTS_IN_VIEW
from table.kinds.base import Card
from table.voices import Voices, voices_of
from village.projection import VillageView, village_view


@dataclass(frozen=True)
class Deal:
    """What the GM is offered before a game."""

    fewest = FEWEST

    night_roles: list[Role]
    deck: list[tuple[Role, int]]
    """Each role, with how many are suggested."""
    doubled: list[Seat]
    """Those who have more than one villager."""
    unhoused: list[Seat]
    unplayed: list[Character]
    """Villagers whose player has left."""


@dataclass(frozen=True)
class VillageDesk:
    seat: Seat

    @cached_property
    def game(self) -> VillageView | None:
        village = village_at(self.seat)
        return village_view(village, self.seat) if village else None

    @property
    def under_way(self) -> VillageView | None:
        return self.game if self.game and self.game.under_way else None

    @cached_property
    def _playable(self) -> list[Playable]:
        return playable_list(self.seat)

    @property
    def own(self) -> list[Playable]:
        mine = [character for character in self._playable if character.seat_id == self.seat.pk]
        return [character for character in mine if character.in_play or character.is_draft]

    @cached_property
    def handouts(self) -> list[Handout]:
        return [] if self.seat.is_gm else list(handouts_for(self.seat)[:HANDOUTS_IN_VIEW])

    @cached_property
    def voices(self) -> Voices:
        voices, game = voices_of(self.seat, self._playable), self.under_way
        if self.seat.is_gm:
            return replace(voices, channels=game.channels if game else ())
        mine = {resident.character: resident for resident in self.game.mine} if self.game else {}
        characters = voices.characters
        if game and game.active:  # Somebody who has taken over a living villager no longer speaks as their dead one.
            characters = [voice for voice in characters if voice.pk not in mine or mine[voice.pk].living]
        return replace(
            voices,
            characters=characters,
            usual=min(characters, key=lambda voice: voice.pk not in mine, default=None),
            silenced=game is not None and any(channel.kind == DEAD for channel in game.channels),
        )

    # While a game is under way.

    @cached_property
    def fights(self) -> list[Card]:
        return live_fights(self.seat)

    @cached_property
    def latest(self) -> list[Card]:
        assert self.game
        return [] if self.game.is_dark else latest_in_the_open(self.seat, self.game.id)

    @property
    def call(self) -> str:
        return village_call(self.seat, self.under_way, self.fights) if self.under_way else ""

    @property
    def teams(self) -> list[Channel]:
        assert self.game
        return [channel for channel in self.game.channels if channel.kind == TEAM]

    @cached_property
    def team_talk(self) -> list[Card]:
        return team_talk(self.seat)

    @property
    def cover_title(self) -> str:
        game = self.game
        assert game
        if game.phase == Game.Phase.NIGHT and game.active:
            return "Choose tonight’s deed" if game.undeclared else "Your deed is declared"
        return "Your role, and your night" if game.day > 1 and not game.is_dark else "Your secret role"

    # Between games.

    @cached_property
    def villagers(self) -> dict[Character, Standing]:
        return candidates(self.seat)

    @cached_property
    def earlier_games(self) -> list[Game]:
        return list(games_at(self.seat).reverse())[1:]

    @property
    def deal(self) -> Deal:
        roles = offered_roles(self.seat, Kind.NIGHT)
        unplayed = [character for character in self.villagers if character.seat_id is None and not character.is_npc]
        counts = suggested(len(self.villagers) - len(unplayed), roles)
        dealable = sorted((role for role in roles if not role.is_plain), key=lambda role: role not in counts)
        players = Counter(character.seat for character in self.villagers)
        housed = {character.seat_id for character in self._playable if character.in_play}
        return Deal(
            night_roles=roles,
            deck=[(role, counts.get(role, 0)) for role in dealable],
            doubled=[seat for seat, count in players.items() if seat and count > 1],
            unhoused=[seat for seat in seats_around(self.seat) if not seat.is_gm and seat.pk not in housed],
            unplayed=unplayed,
        )


def village_call(seat: Seat, game: VillageView, fights: list[Card]) -> str:
    if any(card.waits for card in fights):
        return "A fight waits for you"
    if seat.is_gm:
        return ""
    if game.vote and any(resident.ballot is None for resident in game.active):
        return "The village is voting"
    return "Choose tonight’s deed" if game.phase == Game.Phase.NIGHT and game.undeclared else ""
