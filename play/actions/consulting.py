"""Consult Knowledge, and the journal that it fills."""

from collections.abc import Iterable

from campaigns.models import Audience, Entry, Seat
from campaigns.writing import Writing, writing
from characters.access import Sight, group_sight
from characters.actions.editing import Editing
from libraries.access import subject_of
from play.access import finding_for
from play.models import Consultation, Finding, Message, Roll
from rules.refusal import Conflict, Refusal
from rules.three_d6.knowledge import Piece, Subject, subject_key
from rules.three_d6.roll import Resolution


def record_try(edit: Editing, roll: Roll, name: str, prepared: Subject | None, resolution: Resolution) -> None:
    Consultation.objects.create(
        roll=roll,
        character=edit.character,
        subject_id=prepared.id if prepared else None,
        name=name,
        folded_name=subject_key(name),
        by_depth=edit.write.campaign.depth_of_knowledge,
        outcome=resolution.outcome,
        result=resolution.result,
    )


def learn_what_was_earned(edit: Editing, roll: Roll) -> None:
    """The GM answers if nothing is prepared, or the skill is not one that the subject lists."""
    tried = Consultation.objects.filter(roll=roll).first()
    if tried is None or not tried.resolution.outcome.succeeds:
        return
    subject, strong = subject_of(tried.subject_id), tried.resolution.outcome.flawless
    tried.unanswered = True
    if subject and subject.is_linked_to(roll.skill or None):
        earned = subject.earned(tried.resolution, tried.by_depth)
        learn(edit, subject.name, earned, roll.entry, roll)
        tried.unanswered = not earned or (strong and bool(subject.secrets or not (tried.by_depth or subject.full)))
    tried.unanswered &= not edit.character.is_npc
    tried.save()


def learn(edit: Editing, subject: str, pieces: Iterable[Piece], entry: Entry, roll: Roll | None) -> None:
    Finding.objects.bulk_create(
        Finding(
            character=edit.character,
            subject=subject,
            label=piece.label,
            text=piece.text,
            entry=entry,
            place=place,
            roll=roll,
            gm_only=edit.character.is_npc,
        )
        for place, piece in enumerate(pieces)
    )
    edit.touch(Sight.WHOLE)


def forget(write: Writing, roll: Roll) -> bool:
    """Take back all that a try earned, and say whether there was any."""
    findings = list(Finding.objects.filter(roll=roll).select_related("entry"))
    Finding.objects.filter(roll=roll).delete()
    for entry in {finding.entry for finding in findings} - {roll.entry}:
        write.revise(entry)
    if any(finding.shared for finding in findings):
        write.touch()
    return bool(findings)


def share(actor: Seat, finding_id: str) -> Entry:
    """Say it to the table, and put it in everyone's journal."""
    with writing(actor) as write:
        finding = finding_for(write.seat, finding_id)
        character = finding.character
        if finding.shared:
            raise Conflict("That has already been shared.")
        if not group_sight(character):
            raise Refusal(f"The players cannot see {character.name} yet. Show them first.")
        character.findings.filter(subject=finding.subject, text=finding.text).update(shared=True)
        words = f"{finding.subject}: {finding.text}"
        entry = write.append(Message.KIND, words, Audience.EVERYONE, write.seat, subject=character.pk)
        Message.objects.create(entry=entry, speaker=character.name)
        Editing(write, character).touch(Sight.NAME)
        write.revise(finding.entry)
        return entry
