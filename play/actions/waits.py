"""Keeping the inboxes true."""

from django.shortcuts import get_object_or_404

from campaigns.access import entries_for
from campaigns.models import Seat
from campaigns.writing import Writing, writing
from play.models import Choice, Consultation, Flip, Roll
from rules.refusal import Refusal


def wait_on(write: Writing, roll: Roll) -> None:
    """A branch is ticked if it ever applies, so it waits for nobody."""
    pickers = {it.gm_picks for it in roll.choices.exclude(kind=Choice.Kind.BRANCH) if it.picked is None}
    player = roll.character.seat if roll.character and False in pickers else None
    roll.entry.owner = player or roll.entry.owner  # The character may have changed hands since.
    unanswered = Consultation.objects.filter(roll=roll, unanswered=True).exists()
    write.wait(roll.entry, player=player, gm=True in pickers or unanswered or (False in pickers and player is None))


def dismiss(actor: Seat, entry_id: str) -> None:
    """The GM has dealt with a roll or a flip aloud. Its card can still be answered."""
    with writing(actor, gm=True) as write:
        entry = get_object_or_404(entries_for(write.seat), pk=entry_id)
        if entry.kind not in (Roll.KIND, Flip.KIND):
            raise Refusal("Only a roll or a flip can be put aside. Answer this one, or withdraw it.")
        Choice.objects.filter(roll=entry.pk, kind=Choice.Kind.CATCH).update(picked=[])
        Consultation.objects.filter(roll=entry.pk).update(unanswered=False)
        entry.waits_for_gm = False
        write.revise(entry)
