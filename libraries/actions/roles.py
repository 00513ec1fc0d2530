"""After Dark's roles."""

from typing import Any

from campaigns.models import Audience, Seat
from libraries.access import found_in, roles_for
from libraries.actions.changing import LibraryChange
from libraries.kinds.roles import amend_role, teams_of
from libraries.models import Role
from rules.after_dark.roles import Kind
from web.transactions import again_if_overtaken


@again_if_overtaken
def save_role(actor: Seat, role_id: str | None, **changes: Any) -> Role:
    change = LibraryChange(actor, adds=not role_id)
    roles = roles_for(change.gm)
    role = found_in(roles, role_id) if role_id else Role(library=change.library)
    others = [other for other in roles.values() if other is not role]
    was = role.kind
    amend_role(role, changes, others, teams_of(others))
    with change.writing() as write:
        role.save()
        if was != role.kind == Kind.NIGHT and (holder := getattr(role, "villager", None)):
            character = holder.character
            news = f"The {role.name} is a night role now, so {character.name} needs another village role."
            write.announce(news, Audience.PRIVATE, character.seat)
        write.touch()
    return role
