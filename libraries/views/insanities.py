from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.access import seat_at
from libraries.access import library_for
from libraries.effect_editor import Menus, effect_draft, written_standing_effect
from libraries.forms import InsanityForm
from libraries.kinds.insanities import by_degree
from libraries.views.places import Editing, editor_of
from libraries.views.saving import entry_page
from rules.three_d6.insanities import write_symptoms
from rules.three_d6.requirements import DEGREES
from web.drafts import draft_of
from web.forms import posted


@require_safe
def insanities(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = seat_at(request, campaign_id)
    library = library_for(seat)
    listed = [(one, by_degree(one, library)) for one in library.insanities.values() if seat.is_gm or not one.retired]
    return render(request, "libraries/insanities.html", {"seat": seat, "insanities": listed})


@editor_of("insanities")
def insanity(request: HttpRequest, editing: Editing) -> HttpResponse:
    stored = write_symptoms(editing.stored, refer=str) if editing.stored else {}
    form = InsanityForm(posted(request), initial=editing.initial | {key: stored[key]["text"] for key in stored})
    if form.is_bound:
        effects = {key: draft_of(request.POST, f"{key}-effect") for key in DEGREES}
    else:
        effects = {key: effect_draft(stored.get(key, {}).get("effect", {})) for key in DEGREES}

    def changes() -> dict[str, Any]:
        given = form.cleaned_data
        return given | {key: {"text": given[key], "effect": written_standing_effect(effects[key])} for key in DEGREES}

    return entry_page(request, editing, form, changes, effects=effects, menus=Menus(editing.place.library))
