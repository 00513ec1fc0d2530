"""After Dark's roles."""

from typing import Any

from campaigns.models import Seat
from campaigns.writing import writing
from libraries.access import found_in, roles_for
from libraries.models import Role
from libraries.written_lore import amend_role


def save_role(actor: Seat, role_id: str | None, **changes: Any) -> Role:
    with writing(actor, gm=True) as write:
        roles = roles_for(write.seat)
        role = found_in(roles, role_id) if role_id else Role(library=write.campaign.library)
        amend_role(role, changes, roles.values())
        role.save()
        write.touch()
        return role
