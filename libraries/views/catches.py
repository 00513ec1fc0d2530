from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.access import gm_seat_at
from libraries.access import catches_for
from libraries.forms import CatchForm
from libraries.models import Catch
from libraries.views.places import Editing, editor_of
from libraries.views.saving import entry_page
from web.forms import posted


@require_safe
def catches(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = gm_seat_at(request, campaign_id)
    listed = catches_for(seat).values()
    kinds = [(kind, [catch for catch in listed if catch.kind == kind]) for kind in Catch.Kind]
    return render(request, "libraries/catches.html", {"seat": seat, "kinds": kinds})


@require_safe
def ideas(request: HttpRequest, campaign_id: str) -> HttpResponse:
    """For the form on a card."""
    offered = [catch for catch in catches_for(gm_seat_at(request, campaign_id)).values() if not catch.retired]
    return render(request, "libraries/catch_ideas.html", {"catches": offered})


@editor_of("catches")
def catch(request: HttpRequest, editing: Editing) -> HttpResponse:
    return entry_page(request, editing, CatchForm(posted(request), initial=editing.initial))
