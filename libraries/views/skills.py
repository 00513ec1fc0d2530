from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.access import seat_at
from libraries import editor
from libraries.access import library_for, of_kind
from libraries.forms import LanguageForm, SkillForm, TraitForm
from libraries.kinds.skills import written_skill
from libraries.views.places import Editing, editor_of
from libraries.views.saving import entry_page
from rules.three_d6 import explain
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


@editor_of("traits")
def trait(request: HttpRequest, editing: Editing) -> HttpResponse:
    return entry_page(request, editing, TraitForm(posted(request), initial=editing.initial))


@editor_of("skills")
def skill(request: HttpRequest, editing: Editing) -> HttpResponse:
    library, skill_id = editing.place.library, editing.entry_id
    initial = written_skill(editing.stored, refer=str) if editing.stored else {}
    form = SkillForm(posted(request), initial=initial, library=library, skill_id=skill_id)
    ranks = editor.from_form(request.POST) if form.is_bound else editor.from_written(initial)
    context: dict[str, Any] = {"ranks": ranks, "conditions": editor.ConditionMenus(library, request.path, skill_id)}
    if "edit" in request.POST:
        return render(request, "libraries/ranks.html", context)
    version = f"{keep_newer(form)} {_keep_newer_ranks(form, ranks, editor.from_written(initial))}"
    return entry_page(request, editing, form, lambda: form.cleaned_data | editor.written(ranks), version, **context)


def _keep_newer_ranks(form: SkillForm, typed: list[editor.RankFields], stored: list[editor.RankFields]) -> str:
    """As `keep_newer` does for the form's own fields."""
    for place, theirs in enumerate(stored):
        which = newer(form.data, theirs.title, typed[place].contents, theirs.contents)
        if which is Newer.STORED:
            typed[place] = theirs
        elif which is Newer.BOTH:
            form.add_error(None, f"Since you opened this page, somebody has changed rank {theirs.rank}. {SAVE_AGAIN}")
    return version_of({fields.title: fields.contents for fields in stored})


@editor_of("languages")
def language(request: HttpRequest, editing: Editing) -> HttpResponse:
    return entry_page(request, editing, LanguageForm(posted(request), initial=editing.initial))
