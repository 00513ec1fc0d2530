"""Who hears a team at night, and the dead."""

from dataclasses import dataclass

from campaigns.models import Seat
from play.village.access import Village
from rules.after_dark.roles import team_name
from rules.after_dark.villagers import Villager
from rules.refusal import Refusal
from rules.words import listed, name_key

DEAD, TEAM = "dead", "team"


@dataclass(frozen=True)
class Channel:
    kind: str
    address: str
    """What a message gives as `to`. A player with one team can say just "team"."""
    name: str
    hearers: list[Villager]


def is_channel(address: str) -> bool:
    return address == DEAD or address.partition(":")[0] == TEAM


def channels_for(seat: Seat, village: Village) -> list[Channel]:
    """Those that the seat can speak in now. A GM can speak in any."""
    everyone = village.villagers.values()
    own = [] if village.game.is_over else everyone if seat.is_gm else village.of_seat(seat)
    teams = (
        sorted({villager.team for villager in own if villager.team and villager.living}) if village.game.is_dark else []
    )
    channels = [
        Channel(
            TEAM,
            f"{TEAM}:{team}",
            team_name(team),
            [villager for villager in everyone if villager.team == team and villager.living],
        )
        for team in teams
    ]
    if any(not villager.living for villager in own) and (seat.is_gm or not any(villager.living for villager in own)):
        # Somebody who has taken over a living villager is among the living again.
        busy = [
            village.seat_of(villager.id) for villager in everyone if villager.living and village.seat_of(villager.id)
        ]
        dead = [villager for villager in everyone if not villager.living and village.seat_of(villager.id) not in busy]
        channels.append(Channel(DEAD, DEAD, "the dead", dead))
    return channels


def channel_at(seat: Seat, village: Village, address: str) -> Channel:
    """The refusal is the same whether or not there is such a team."""
    found = [
        channel
        for channel in channels_for(seat, village)
        if name_key(address) in (channel.kind, name_key(channel.address))
    ]
    if len(found) == 1:
        return found[0]
    if found:
        raise Refusal(f"Say which team: {listed((channel.address for channel in found), 'or')}.", "to")
    if address == DEAD:
        raise Refusal("Only the dead and banished talk among themselves.", "to")
    raise Refusal("Only the living members of a team talk together, and only at night.", "to")
