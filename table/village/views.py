from collections import Counter
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRefresh

from campaigns.access import seat_at, seats_around
from campaigns.models import Seat
from characters.access import characters_for, group_sight, playable_by
from characters.models import Character
from libraries.access import offered_roles
from play.access import handouts_for
from play.village.access import games_at, village_at
from play.village.channels import DEAD, TEAM
from play.village.games import candidates
from rules.after_dark.roles import Kind, suggested
from rules.after_dark.villagers import FEWEST
from table.access import latest_in_the_open, live_fights, team_talk
from table.desk import HANDOUTS_IN_VIEW
from table.projection.story import story_of
from table.projection.village import VillageView, village_view
from table.summons import village_call


def village_context(seat: Seat) -> dict[str, Any]:
    """The table page, but for its log."""
    village, playable = village_at(seat), playable_by(seat)
    game = village_view(village, seat) if village else None
    own = [it for it in playable if it.seat_id == seat.pk and (it.in_play or it.is_draft)]
    # Somebody who has taken over a living villager no longer speaks as their dead one.
    alive_again = game and game.under_way and game.active and not seat.is_gm
    gone = [it.character for it in game.mine if not it.living] if game and alive_again else []
    voices = [it for it in playable if it.in_play and group_sight(it) and it.pk not in gone]
    context = {
        "seat": seat,
        "game": game,
        "own": own,
        "seats": seats_around(seat),
        "voices": voices,
        "usual_voice": None if seat.is_gm else _usual_voice(voices, game),
        "handouts": () if seat.is_gm else handouts_for(seat)[:HANDOUTS_IN_VIEW],
    }
    return context | (_under_way(seat, game) if game and game.under_way else _between_games(seat))


def _usual_voice(voices: list[Character], game: VillageView | None) -> Character | None:
    in_the_game = [it.character for it in game.mine] if game else []
    return min(voices, key=lambda it: it.pk not in in_the_game, default=None)


def _under_way(seat: Seat, game: VillageView) -> dict[str, Any]:
    teams = [] if seat.is_gm else [it for it in game.channels if it.kind == TEAM]
    fights = live_fights(seat)
    return {
        "fights": fights,
        "latest": [] if game.is_dark else latest_in_the_open(seat, game.id),
        "call": village_call(seat, game, fights),
        "teams": teams,
        "team_talk": [] if seat.is_gm else team_talk(seat),
        "channels": game.channels if seat.is_gm else [],
        "silenced": not seat.is_gm and any(it.kind == DEAD for it in game.channels),
    }


def _between_games(seat: Seat) -> dict[str, Any]:
    villagers = candidates(seat)
    context: dict[str, Any] = {"villagers": villagers.items(), "games": games_at(seat).reverse(), "fewest": FEWEST}
    if seat.is_gm:
        roles = offered_roles(seat, Kind.NIGHT)
        deck, housed = suggested(len(villagers), roles), {it.seat_id for it in characters_for(seat) if it.in_play}
        context |= {
            "night_roles": roles,
            "deck": [
                (role, deck.get(role, 0)) for role in sorted(roles, key=lambda it: it not in deck) if not role.is_plain
            ],
            "doubled": [it for it, count in Counter(it.seat for it in villagers).items() if it and count > 1],
            "unhoused": [it for it in seats_around(seat) if not it.is_gm and it.pk not in housed],
        }
    return context


@require_safe
def desk(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = seat_at(request, campaign_id)
    if not seat.campaign.plays_after_dark:
        return HttpResponseClientRefresh()
    return render(request, "village/desk_update.html", village_context(seat))


@require_safe
def story(request: HttpRequest, campaign_id: str, game_id: str) -> HttpResponse:
    seat = seat_at(request, campaign_id)
    return render(request, "village/story.html", {"seat": seat, "story": story_of(seat, game_id)})
