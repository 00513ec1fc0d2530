"""After Dark's roles."""

from typing import Any

from campaigns.models import Seat
from libraries.access import found_in, roles_for
from libraries.actions.changing import LibraryChange
from libraries.kinds.roles import amend_role, teams_of
from libraries.models import Role
from web.transactions import again_if_overtaken


@again_if_overtaken
def save_role(actor: Seat, role_id: str | None, **changes: Any) -> Role:
    change = LibraryChange(actor, adds=not role_id)
    roles = roles_for(change.gm)
    role = found_in(roles, role_id) if role_id else Role(library=change.library)
    others = [other for other in roles.values() if other is not role]
    amend_role(role, changes, others, teams_of(others))
    with change.writing() as write:
        role.save()
        write.touch()
    return role
