"""Conditions, possessions and counters. The player and the GM both keep them, and the log tells of conditions."""

from collections.abc import Iterable, Sequence
from typing import Any

from campaigns.models import Seat
from campaigns.writing import Writing
from characters.access import Sight, belonging_of
from characters.actions.editing import Editing, editing
from characters.models import Belonging, Character
from characters.models.character import CounterTerms
from libraries.access import library_for
from rules.refusal import NotYours, Refusal
from rules.three_d6.changes import read_condition_effect, write_condition_effect
from rules.three_d6.effects import Ends, Twist
from rules.three_d6.reading import within
from rules.words import name_key
from web import text

LARGEST_COUNT = 999_999_999
MOST_BELONGINGS = 200
TERMS = ("maximum", "when_full", "effect", "shown")
"""What `terms` can give, wherever an action takes them."""

Kind = Belonging.Kind


def add_belonging(actor: Seat, character_id: str, kind: str, name: str, value: int | None = None, **terms: Any) -> None:
    with editing(actor, character_id) as edit:
        belonging = new_belonging(edit.character, list(edit.character.belongings.all()), kind, name, value)
        set_terms(edit.write.seat, belonging, kind, terms)
        _require_within_bounds(belonging, value)
        store(edit, belonging, had="")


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
    **terms: Any,
) -> None:
    """With `step`, quick taps each count, though the page has not caught up with them."""
    with editing(actor, character_id) as edit:
        belonging = belonging_of(edit.character, belonging_id)
        had, was, was_shown = belonging.condition, belonging.value or 0, belonging.shown
        if terms or name not in (None, belonging.name):
            _require_free_hand(edit, belonging, "changes")
        others = edit.character.belongings.exclude(pk=belonging.pk)
        stepped = value if step is None else (was if value is None else value) + step
        _amend(belonging, others, belonging.name if name is None else name, stepped)
        set_terms(edit.write.seat, belonging, belonging.kind, terms)
        _require_within_bounds(belonging, value)
        if belonging.value is not None:
            belonging.value = within_bounds(belonging, belonging.value)
        if (belonging.value or 0) < was:
            _require_free_hand(edit, belonging, "lowers")
        if belonging.shown or was_shown:
            edit.touch(Sight.NAME)
        store(edit, belonging, had)


def remove_belonging(actor: Seat, character_id: str, belonging_id: str) -> None:
    with editing(actor, character_id) as edit:
        belonging = belonging_of(edit.character, belonging_id)
        _require_free_hand(edit, belonging, "takes away")
        discard(edit, belonging)


def discard(edit: Editing, belonging: Belonging) -> None:
    belonging.delete()
    edit.touch(Sight.NAME if belonging.shown else Sight.WHOLE)
    if belonging.condition:
        edit.report(f"{edit.character.name} is rid of a condition: {belonging.condition}")


def store(edit: Editing, belonging: Belonging, had: str) -> None:
    """`had` is the condition that it was, or that it brought, before."""
    belonging.save()
    edit.touch(Sight.NAME if belonging.shown else Sight.RATINGS if belonging.condition else Sight.WHOLE)
    if belonging.condition and not had:
        edit.report(f"{edit.character.name} has a new condition: {belonging.condition}")
    elif had and not belonging.condition:
        edit.report(f"{edit.character.name} is rid of a condition: {had}")


def within_bounds(counter: Belonging, value: int) -> int:
    if counter.maximum is None:
        return max(-LARGEST_COUNT, min(LARGEST_COUNT, value))
    return max(0, min(counter.maximum, value))


def expire_conditions(write: Writing, ends: Iterable[Ends]) -> None:
    for condition in conditions_that_end(write.campaign.pk, ends):
        discard(Editing(write, condition.character), condition)


def conditions_that_end(campaign_id: str, ends: Iterable[Ends]) -> list[Belonging]:
    with_effects = Belonging.objects.filter(character__campaign=campaign_id, kind=Kind.CONDITION, rule__isnull=False)
    conditions = with_effects.select_related("character__seat", "character__campaign")
    return [condition for condition in conditions if condition.effect and condition.effect.span.ends in ends]


def set_terms(actor: Seat, row: CounterTerms, kind: str, terms: dict[str, Any]) -> None:
    if not actor.is_gm and any(terms.get(name) for name in ("when_full", "effect")):
        raise NotYours("Only the GM gives a condition an effect, or a counter a condition.")
    if not actor.is_gm and terms.get("shown", row.shown) != row.shown:
        raise NotYours("Only the GM shows a counter to the other players.")
    for name in TERMS:
        suits = kind == Kind.COUNTER or (kind == Kind.CONDITION and name == "effect")
        if terms.get(name) and not suits:
            raise Refusal(f"A {kind} has no such thing. Leave it out.", name)
    row.maximum, row.shown = terms.get("maximum", row.maximum), terms.get("shown", row.shown)
    row.when_full = text.line(terms.get("when_full", row.when_full), "when_full", text.LONGEST_NAME)
    if row.maximum is not None and not 1 <= row.maximum <= LARGEST_COUNT:
        raise Refusal("A maximum is 1 or more. Leave it empty for none.", "maximum")
    if "effect" in terms:
        row.rule = _rule_for(actor, row.when_full or row.name, terms["effect"]) if terms["effect"] else None
    if row.when_full and row.maximum is None:
        raise Refusal("Give the counter a maximum, at which it is full.", "maximum")
    if row.rule and kind == Kind.COUNTER and not row.when_full:
        raise Refusal("Name the condition that has this effect, such as “Down”.", "when_full")


def _rule_for(gm: Seat, name: str, written: object) -> dict[str, Any] | None:
    with within("effect"):
        effect = read_condition_effect(name, written, library_for(gm).id_of)
        if not gm.campaign.plays_3d6 and (effect.twist != Twist() or effect.bonus_limited_to or effect.only_move):
            raise Refusal("Outside the 3d6 game, a condition carries only a modifier.")
    return write_condition_effect(effect, refer=str) or None


def _require_free_hand(edit: Editing, belonging: Belonging, does: str) -> None:
    if belonging.rule and not edit.write.seat.is_gm:
        raise NotYours(f"{belonging.name} bears on rolls, so only the GM {does} it. Ask yours.")


def _require_within_bounds(counter: Belonging, value: int | None) -> None:
    if value is not None and value != within_bounds(counter, value):
        raise Refusal(f"{counter.name} goes from 0 to {counter.maximum}.", "value")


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
