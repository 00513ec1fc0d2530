"""Beginning and ending a game."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from random import Random, SystemRandom

from django.db.models import prefetch_related_objects

from campaigns.models import Seat
from campaigns.writing import Writing, writing
from characters.access import characters_for, group_sight
from characters.models import Character
from characters.sections.villager.reading import read
from libraries.access import offered_roles
from play.models import Game, Period, Resident, Vote
from play.village.access import Village, games_at
from play.village.playing import NOW, Moment, Playing, play_in, require_after_dark
from rules.after_dark import roles
from rules.after_dark.roles import PLAIN, Kind, Role
from rules.after_dark.sheet import Standing
from rules.after_dark.villagers import FEWEST, outcome_of
from rules.feats import find
from rules.refusal import Conflict, Refusal
from rules.words import name_key, sort_key

_UNFORESEEABLE = SystemRandom()


def candidates(viewer: Seat) -> dict[Character, Standing]:
    """Those in play whom everybody can see, and who are not waiting for somebody to take them."""
    seen = [
        character
        for character in characters_for(viewer)
        if character.in_play and group_sight(character) and not character.on_offer
    ]
    prefetch_related_objects(seen, "villagers__role")
    return {character: read(character) for character in sorted(seen, key=lambda character: sort_key(character.name))}


def begin_game(
    actor: Seat,
    characters: Sequence[str] | None = None,
    assigned: Mapping[str, str] | None = None,
    deal: Mapping[str, int] | None = None,
    chance: Random = _UNFORESEEABLE,
) -> Game:
    """With all who are in play, unless some are named. Roles are by name or id.

    `deal` is shuffled among those with no role assigned. With neither, the suggested roles are dealt.
    """
    with writing(actor, gm=True) as write:
        require_after_dark(write)
        if games_at(write.seat).filter(ending=None).exists():
            raise Conflict("A game is already under way. End it first.")
        cast, offered = _cast(write, characters), offered_roles(write.seat, Kind.NIGHT)
        players = [character.pk for character in cast]
        if set(assigned or ()) - set(players):
            raise Refusal("A role is assigned to somebody who is not in this game. Leave it out.", "assigned")
        given = {player: _role(offered, role, "assigned") for player, role in (assigned or {}).items()}
        deck = roles.suggested(len(cast), offered) if deal is None and not given else _deck(offered, deal or {})
        dealt = roles.deal(players, given, deck, next((role for role in offered if role.is_plain), PLAIN), chance)
        if len({role.team for role in dealt.values()}) < 2:
            raise Refusal("Everyone would be on one team. Deal at least one killer, and leave one villager.", "deal")
        campaign = write.campaign
        game = campaign.games.create(number=campaign.games.count() + 1, damage_rule=campaign.damage_rule)
        Resident.objects.bulk_create(
            Resident(
                game=game,
                character=character,
                name=character.name,
                played_by=character.seat.name if character.seat else "",
                status=standing.status or 0,
                village_role=asdict(standing.role or PLAIN),
                night_role=asdict(dealt[character.pk]),
                destiny=campaign.destiny,
            )
            for character, standing in cast.items()
        )
        write.append(Period.DIVIDER, f"Game {game.number} · Day 1")
        write.announce("Every villager has a secret role now. The first day is for talk, with no fights and no vote.")
        Playing(write, Village(game)).take_stock()
        return game


def _cast(write: Writing, named: Sequence[str] | None) -> dict[Character, Standing]:
    cast = {
        character: standing
        for character, standing in candidates(write.seat).items()
        if named is None or character.pk in named
    }
    if named is not None and len(cast) < len(set(named)):
        raise Refusal("One of those is not in play, or is hidden from the players. Leave them out.", "characters")
    if len(cast) < FEWEST:
        raise Refusal(f"A game needs at least {FEWEST} villagers, and is best with five or more.", "characters")
    names = [name_key(character.name) for character in cast]
    for character, standing in cast.items():
        if standing.faults:
            raise Refusal(f"{standing.faults[0].message} Do that on their sheet, or sit them out.", "characters")
        if names.count(name_key(character.name)) > 1:
            raise Refusal(f"Two villagers are called {character.name}. Rename one on their sheet.", "characters")
    return cast


def _role(offered: list[Role], name_or_id: str, field: str) -> Role:
    if role := find(offered, name_or_id):
        return role
    raise Refusal("The library has no such night role. Pick one that it offers.", field)


def _deck(offered: list[Role], counts: Mapping[str, int]) -> dict[Role, int]:
    deck: dict[Role, int] = {}
    for name_or_id, count in counts.items():
        role = _role(offered, name_or_id, "deal")
        if count < 0:
            raise Refusal(f"Deal the {role.name} 0 or more times.", "deal")
        deck[role] = deck.get(role, 0) + count
    return deck


def end_game(actor: Seat, when: Moment = NOW) -> None:
    """At any time. Ending it twice changes nothing."""
    with writing(actor, gm=True) as write:
        play = play_in(write, even_if_over=True)
        game, village = play.game, play.village
        when.require(game)
        if game.is_over:
            return
        for fight in village.live_fights():
            play.call_off(fight)
        if vote := village.open_vote():
            vote.state = Vote.State.CALLED_OFF
            play.recount(vote)
        for resident in village.residents.values():
            if (seat := village.seat_of(resident.pk)) and seat.name != resident.played_by:
                resident.played_by = ", then ".join(filter(None, (resident.played_by, seat.name)))
                resident.save(update_fields=["played_by"])
        outcome = outcome_of(village.villagers.values())
        game.ending = write.append(Game.ENDING, outcome.words if outcome else "No team has won.")
        game.phase, game.deadline = Game.Phase.OVER, None
        game.save()
        play.take_stock()
