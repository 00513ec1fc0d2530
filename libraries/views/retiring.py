from urllib.parse import urlsplit

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from campaigns.access import gm_seat_at
from campaigns.models import Seat
from libraries.access import archives_for, catches_for, edges_for, library_for, roles_for
from libraries.actions import catches, edges, lore, offers, roles


@require_POST
def retire(request: HttpRequest, campaign_id: str, entry_id: str) -> HttpResponse:
    """Retire any kind of entry, or bring it back."""
    listed_on = _retire(gm_seat_at(request, campaign_id), entry_id, request.POST.get("retired") == "yes")
    # Back to the same page of the list, or to the same search.
    came_from = urlsplit(request.headers.get("Referer", ""))
    if came_from.path in (reverse(name, args=[campaign_id]) for name in (listed_on, "catalogue")):
        return redirect(f"{came_from.path}?{came_from.query}".removesuffix("?"))
    return redirect(listed_on, campaign_id)


def _retire(seat: Seat, entry_id: str, retired: bool) -> str:
    """Gives the name of the page that lists it."""
    library = library_for(seat)
    if entry_id in edges_for(seat):
        edges.save_edge(seat, entry_id, retired=retired)
        return "edges"
    if entry_id in catches_for(seat):
        catches.save_catch(seat, entry_id, retired=retired)
        return "catches"
    if entry_id in roles_for(seat):
        roles.save_role(seat, entry_id, retired=retired)
        return "roles"
    if entry_id in library.moves:
        offers.save_move(seat, entry_id, {"retired": retired}, whole=False)
        return "moves"
    if entry_id in library.traits:
        offers.save_trait(seat, entry_id, retired=retired)
    elif skill := library.skills.get(entry_id):
        (offers.save_language if skill.is_language else offers.save_skill)(seat, entry_id, retired=retired)
    else:
        (lore.save_archive if entry_id in archives_for(seat) else lore.save_subject)(seat, entry_id, retired=retired)
        return "lore"
    return "library"
