from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.access import gm_seat_at, seat_at
from libraries import editor
from libraries.access import found_in, library_for, of_kind
from libraries.actions import offers as actions
from libraries.forms import LanguageForm, SkillForm, TraitForm
from libraries.kinds.skills import written_skill
from libraries.views.saving import entry_page
from rules.three_d6 import explain
from rules.three_d6.library import Skill
from web.forms import posted
from web.paging import page_of
from web.versions import SAVE_AGAIN, Newer, keep_newer, newer, version_of

LONGEST_LIST = 150


@require_safe
def library(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = seat_at(request, campaign_id)
    library = library_for(seat)
    listed = list(of_kind(library, languages=False).values())
    offered = page_of([skill for skill in listed if not skill.retired], request.GET, "page", LONGEST_LIST)
    retired = page_of([skill for skill in listed if skill.retired], request.GET, "retired", LONGEST_LIST)
    skills = [
        (skill, [*explain.nature(skill, library), *explain.requirements(skill, library)])
        for skill in (*offered.rows, *retired.rows)
    ]
    languages = [
        (language, explain.nature(language, library)) for language in of_kind(library, languages=True).values()
    ]
    return render(
        request,
        "libraries/library.html",
        {
            "seat": seat,
            "traits": library.traits.values(),
            "skills": skills,
            "languages": languages,
            "offered": offered,
            "retired": retired,
        },
    )


def trait(request: HttpRequest, campaign_id: str, trait_id: str | None = None) -> HttpResponse:
    seat = gm_seat_at(request, campaign_id)
    stored = found_in(library_for(seat).traits, trait_id) if trait_id else None
    form = TraitForm(posted(request), initial=vars(stored) if stored else None)
    return entry_page(
        request, seat, "trait", form, lambda: actions.save_trait(seat, trait_id, **form.cleaned_data), entry=stored
    )


def skill(request: HttpRequest, campaign_id: str, skill_id: str | None = None) -> HttpResponse:
    seat = gm_seat_at(request, campaign_id)
    library = library_for(seat)
    stored = found_in(of_kind(library, languages=False), skill_id) if skill_id else None
    initial = written_skill(stored, refer=str) if stored else {}
    form = SkillForm(posted(request), initial=initial, library=library, skill_id=skill_id)
    ranks = editor.from_form(request.POST) if form.is_bound else editor.from_written(initial)
    context = {"entry": stored, "ranks": ranks, "conditions": editor.ConditionMenus(library, request.path, skill_id)}
    if "edit" in request.POST:
        return render(request, "libraries/ranks.html", {"seat": seat, "form": form, **context})

    version = f"{keep_newer(form)} {_keep_newer_ranks(form, ranks, editor.from_written(initial))}"

    def save() -> Skill:
        return actions.save_skill(seat, skill_id, **form.cleaned_data, **editor.written(ranks))

    return entry_page(request, seat, "skill", form, save, version, **context)


def _keep_newer_ranks(form: SkillForm, typed: list[editor.RankFields], stored: list[editor.RankFields]) -> str:
    """As `keep_newer` does for the form's own fields."""
    for place, theirs in enumerate(stored):
        which = newer(form.data, theirs.title, typed[place].contents, theirs.contents)
        if which is Newer.STORED:
            typed[place] = theirs
        elif which is Newer.BOTH:
            form.add_error(None, f"Since you opened this page, somebody has changed rank {theirs.rank}. {SAVE_AGAIN}")
    return version_of({fields.title: fields.contents for fields in stored})


def language(request: HttpRequest, campaign_id: str, language_id: str | None = None) -> HttpResponse:
    seat = gm_seat_at(request, campaign_id)
    stored = found_in(of_kind(library_for(seat), languages=True), language_id) if language_id else None
    form = LanguageForm(posted(request), initial=vars(stored) if stored else None)
    return entry_page(
        request,
        seat,
        "language",
        form,
        lambda: actions.save_language(seat, language_id, **form.cleaned_data),
        entry=stored,
    )
