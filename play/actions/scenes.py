"""The cast of the scene, and its turns. Nothing about a hidden character tells a player's page to refresh."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from campaigns.access import onlooker
from campaigns.models import Audience, Change, Seat
from campaigns.writing import Writing, writing
from characters.access import cast_for, character_played_by
from characters.models import Character
from play.actions import clocks
from play.models import Period
from play.previews import out_of_play
from rules.refusal import Conflict, Refusal

LARGEST_CAST = 40
"""Of non-player characters."""


@contextmanager
def changing_the_cast(write: Writing) -> Iterator[None]:
    before = _as_the_players_see_it(write)
    yield
    end_the_round_if_all_have_acted(write)
    write.touch(Change.SCENE, Audience.GM if _as_the_players_see_it(write) == before else Audience.EVERYONE)


def _in_the_order(write: Writing) -> list[Character]:
    return cast_for(onlooker(write.campaign))


def _as_the_players_see_it(write: Writing) -> object:
    return write.campaign.round, [(character.pk, character.acted) for character in _in_the_order(write)]


def end_the_round_if_all_have_acted(write: Writing) -> None:
    order = _in_the_order(write) if write.campaign.round else []
    if order and all(character.acted for character in order):
        _begin_round(write, write.campaign.round + 1)


def _begin_round(write: Writing, number: int) -> None:
    """Round 0 is the end of taking turns."""
    campaign = write.campaign
    campaign.characters.filter(acted=True).update(acted=False)
    campaign.round = number
    campaign.round_began = write.append(Period.DIVIDER, f"Round {number}").position if number else 0
    campaign.save(update_fields=["round", "round_began"])


def set_turns(actor: Seat, on: bool) -> None:
    with writing(actor, gm=True) as write, changing_the_cast(write):
        if on and not _in_the_order(write):
            raise Refusal("Nobody is in the scene to take a turn. Bring somebody in, or show them, first.")
        if on != bool(write.campaign.round):
            _begin_round(write, int(on))


def set_acted(actor: Seat, character_id: str, acted: bool = True, round: int | None = None) -> None:
    """`round` is the one that was on the screen, so that a second tap does not end a turn of the next."""
    with writing(actor) as write, changing_the_cast(write):
        character = character_played_by(write.seat, character_id)
        if not write.campaign.round:
            raise Conflict("Nobody is taking turns now.")
        if round not in (None, write.campaign.round):
            raise Conflict(f"It is round {write.campaign.round} by now, so nothing was changed.")
        if character not in _in_the_order(write):
            raise Refusal(f"{character.name} stands outside the order until they are in the scene, and shown.")
        character.acted = acted
        character.save(update_fields=["acted"])


def set_in_scene(actor: Seat, character_id: str, in_scene: bool) -> None:
    with writing(actor, gm=True) as write, changing_the_cast(write):
        character = character_played_by(write.seat, character_id)
        if in_scene == character.in_scene:
            return
        if in_scene and (obstacle := out_of_play(character)):
            raise Refusal(obstacle)
        character.cast_place = next_place(write, character.is_npc) if in_scene else None
        character.in_scene, character.acted = in_scene, False
        character.save()


def next_place(write: Writing, more_foes: int) -> int:
    """After all who are there."""
    cast = cast_for(write.seat)
    if sum(character.is_npc for character in cast) + more_foes > LARGEST_CAST:
        raise Refusal(f"A scene holds {LARGEST_CAST} non-player characters. Let some leave first.", "count")
    _number(cast)
    return len(cast)


def set_order(actor: Seat, order: Sequence[str]) -> None:
    """Any who are not named follow, as they stood."""
    with writing(actor, gm=True) as write, changing_the_cast(write):
        cast = {character.pk: character for character in cast_for(write.seat)}
        if not set(order) <= cast.keys():
            raise Conflict("One of those is not in the scene. Look at the cast again.", "order")
        _number([cast[character_id] for character_id in dict.fromkeys([*order, *cast])])


def move_in_order(actor: Seat, character_id: str, step: int) -> None:
    with writing(actor, gm=True) as write, changing_the_cast(write):
        cast, character = cast_for(write.seat), character_played_by(write.seat, character_id)
        if character not in cast:
            raise Conflict(f"{character.name} has left the scene.")
        place = cast.index(character)
        cast.insert(max(0, min(len(cast), place + step)), cast.pop(place))
        _number(cast)


def _number(cast: Sequence[Character]) -> None:
    for place, character in enumerate(cast):
        character.cast_place = place
    Character.objects.bulk_update(cast, ["cast_place"])


def strike_the_set(write: Writing, keep_foes: bool) -> None:
    """As a scene ends. The players' characters are all in the next."""
    for clock in write.campaign.clocks.filter(lasting=False):
        clocks.discard(write, clock)
    with changing_the_cast(write):
        _begin_round(write, 0)
        write.campaign.characters.filter(is_npc=False, in_scene=False).update(in_scene=True)
        if not keep_foes:
            write.campaign.characters.filter(is_npc=True, in_scene=True).update(in_scene=False, cast_place=None)
