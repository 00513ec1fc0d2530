from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.access import seat_at
from libraries.access import role_of, roles_for
from libraries.forms import RoleForm
from libraries.views.places import Editing, editor_of
from libraries.views.saving import entry_page
from rules.after_dark.roles import Kind, Role
from web.forms import posted


def _summary(role: Role) -> list[str]:
    ability = role.means or "No ability."
    return [ability, f"(Team: {role.team})"] if role.team else [ability]


@require_safe
def roles(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = seat_at(request, campaign_id)
    listed = [row for row in roles_for(seat).values() if seat.is_gm or not row.retired]
    kinds = [(kind, [(row, _summary(role_of(row))) for row in listed if row.kind == kind]) for kind in Kind]
    return render(request, "libraries/roles.html", {"seat": seat, "kinds": kinds})


@editor_of("roles")
def role(request: HttpRequest, editing: Editing) -> HttpResponse:
    return entry_page(request, editing, RoleForm(posted(request), initial=editing.initial))
