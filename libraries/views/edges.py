from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.access import seat_at
from libraries.access import edges_for
from libraries.forms import EdgeForm
from libraries.views.places import Editing, editor_of
from libraries.views.saving import entry_page
from rules.edge.edges import MORTAL_KINDS
from web.forms import posted


@require_safe
def edges(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = seat_at(request, campaign_id)
    listed = [edge for edge in edges_for(seat).values() if seat.is_gm or not edge.retired]
    kinds = [(kind, [edge for edge in listed if edge.kind == kind]) for kind in MORTAL_KINDS]
    return render(request, "libraries/edges.html", {"seat": seat, "kinds": kinds})


@editor_of("edges")
def edge(request: HttpRequest, editing: Editing) -> HttpResponse:
    return entry_page(request, editing, EdgeForm(posted(request), initial=editing.initial))
