"""What each kind of change in a move does, and how it is taken back. Nothing is ever replayed."""

from typing import Any

from campaigns.writing import Writing
from characters.access import Sight, insanity_named
from characters.actions import belongings
from characters.actions.editing import Editing
from characters.actions.goals import follow_goal
from characters.models import Belonging, Character, Insanity
from play.actions.clocks import move_clock
from play.models import Clock
from rules.refusal import Refusal
from rules.three_d6.changes import Change, Changed, write_condition_effect
from rules.three_d6.requirements import Degree
from rules.words import called

Applied = dict[str, Any]


def is_at_hand(write: Writing, change: Change, character: Character | None) -> bool:
    """Whether its counter or its clock is there, and the sheet has room."""
    if change.what is Changed.CLOCK:
        return _clock(write, change) is not None
    if character is None:
        return False
    if change.what is Changed.CONDITION:
        return character.belongings.count() < belongings.MOST_BELONGINGS
    return change.what is Changed.INSANITY or _belonging(character, change) is not None


def apply(write: Writing, change: Change, character: Character | None) -> Applied:
    """Gives what `undo` takes."""
    if change.what is Changed.CLOCK:
        clock = _clock(write, change)
        if clock is None:
            raise Refusal(f"There is no clock called {change.name}. Add one to the scene first, or skip this.")
        return {"id": clock.pk, "by": move_clock(write, clock, change.by)}
    if character is None:
        raise Refusal("That character has been deleted. Skip this.")
    edit = Editing(write, character)
    if change.what is Changed.INSANITY:
        return _inflict(edit, change)
    held = _belonging(character, change)
    thing = held or belongings.new_belonging(character, list(character.belongings.all()), change.what, change.name)
    if change.what is Changed.COUNTER:
        return {"id": thing.pk, "by": _count(edit, thing, change.by)}
    if held and (held.rule or not change.effect):
        return {}
    if change.effect:
        thing.rule = write_condition_effect(change.effect, refer=str) or None
    belongings.store(edit, thing, had=held.condition if held else "")
    return {"id": thing.pk, "was_plain": held is not None}


def undo(write: Writing, change: Change, character: Character | None, applied: Applied) -> None:
    if change.what is Changed.CLOCK:
        if clock := write.campaign.clocks.filter(pk=applied["id"]).first():
            move_clock(write, clock, -applied["by"])
    elif character and change.what is Changed.INSANITY:
        _restore(Editing(write, character), applied)
    elif character and (thing := character.belongings.filter(pk=applied.get("id", "")).first()):
        if change.what is Changed.COUNTER:
            _count(Editing(write, character), thing, -applied["by"])
        elif applied["was_plain"]:
            thing.rule = None
            belongings.store(Editing(write, character), thing, thing.condition)
        else:
            belongings.discard(Editing(write, character), thing)


def _clock(write: Writing, change: Change) -> Clock | None:
    return called(change.name, write.campaign.clocks.all())


def _belonging(character: Character, change: Change) -> Belonging | None:
    return called(change.name, character.belongings.filter(kind=change.what))


def _count(edit: Editing, counter: Belonging, by: int) -> int:
    """Gives how far it moved."""
    had, was = counter.condition, counter.value or 0
    counter.value = belongings.within_bounds(counter, was + by)
    belongings.store(edit, counter, had)
    return counter.value - was


def _inflict(edit: Editing, change: Change) -> Applied:
    """One that is there already goes a degree up, or to the move's degree if that is worse."""
    character = edit.character
    insanity = insanity_named(character, change.name) or Insanity(character=character, name=change.name, degree=0)
    was = insanity.degree
    insanity.degree = degree = Degree(max(change.degree, min(was + 1, max(Degree))))
    if degree == was:
        return {}
    insanity.save()
    edit.report(f"{character.name} now has a {degree.label} insanity: {insanity.name}", Sight.WHOLE)
    follow_goal(edit)
    return {"id": insanity.pk, "name": insanity.name, "was": was, "became": int(degree)}


def _restore(edit: Editing, applied: Applied) -> None:
    if not applied:
        return
    unchanged = edit.character.insanities.filter(pk=applied["id"], name=applied["name"], degree=applied["became"])
    if unchanged.update(degree=applied["was"]) if applied["was"] else unchanged.delete()[0]:
        edit.report(f"What a move did to {edit.character.name}’s mind is undone: {applied['name']}", Sight.WHOLE)
        follow_goal(edit)
