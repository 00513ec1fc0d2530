from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.access import gm_seat_at, seat_at
from libraries.access import edges_for, found_in
from libraries.actions.edges import save_edge
from libraries.forms import EdgeForm
from libraries.views.saving import entry_page
from rules.edge.edges import MORTAL_KINDS
from web.forms import posted


@require_safe
def edges(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = seat_at(request, campaign_id)
    listed = [edge for edge in edges_for(seat).values() if seat.is_gm or not edge.retired]
    kinds = [(kind, [edge for edge in listed if edge.kind == kind]) for kind in MORTAL_KINDS]
    return render(request, "libraries/edges.html", {"seat": seat, "kinds": kinds})


def edge(request: HttpRequest, campaign_id: str, edge_id: str | None = None) -> HttpResponse:
    seat = gm_seat_at(request, campaign_id)
    stored = found_in(edges_for(seat), edge_id) if edge_id else None
    form = EdgeForm(posted(request), initial=vars(stored) if stored else None)
    return entry_page(request, seat, "edge", form, lambda: save_edge(seat, edge_id, **form.cleaned_data), entry=stored)
