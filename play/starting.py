from typing import Any

from accounts.models import User
from campaigns.actions.campaigns import create_campaign
from campaigns.allowances import require_space
from campaigns.models import Seat
from libraries.access import shelf_of
from libraries.actions.storing import Rows
from libraries.models import Library
from libraries.starter import first_contents
from rules.refusal import Refusal
from rules.systems import DEFAULT_PRESET
from web.ids import new_id
from web.transactions import write_transaction


def start_campaign(user: User, name: str, preset: str = DEFAULT_PRESET, library: str = "", **settings: Any) -> Seat:
    """With a copy of the starter library, or of the one on the user's shelf that has this id."""
    require_space(user)
    own = shelf_of(user).filter(pk=library).first() if library else None
    if library and own is None:
        raise Refusal("That library is not on your shelf. Pick another.", "library")
    return start_with_library(user, name, preset, own.file if own else None, **settings)


def start_with_library(user: User, name: str, preset: str, file: dict[str, Any] | None, **settings: Any) -> Seat:
    rows = Rows(new_id()).add_contents(first_contents(file))
    with write_transaction():
        seat = create_campaign(user, name, preset, **settings)
        Library.objects.create(pk=rows.library_id, campaign=seat.campaign)
        rows.store()
    return seat
