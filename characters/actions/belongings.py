"""Conditions, possessions and counters. The player and the GM both keep them, and the log tells of conditions."""

from collections.abc import Iterable, Sequence

from campaigns.models import Seat
from characters.access import Sight, belonging_of
from characters.actions.editing import Editing, editing
from characters.models import Belonging, Character
from rules.refusal import Refusal
from rules.words import name_key
from web import text

LARGEST_COUNT = 999_999_999
MOST_BELONGINGS = 200

Kind = Belonging.Kind


def add_belonging(actor: Seat, character_id: str, kind: str, name: str, value: int | None = None) -> None:
    with editing(actor, character_id) as edit:
        belonging = new_belonging(edit.character, list(edit.character.belongings.all()), kind, name, value)
        _save(edit, belonging)
        if kind == Kind.CONDITION:
            edit.report(f"{edit.character.name} has a new condition: {belonging.name}")


def new_belonging(
    character: Character, others: Sequence[Belonging], kind: str, name: str, value: int | None = None
) -> Belonging:
    """Checked, and not yet saved."""
    if len(others) >= MOST_BELONGINGS:
        raise Refusal(f"A sheet holds {MOST_BELONGINGS} of these. Remove some, or use the private notes.", "name")
    belonging = Belonging(character=character, kind=kind, value=0 if kind == Kind.COUNTER else None)
    _amend(belonging, others, name, value)
    return belonging


def change_belonging(
    actor: Seat,
    character_id: str,
    belonging_id: str,
    name: str | None = None,
    value: int | None = None,
    step: int | None = None,
) -> None:
    """With `step`, quick taps each count, though the page has not caught up with them."""
    with editing(actor, character_id) as edit:
        belonging = belonging_of(edit.character, belonging_id)
        if step is not None:
            value = ((belonging.value or 0) if value is None else value) + step
        others = edit.character.belongings.exclude(pk=belonging.pk)
        _amend(belonging, others, belonging.name if name is None else name, value)
        _save(edit, belonging)


def remove_belonging(actor: Seat, character_id: str, belonging_id: str) -> None:
    with editing(actor, character_id) as edit:
        belonging = belonging_of(edit.character, belonging_id)
        belonging.delete()
        edit.touch(Sight.WHOLE)
        if belonging.kind == Kind.CONDITION:
            edit.report(f"{edit.character.name} is rid of a condition: {belonging.name}")


def _amend(belonging: Belonging, others: Iterable[Belonging], name: str, value: int | None) -> None:
    belonging.name = text.name(name)
    if name_key(belonging.name) in (name_key(other.name) for other in others if other.kind == belonging.kind):
        raise Refusal(f"{belonging.character.name} has that already. For several of a thing, use a counter.", "name")
    if value is not None:
        if belonging.kind != Kind.COUNTER:
            raise Refusal("Only a counter has a number.", "value")
        if abs(value) > LARGEST_COUNT:
            raise Refusal(f"A counter goes up to {LARGEST_COUNT:,}.", "value")
        belonging.value = value


def _save(edit: Editing, belonging: Belonging) -> None:
    belonging.save()
    edit.touch(Sight.RATINGS if belonging.kind == Kind.CONDITION else Sight.WHOLE)
