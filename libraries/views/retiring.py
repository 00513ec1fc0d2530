from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from campaigns.access import gm_seat_at
from libraries.access import archives_for, edges_for, library_for, roles_for
from libraries.actions import edges, lore, offers, roles


@require_POST
def retire(request: HttpRequest, campaign_id: str, entry_id: str) -> HttpResponse:
    """Retire any kind of entry, or bring it back."""
    seat = gm_seat_at(request, campaign_id)
    library, retired = library_for(seat), request.POST.get("retired") == "yes"
    if entry_id in edges_for(seat):
        edges.save_edge(seat, entry_id, retired=retired)
        return redirect("edges", campaign_id)
    if entry_id in roles_for(seat):
        roles.save_role(seat, entry_id, retired=retired)
        return redirect("roles", campaign_id)
    if entry_id in library.moves:
        offers.save_move(seat, entry_id, {"retired": retired}, whole=False)
        return redirect("moves", campaign_id)
    if entry_id in library.traits:
        offers.save_trait(seat, entry_id, retired=retired)
    elif skill := library.skills.get(entry_id):
        (offers.save_language if skill.is_language else offers.save_skill)(seat, entry_id, retired=retired)
    else:
        (lore.save_archive if entry_id in archives_for(seat) else lore.save_subject)(seat, entry_id, retired=retired)
        return redirect("lore", campaign_id)
    return redirect("library", campaign_id)
