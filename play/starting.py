from typing import Any

from accounts.models import User
from campaigns.actions.campaigns import create_campaign
from campaigns.allowances import require_space
from campaigns.models import Seat
from characters.actions.counters import add_standard_counter
from libraries.access import shelf_of
from libraries.actions.storing import Rows
from libraries.models import Library
from libraries.starter import KITS, STARTER, first_contents, kit_file
from rules.refusal import Refusal
from rules.systems import DEFAULT_PRESET
from web.ids import new_id
from web.transactions import write_transaction


def start_campaign(
    user: User, name: str, preset: str = DEFAULT_PRESET, library: str = "", kit: str = STARTER, **settings: Any
) -> Seat:
    """With a copy of a kit, or of the library on the user's shelf that has this id."""
    require_space(user)
    if library and kit != STARTER:
        raise Refusal("A campaign starts from a kit or from your shelf. Leave one of the two out.", "kit")
    own = shelf_of(user).filter(pk=library).first() if library else None
    if library and own is None:
        raise Refusal("That library is not on your shelf. Pick another.", "library")
    seat = start_with_library(user, name, preset, own.file if own else kit_file(kit), kit, **settings)
    for counter, maximum in KITS[kit].counters if seat.campaign.plays_3d6 else ():
        add_standard_counter(seat, counter, maximum=maximum, shown=True)
    return seat


def start_with_library(
    user: User, name: str, preset: str, file: dict[str, Any] | None, kit: str = STARTER, **settings: Any
) -> Seat:
    rows = Rows(new_id()).add_contents(first_contents(file))
    with write_transaction():
        seat = create_campaign(user, name, preset, **settings)
        Library.objects.create(pk=rows.library_id, campaign=seat.campaign, kit=kit)
        rows.store()
    return seat
