"""Whom a viewer can speak as in the chat, and who can hear them."""

from collections.abc import Sequence
from dataclasses import dataclass

from campaigns.access import seats_by_id
from campaigns.models import Seat
from characters.access import Playable
from play.village.channels import Channel


@dataclass(frozen=True)
class Voices:
    characters: Sequence[Playable]
    whispers_to: Sequence[Seat]
    usual: Playable | None = None
    channels: Sequence[Channel] = ()
    silenced: bool = False
    """They are heard only by the dead."""


def voices_of(viewer: Seat, playable: Sequence[Playable]) -> Voices:
    others = list(seats_by_id(viewer).values()) if viewer.is_gm or viewer.campaign.player_whispers else []
    return Voices(
        characters=[character for character in playable if character.in_play and character.is_seen_by_all],
        whispers_to=[seat for seat in others if seat != viewer and seat.user_id and (viewer.is_gm or not seat.is_gm)],
    )
