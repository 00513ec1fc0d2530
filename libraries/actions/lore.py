"""Subjects and archives. Players hear nothing of these writes."""

from typing import Any

from campaigns.models import Audience, Seat
from libraries.access import archives_for, found_in, library_for, subjects_for
from libraries.actions.changing import LibraryChange
from libraries.actions.storing import store_archives, store_subjects
from libraries.kinds.archives import amended_archive
from libraries.kinds.subjects import amended_subject
from rules.three_d6.knowledge import Archive, Subject
from web.ids import new_id
from web.transactions import again_if_overtaken


@again_if_overtaken
def save_subject(actor: Seat, subject_id: str | None, **changes: Any) -> Subject:
    """Add a subject, or change these fields of one. What characters have learned stays as they learned it."""
    change = LibraryChange(actor, adds=not subject_id)
    subjects = subjects_for(change.gm)
    old = found_in(subjects, subject_id) if subject_id else Subject(new_id(), "")
    subject = amended_subject(old, changes, library_for(change.gm), subjects)
    with change.writing() as write:
        store_subjects(change.library, [subject])
        write.touch(audience=Audience.GM)
    return subject


@again_if_overtaken
def save_archive(actor: Seat, archive_id: str | None, **changes: Any) -> Archive:
    change = LibraryChange(actor, adds=not archive_id)
    archives = archives_for(change.gm)
    old = found_in(archives, archive_id) if archive_id else Archive(new_id(), "")
    archive = amended_archive(old, changes, archives)
    with change.writing() as write:
        store_archives(change.library, [archive])
        write.touch(audience=Audience.GM)
    return archive
