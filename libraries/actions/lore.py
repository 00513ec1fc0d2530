"""Subjects and archives. Players hear nothing of these writes."""

from typing import Any

from campaigns.models import Audience, Seat
from campaigns.writing import writing
from libraries.access import archives_for, found_in, library_for, subjects_for
from libraries.actions.storing import store_archives, store_subjects
from libraries.written_lore import amended_archive, amended_subject
from rules.three_d6.knowledge import Archive, Subject
from web.ids import new_id


def save_subject(actor: Seat, subject_id: str | None, **changes: Any) -> Subject:
    """Add a subject, or change these fields of one. What characters have learned stays as they learned it."""
    with writing(actor, gm=True) as write:
        subjects = subjects_for(write.seat)
        old = found_in(subjects, subject_id) if subject_id else Subject(new_id(), "")
        subject = amended_subject(old, changes, library_for(write.seat), subjects)
        store_subjects(write.campaign.library, [subject])
        write.touch(audience=Audience.GM)
        return subject


def save_archive(actor: Seat, archive_id: str | None, **changes: Any) -> Archive:
    with writing(actor, gm=True) as write:
        archives = archives_for(write.seat)
        old = found_in(archives, archive_id) if archive_id else Archive(new_id(), "")
        archive = amended_archive(old, changes, archives)
        store_archives(write.campaign.library, [archive])
        write.touch(audience=Audience.GM)
        return archive
