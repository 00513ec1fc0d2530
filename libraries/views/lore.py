from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.access import gm_seat_at
from libraries.access import archives_for, library_for, subjects_for
from libraries.forms import ArchiveForm, SubjectForm
from libraries.views.places import Editing, editor_of
from libraries.views.saving import entry_page
from rules.three_d6.difficulty import OBSCURITIES
from rules.three_d6.knowledge import Subject, tier_name
from rules.three_d6.library import Library
from rules.words import counted, listed
from web.forms import posted


def _summary(subject: Subject, library: Library) -> list[str]:
    known_by = listed(map(library.name_of, subject.skills), "or")
    if not known_by and not subject.tenuous:
        known_by = "Any skill"
    facts = [
        subject.topic,
        known_by,
        OBSCURITIES[subject.obscurity],
        f"{counted(len(subject.pieces), 'piece')} written",
    ]
    return [" · ".join(filter(None, facts))]


@require_safe
def lore(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = gm_seat_at(request, campaign_id)
    library = library_for(seat)
    context = {
        "seat": seat,
        "subjects": [(subject, _summary(subject, library)) for subject in subjects_for(seat).values()],
        "archives": [
            (archive, [f"{topic} {tier_name(tier)}." for topic, tier in archive.topics.items()])
            for archive in archives_for(seat).values()
        ],
    }
    return render(request, "libraries/lore.html", context)


@editor_of("subjects")
def subject(request: HttpRequest, editing: Editing) -> HttpResponse:
    form = SubjectForm(posted(request), library=editing.place.library, subject=editing.stored)
    return entry_page(request, editing, form, form.changes)


@editor_of("archives")
def archive(request: HttpRequest, editing: Editing) -> HttpResponse:
    form = ArchiveForm(posted(request), subjects=editing.place.entries("subjects").values(), archive=editing.stored)
    return entry_page(request, editing, form, form.changes)
