from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from campaigns.access import gm_seat_at, seat_at
from libraries import actions, editor
from libraries.access import library_for, skill_in, trait_in
from libraries.forms import SkillForm, TraitForm
from libraries.written import written_skill
from rules.three_d6 import explain
from rules.three_d6.building import TRAITS_IN_PLAY
from rules.three_d6.library import RANKS
from rules.three_d6.notation import WIDEST_CHANGE
from rules.three_d6.requirements import Degree
from web.forms import page, posted, refusals_on


@require_safe
def library(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = seat_at(request, campaign_id)
    library = library_for(seat)
    skills = [
        (skill, [*explain.nature(skill, library), *explain.requirements(skill, library)])
        for skill in library.skills.values()
    ]
    return render(
        request, "libraries/library.html", {"seat": seat, "traits": library.traits.values(), "skills": skills}
    )


def trait(request: HttpRequest, campaign_id: str, trait_id: str | None = None) -> HttpResponse:
    seat = gm_seat_at(request, campaign_id)
    stored = trait_in(library_for(seat), trait_id) if trait_id else None
    form = TraitForm(posted(request), initial=vars(stored) if stored else None)
    if form.is_valid():
        with refusals_on(form):
            messages.success(request, f"{actions.save_trait(seat, trait_id, **form.cleaned_data).name} is saved.")
            return redirect("library", campaign_id)
    return page(request, "libraries/trait.html", {"seat": seat, "form": form, "entry": stored})


def skill(request: HttpRequest, campaign_id: str, skill_id: str | None = None) -> HttpResponse:
    seat = gm_seat_at(request, campaign_id)
    library = library_for(seat)
    stored = skill_in(library, skill_id) if skill_id else None
    initial = written_skill(stored, refer=str) if stored else {}
    form = SkillForm(posted(request), initial=initial, library=library, skill_id=skill_id)
    ranks = editor.from_form(request.POST) if form.is_bound else editor.from_written(initial)
    context = {
        "seat": seat,
        "form": form,
        "entry": stored,
        "ranks": ranks,
        "library": library,
        "rank_names": RANKS,
        "degrees": list(Degree),
        "trait_values": TRAITS_IN_PLAY,
        "trait_changes": [change for change in range(-WIDEST_CHANGE, WIDEST_CHANGE + 1) if change],
    }
    if "edit" in request.POST:
        return render(request, "libraries/ranks.html", context)
    if form.is_valid():
        with refusals_on(form):
            saved = actions.save_skill(seat, skill_id, **form.cleaned_data, **editor.written(ranks))
            messages.success(request, f"{saved.name} is saved.")
            return redirect("library", campaign_id)
    return page(request, "libraries/skill.html", context)


@require_POST
def retire(request: HttpRequest, campaign_id: str, entry_id: str) -> HttpResponse:
    seat = gm_seat_at(request, campaign_id)
    retired = request.POST.get("retired") == "yes"
    save = actions.save_trait if entry_id in library_for(seat).traits else actions.save_skill
    save(seat, entry_id, retired=retired)
    return redirect("library", campaign_id)
