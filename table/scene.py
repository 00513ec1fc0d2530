"""The scene as a viewer may see it: for the GM's screen, a player's table, the TV and the API alike."""

from collections import Counter
from dataclasses import dataclass

from campaigns.models import Seat
from characters.access import Sight, cast_for, group_sight, is_mine, sees_the_gms_cast, sight_of
from characters.conditions import Condition, conditions_seen, meters_seen
from characters.models import Character
from characters.sheets import ComputedSheet, load_sheets
from libraries.access import library_for
from play.access import clocks_for
from play.models import Clock, Roll
from play.systems.base import systems_of
from rules.feats import Meter
from table.avatars import Avatar, avatar_of


@dataclass(frozen=True)
class Actor:
    id: str
    name: str
    avatar: Avatar
    player: str
    mine: bool
    hidden: bool
    acted: bool
    is_up: bool
    time: int | None
    """Double's units, in this round."""
    conditions: list[Condition]
    meters: list[Meter]
    sheet: ComputedSheet | None
    """For the GM."""


@dataclass(frozen=True)
class Scene:
    round: int
    cast: list[Actor]
    clocks: list[Clock]

    @property
    def order(self) -> list[Actor]:
        return [actor for actor in self.cast if not actor.hidden]

    @property
    def up(self) -> Actor | None:
        return next((actor for actor in self.cast if actor.is_up), None)

    @property
    def acted(self) -> int:
        return sum(actor.acted for actor in self.order)


def whose_turn(viewer: Seat, cast: list[Character]) -> Character | None:
    waiting = (character for character in cast if group_sight(character) and not character.acted)
    return next(waiting, None) if viewer.campaign.round else None


def scene_for(viewer: Seat, *, only: str = "") -> Scene:
    """With `only`, the cast is just that character, if they are in it."""
    return _scene(viewer, cast_for(viewer), [] if only else clocks_for(viewer), only)


def scene_if_any(viewer: Seat) -> Scene | None:
    """A group that uses no foes, turns or clocks sees nothing of them."""
    clocks = clocks_for(viewer)
    is_set = viewer.campaign.round or clocks or sees_the_gms_cast(viewer)
    return _scene(viewer, cast_for(viewer), clocks) if is_set else None


def _scene(viewer: Seat, cast: list[Character], clocks: list[Clock], only: str = "") -> Scene:
    up, times = whose_turn(viewer, cast), _time_spent(viewer)
    actors = []
    for sheet in load_sheets([one for one in cast if only in ("", one.pk)], library_for(viewer)):
        character = sheet.character
        sight, hidden = sight_of(character, viewer), group_sight(character) is Sight.NOTHING
        actors.append(
            Actor(
                id=character.pk,
                name=character.name,
                avatar=avatar_of(character),
                player=character.seat.name if character.seat else "",
                mine=is_mine(character, viewer),
                hidden=hidden,
                acted=character.acted,
                is_up=character == up,
                time=None if times is None or hidden else times[character.pk],
                conditions=conditions_seen(sheet, sight),
                meters=meters_seen(sheet, sight),
                sheet=sheet if viewer.is_gm else None,
            )
        )
    return Scene(viewer.campaign.round, actors, clocks)


def _time_spent(viewer: Seat) -> Counter[str] | None:
    campaign = viewer.campaign
    timed = [system.key for system in systems_of(campaign) if system.can_be_left_open]
    if not (campaign.round and timed):
        return None
    this_round = campaign.entries.filter(position__gt=campaign.round_began)
    rolls = Roll.objects.filter(entry__in=this_round, system__in=timed, struck=False)
    spent = Counter[str]()
    for roll in rolls if viewer.is_gm else rolls.filter(public=True):
        spent[roll.character_id or ""] += len(roll.record["dice"]) if roll.careful else 1
    return spent
