from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe

from campaigns.access import gm_seat_at
from libraries.access import tables_for
from libraries.actions.tables import roll_table
from libraries.forms import TableForm
from libraries.views.places import Editing, editor_of
from libraries.views.saving import entry_page
from web.forms import posted


@require_safe
def tables(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = gm_seat_at(request, campaign_id)
    return render(request, "libraries/tables.html", {"seat": seat, "tables": list(tables_for(seat).values())})


@editor_of("tables")
def table(request: HttpRequest, editing: Editing) -> HttpResponse:
    rows = "\n".join(editing.initial.get("rows", ()))
    return entry_page(request, editing, TableForm(posted(request), initial=editing.initial | {"rows": rows}))


@require_POST
def roll(request: HttpRequest, campaign_id: str, table_id: str) -> HttpResponse:
    return render(request, "libraries/row.html", {"row": roll_table(gm_seat_at(request, campaign_id), table_id)})
