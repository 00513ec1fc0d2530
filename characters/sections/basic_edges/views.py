from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.urls import reverse

from campaigns.models import Seat
from characters.forms import NewCharacterForm
from characters.sections.basic_edges import actions
from characters.sections.basic_edges.reading import offered
from characters.views.sheet import click
from rules.edge.basic import MOST_EDGES
from web.forms import page, posted, refusals_on


def _slots(sent: QueryDict) -> list[dict[str, Any]]:
    return [
        {"name": sent.get(f"edge{place}", ""), "supernatural": f"supernatural{place}" in sent}
        for place in range(MOST_EDGES)
    ]


def _filled(sent: QueryDict) -> list[dict[str, Any]]:
    return [slot for slot in _slots(sent) if slot["name"].strip()]


def quick_start(request: HttpRequest, seat: Seat) -> HttpResponse:
    """In place of the builder: one short form, and the character is in play."""
    form = NewCharacterForm(posted(request), viewer=seat, initial=request.GET.dict())
    if form.is_valid():
        with refusals_on(form):
            character = actions.start_playing(seat, edges=_filled(request.POST), **form.cleaned_data)
            return redirect(reverse("table", args=[seat.campaign_id], query={"character": character.pk}))
    context = {"seat": seat, "form": form, "tools": {"slots": _slots(request.POST), **offered(seat)}}
    return page(request, "sections/basic_edges/new.html", context)


@click
def set_edges(request: HttpRequest, seat: Seat, character_id: str) -> None:
    actions.set_edges(seat, character_id, _filled(request.POST))
