"""Keeping the inboxes true."""

from django.db.models import Q
from django.shortcuts import get_object_or_404

from campaigns.access import entries_for, require_gm, require_owner_or_gm
from campaigns.models import Entry, Seat
from campaigns.writing import Writing, writing
from characters.access import group_sight
from play.models import Ask, Choice, Consequence, Consultation, Finding, Flip, Message, Plea, Roll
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
    unapplied = bool(roll.rule) and roll.consequences.filter(state=Consequence.State.WAITING).exists()
    for_the_gm = True in pickers or unanswered or unapplied or (False in pickers and player is None)
    write.wait(roll.entry, player=player, gm=for_the_gm)


def save_ask(write: Writing, ask: Ask) -> None:
    ask.save()
    is_open, waiting = ask.state == Ask.State.OPEN, Plea.State.WAITING
    player = ask.entry.owner if is_open else None
    unheard = is_open and (
        player is None or ask.pleas.filter(state=waiting).exists() or ask.hands.filter(state=waiting).exists()
    )
    write.wait(ask.entry, player=player, gm=unheard or ask.state == Ask.State.PROPOSED)
    revise_group(write, ask)


def revise_group(write: Writing, member: Ask) -> None:
    """Its card shows the tally, and so does the request of each member who has yet to roll."""
    if member.group_id:
        showing = Q(pk=member.group_id) | Q(request__group=member.group_id, request__state=Ask.State.OPEN)
        for entry in write.campaign.entries.filter(showing).exclude(pk=member.pk):
            write.revise(entry)


def count_afresh(write: Writing, struck: Roll) -> None:
    """A member whose only roll is struck out has it to make again, if they are still there to."""
    member = struck.member
    assert member
    if member.state != Ask.State.WITHDRAWN and not member.rolls_in_a_group.filter(struck=False).exists():
        can_roll = member.character and member.character.in_play and group_sight(member.character)
        member.state, member.roll = Ask.State.OPEN if can_roll else Ask.State.WITHDRAWN, None
        member.entry.owner = member.character.seat if member.character else None
    save_ask(write, member)


def _open_lists(entry: Entry) -> list[Choice]:
    return [
        choice
        for choice in Choice.objects.filter(roll=entry.pk).exclude(kind=Choice.Kind.BRANCH)
        if choice.picked is None
    ]


def dismiss(actor: Seat, entry_id: str) -> None:
    """The GM has dealt with a roll, a flip or a whisper aloud, or its player leaves it be. It can still be answered."""
    with writing(actor) as write:
        entry = get_object_or_404(entries_for(write.seat), pk=entry_id)
        require_owner_or_gm(entry, write.seat)
        if entry.kind in (Message.KIND, Entry.NOTICE):
            require_gm(write.seat)
        if entry.kind in (Finding.RESEARCH, Message.KIND, Entry.NOTICE):
            write.wait(entry)
            return
        if entry.kind not in (Roll.KIND, Flip.KIND):
            raise Refusal("That cannot be put aside. Answer it, or withdraw it.")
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
