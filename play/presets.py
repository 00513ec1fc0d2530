"""The table of systems: what a campaign can be started as."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from accounts.models import User
from campaigns.actions.campaigns import create_campaign
from campaigns.models import Campaign, Seat
from libraries.actions.offers import stock_starter_library
from web.transactions import write_transaction


@dataclass(frozen=True)
class Preset:
    name: str
    blurb: str
    stock_library: Callable[[Campaign], None]


DEFAULT_PRESET = "3d6"
PRESETS = {
    "3d6": Preset(
        "The 3d6 game",
        "Characters buy ranks in skills, and roll three dice for a failure, a weak success or a strong one.",
        stock_starter_library,
    ),
}


def start_campaign(user: User, name: str, preset: str = DEFAULT_PRESET, **settings: Any) -> Seat:
    with write_transaction():
        seat = create_campaign(user, name, preset, **settings)
        PRESETS[preset].stock_library(seat.campaign)
        return seat
