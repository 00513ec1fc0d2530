"""Consult Knowledge, and the journal that it fills."""

from collections.abc import Iterable

from campaigns.access import entry_for
from campaigns.models import Audience, Entry, Seat
from campaigns.writing import Writing, writing
from characters.access import Sight, group_sight
from characters.actions.editing import Editing
from libraries.access import subject_of
from play.access import best_try, finding_for
from play.actions.waits import wait_on
from play.models import Consultation, Finding, Message, Roll
from rules.refusal import Conflict, Refusal
from rules.three_d6.knowledge import Piece, Subject, guess_key, subject_key
from rules.three_d6.roll import Outcome, Resolution


def record_try(
    edit: Editing,
    roll: Roll,
    name: str,
    prepared: Subject | None,
    resolution: Resolution,
    near: Iterable[tuple[Subject, Resolution]] = (),
) -> None:
    Consultation.objects.create(
        roll=roll,
        character=edit.character,
        subject_id=prepared.id if prepared else None,
        name=name,
        folded_name=subject_key(name),
        by_depth=edit.write.campaign.depth_of_knowledge,
        outcome=resolution.outcome,
        result=resolution.result,
        near=[
            {"id": subject.id, "name": subject.name, "outcome": harder.outcome, "result": harder.result}
            for subject, harder in near
        ],
    )


def learn_what_was_earned(edit: Editing, roll: Roll) -> None:
    """The GM answers if nothing is prepared, or the skill is not one that the subject lists."""
    tried = Consultation.objects.filter(roll=roll).first()
    if tried is None:
        return
    if not tried.resolution.outcome.succeeds:
        tried.unanswered = bool(tried.near)
        tried.save()
        return
    subject, strong = subject_of(tried.subject_id), tried.resolution.outcome.flawless
    tried.unanswered = True
    if subject and subject.is_linked_to(roll.skill or None):
        earned = subject.earned(tried.resolution, tried.by_depth)
        learn(edit, subject.name, earned, roll.entry, roll)
        tried.unanswered = not earned or (strong and bool(subject.secrets or not (tried.by_depth or subject.full)))
    tried.unanswered &= not edit.character.is_npc
    tried.save()


def match_try(actor: Seat, entry_id: str, subject: str) -> None:
    """The GM says which of the near matches was meant. The roll becomes the one try at it, with its obscurity."""
    with writing(actor, gm=True) as write:
        roll = entry_for(write.seat, entry_id, Roll.KIND).roll
        tried = Consultation.objects.filter(roll=roll, unanswered=True, roll__struck=False).first()
        meant = next((near for near in tried.near if near["id"] == subject), None) if tried else None
        if tried is None or meant is None:
            raise Conflict("That roll does not wait to be matched with that subject.", "subject")
        prepared = subject_of(subject)
        assert prepared
        if (best := best_try(tried.character, prepared.name, prepared)) and best != tried:
            raise Refusal(f"{roll.character_name} has had their one try at {prepared.name}. Strike out one of the two.")
        # A failure earns nothing, not even the name.
        meant_for = prepared.name if Outcome(meant["outcome"]).succeeds else "that subject"
        news = f"{roll.character_name}’s roll on “{tried.name}” is their one try at {meant_for}."
        if Outcome(meant["outcome"]) != tried.resolution.outcome:
            news += f" At its difficulty, it counts as: {Outcome(meant['outcome']).label}."
        tried.subject_id, tried.outcome, tried.result, tried.near = subject, meant["outcome"], meant["result"], []
        tried.save()
        write.announce(news, Audience.PRIVATE, tried.character.seat, subject=tried.character_id)
        learn_what_was_earned(Editing(write, tried.character), roll)
        wait_on(write, roll)


def learn(edit: Editing, subject: str, pieces: Iterable[Piece], entry: Entry, roll: Roll | None) -> None:
    told = edit.character.findings.filter(shared=True).values_list("subject", "text")
    shared = {text for about, text in told if guess_key(about) == guess_key(subject)}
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
            shared=piece.text in shared,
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
        # The same fact may have been learned again since, by another roll or from the GM.
        same = character.findings.filter(text=finding.text)
        same = same.filter(
            pk__in=[other.pk for other in same if guess_key(other.subject) == guess_key(finding.subject)]
        )
        if same.filter(shared=True).exists():
            raise Conflict("That has already been shared.")
        if not group_sight(character):
            raise Refusal(f"The players cannot see {character.name} yet. Show them first.")
        same.update(shared=True)
        words = f"{finding.subject}: {finding.text}"
        entry = write.append(Message.KIND, words, Audience.EVERYONE, write.seat, subject=character.pk)
        Message.objects.create(entry=entry, speaker=character.name)
        Editing(write, character).touch(Sight.NAME)
        for shown_on in Entry.objects.filter(findings__in=same).distinct():
            write.revise(shown_on)
        return entry
