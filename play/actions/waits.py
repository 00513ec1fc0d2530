"""Keeping the inboxes true."""

from django.shortcuts import get_object_or_404

from campaigns.access import entries_for, require_owner_or_gm
from campaigns.models import Entry, Seat
from campaigns.writing import Writing, writing
from play.models import Choice, Consultation, Finding, Flip, Roll
from rules.refusal import Refusal
from rules.three_d6.moves import CoreMove
from web import rows


def wait_on(write: Writing, roll: Roll) -> None:
    """Branches wait until one is ticked, or they are put aside. They can be ticked after that too."""
    choices = rows.select_in(Choice, "roll_id", [roll.pk])
    pickers = {choice.gm_picks for choice in choices if choice.kind != Choice.Kind.BRANCH and choice.picked is None}
    branches = [choice.picked for choice in choices if choice.kind == Choice.Kind.BRANCH]
    if branches and all(picked is None for picked in branches) and roll.character and roll.character.seat:
        pickers.add(False)
    player = roll.character.seat if roll.character and False in pickers else None
    roll.entry.owner = player or roll.entry.owner  # The character may have changed hands since.
    unanswered = roll.move == CoreMove.CONSULT and Consultation.objects.filter(roll=roll, unanswered=True).exists()
    write.wait(roll.entry, player=player, gm=True in pickers or unanswered or (False in pickers and player is None))


def _open_lists(entry: Entry) -> list[Choice]:
    return [
        choice
        for choice in Choice.objects.filter(roll=entry.pk).exclude(kind=Choice.Kind.BRANCH)
        if choice.picked is None
    ]


def dismiss(actor: Seat, entry_id: str) -> None:
    """The GM has dealt with a roll or a flip aloud, or its player leaves it be. It can still be answered."""
    with writing(actor) as write:
        entry = get_object_or_404(entries_for(write.seat), pk=entry_id)
        require_owner_or_gm(entry, write.seat)
        if entry.kind == Finding.RESEARCH:
            write.wait(entry)
            return
        if entry.kind not in (Roll.KIND, Flip.KIND):
            raise Refusal("Only a roll or a flip can be put aside. Answer this one, or withdraw it.")
        if entry.kind == Roll.KIND and entry.roll.open:
            raise Refusal("A careful roll cannot be put aside. Stop it, or go on.")
        if write.seat.is_gm:
            Choice.objects.filter(roll=entry.pk, kind=Choice.Kind.CATCH).update(picked=[])
            Consultation.objects.filter(roll=entry.pk).update(unanswered=False)
            entry.waits_for_gm = False
        elif any(not choice.gm_picks for choice in _open_lists(entry)):
            raise Refusal("There is still something to pick on it. Pick that first.")
        if entry.waits_for == write.seat:
            entry.waits_for = None
        write.revise(entry)
