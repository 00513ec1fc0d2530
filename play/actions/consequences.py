"""When a move's changes to sheets and clocks are applied. `changes` has what each kind does."""

from django.db.models import QuerySet

from campaigns.access import entry_for
from campaigns.models import Audience, Seat
from campaigns.writing import Writing, writing
from characters.access import group_sight
from characters.actions.editing import Editing
from play.actions import changes
from play.actions.waits import wait_on
from play.models import Choice, Consequence, Roll
from play.records import Record
from rules.refusal import Conflict, Refusal
from rules.three_d6.changes import Change, Changed, read_change, write_change
from rules.three_d6.library import Library
from rules.three_d6.moves import Clause
from rules.three_d6.reading import stored_id

State = Consequence.State


def bring_about(edit: Editing, roll: Roll, clause: Clause, library: Library, branch: Choice | None = None) -> None:
    if not clause.changes:
        return
    record, roller = Record.from_stored(roll.record), edit.character
    target = edit.write.campaign.characters.filter(pk=record.aimed_at).first()
    first = max(roll.consequences.values_list("place", flat=True), default=-1) + 1
    for place, change in enumerate(clause.changes, first):
        character = None if change.what is Changed.CLOCK else target if change.on_target else roller
        if character or change.what is Changed.CLOCK:
            consequence = Consequence.objects.create(
                roll=roll,
                branch=branch,
                place=place,
                change=write_change(change, refer=str),
                character=character,
                words=change.in_words(library.name_of, character.name if character else ""),
            )
            _apply_unless_it_waits(edit.write, consequence)


def apply_what_was_concealed(write: Writing, roll: Roll) -> None:
    """For the roll of a non-player character, as it is revealed."""
    if waiting := list(roll.consequences.filter(state=State.WAITING)):
        for consequence in waiting:
            _apply_unless_it_waits(write, consequence)
        wait_on(write, roll)


def _apply_unless_it_waits(write: Writing, consequence: Consequence) -> None:
    roller = consequence.roll.character
    if roller is None or (roller.is_npc and _is_concealed(consequence)):
        return
    needs_no_leave = roller.is_npc or consequence.character == roller
    if needs_no_leave and changes.is_at_hand(write, _change_in(consequence), consequence.character):
        _apply(write, consequence)


def answer_consequence(actor: Seat, entry_id: str, consequence: str, applied: bool) -> None:
    """A counter that is missing is added to the sheet."""
    with writing(actor, gm=True) as write:
        roll = entry_for(write.seat, entry_id, Roll.KIND).roll
        waiting = next((other for other in roll.consequences.all() if other.pk == consequence), None)
        if waiting is None:
            raise Refusal("That roll has no such change.", "consequence")
        if roll.struck or waiting.state != State.WAITING:
            raise Conflict(
                "That roll has been struck out." if roll.struck else f"That has already been {waiting.state}."
            )
        if applied and _is_concealed(waiting):
            raise Refusal("A concealed roll changes nothing until it is shown. Reveal it first.")
        if applied:
            _apply(write, waiting)
        else:
            waiting.state = State.DECLINED
            waiting.save()
        wait_on(write, roll)


def take_back(write: Writing, among: QuerySet[Consequence]) -> None:
    """The last first."""
    for consequence in among.filter(state=State.APPLIED).reverse():
        changes.undo(write, _change_in(consequence), consequence.character, consequence.applied)


def _apply(write: Writing, consequence: Consequence) -> None:
    consequence.applied = changes.apply(write, _change_in(consequence), consequence.character)
    consequence.state = State.APPLIED
    consequence.save()


def _is_concealed(consequence: Consequence) -> bool:
    """What a hidden character does to themselves shows nobody anything."""
    roller = consequence.roll.character
    stays_unseen = roller is not None and consequence.character == roller and not group_sight(roller)
    return consequence.roll.entry.audience == Audience.GM and not stays_unseen


def _change_in(consequence: Consequence) -> Change:
    return read_change(consequence.change, stored_id)
