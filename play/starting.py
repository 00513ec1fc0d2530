from typing import Any

from accounts.models import User
from campaigns.actions.campaigns import create_campaign
from campaigns.models import Seat
from libraries.actions.edges import stock_starter_edges
from libraries.actions.offers import stock_starter_library
from libraries.actions.roles import stock_starter_roles
from rules.systems import DEFAULT_PRESET
from web.transactions import write_transaction


def start_campaign(user: User, name: str, preset: str = DEFAULT_PRESET, **settings: Any) -> Seat:
    """Its library is stocked for every system, so that the GM can change the game later."""
    with write_transaction():
        seat = create_campaign(user, name, preset, **settings)
        stock_starter_library(seat.campaign)
        stock_starter_edges(seat.campaign)
        stock_starter_roles(seat.campaign)
        return seat
