"""Allocating a Grid, and its gauges in play. An allocation that breaks a rule is stored, and shows as a fault."""

from collections.abc import Mapping

from django.db.models import F, QuerySet
from django.db.models.functions import Greatest

from campaigns.models import Audience, Entry, Seat
from campaigns.writing import Once
from characters.access import Sight, group_sight
from characters.actions.editing import Editing, editing
from characters.sections.grid.models import REFLECTION, AttributeScore, SecondWind
from characters.sections.grid.reading import changeable, read
from rules.feats import Worth, find
from rules.grid.shape import AVERAGE, Attribute
from rules.grid.sheet import Grid
from rules.refusal import Conflict, NotYours, Refusal
from rules.systems import Section
from rules.words import listed
from web import text

HIGHEST_STORED = 20


def change_grid(
    actor: Seat, character_id: str, scores: Mapping[str, int] = {}, descriptors: Mapping[str, str] = {}
) -> None:
    with editing(actor, character_id, section=Section.GRID) as edit:
        _change(edit, read(edit.character), scores, descriptors)


def step_attribute(actor: Seat, character_id: str, attribute: str, step: int) -> None:
    with editing(actor, character_id, section=Section.GRID) as edit:
        grid = read(edit.character)
        _change(edit, grid, {attribute: grid.score(_among(grid.shape.attributes, attribute, "scores")) + step}, {})


def _among(attributes: list[Attribute], named: str, field: str) -> Attribute:
    if found := find(attributes, named):
        return found
    there = listed((other.name for other in attributes), "or")
    raise Refusal(f"This Grid has no “{named}” for that.{f' Pick {there}.' if there else ''}", field)


def _change(edit: Editing, grid: Grid, scores: Mapping[str, int], descriptors: Mapping[str, str]) -> None:
    character, changed, allowed = edit.character, {}, changeable(grid, edit.character, edit.write.seat)
    reallocating = not (character.is_draft or edit.write.seat.is_gm)
    for named, score in scores.items():
        attribute = _among(grid.shape.attributes, named, "scores")
        if not 0 <= score <= HIGHEST_STORED:
            raise Refusal(f"An attribute is from {grid.shape.lowest} to {grid.shape.highest}.", "scores")
        if score != grid.score(attribute):
            if attribute.id not in allowed:
                raise NotYours("In play, only the GM changes a set that already adds up.")
            columns = {"score": score, "reallocated": reallocating or attribute.id in grid.reallocated}
            if _is_an_adjustment(edit, grid, attribute):
                columns["adjusted"] = score - grid.allocated(attribute)
            character.attributes.update_or_create(defaults=columns, key=attribute.id)
            changed[attribute.id] = f"{attribute.name} {score}"
    if changed and (stored := read(character)).reallocated:
        whole = [
            member.id
            for point_set in stored.shape.point_sets
            if stored.is_whole(point_set)
            for member in point_set.attributes
        ]
        character.attributes.filter(key__in=whole).update(reallocated=False)
    for key, word in descriptors.items():
        if key not in grid.descriptor_ids:
            raise Refusal(f"This Grid has no descriptor “{key}”. Leave it out.", "descriptors")
        if (word := text.line(word, "descriptors", text.LONGEST_NAME)) != grid.descriptor(key):
            if f"descriptor-{key}" not in allowed:
                raise NotYours("In play, only the GM changes a descriptor.")
            character.descriptors.update_or_create(defaults={"word": word}, key=key)
            changed[f"descriptor-{key}"] = f"“{word}”" if word else "a descriptor fewer"
    if changed:
        edit.report(f"{character.name} now has {listed(changed.values())}.")


def _is_an_adjustment(edit: Editing, grid: Grid, attribute: Attribute) -> bool:
    """In a set that does not add up, the GM is sharing out the player's points for them."""
    if not edit.write.seat.is_gm or edit.character.is_draft or grid.is_npc:
        return False
    return all(grid.is_whole(point_set) for point_set in grid.shape.point_sets if attribute in point_set.attributes)


def move_gauge(actor: Seat, character_id: str, gauge: str, by: int, key: str = "") -> None:
    """Damage is negative, and stops at 0. A player marks their own, and can take that back until their next roll."""
    once = Once.of(key, character_id, gauge, by)
    with editing(actor, character_id, section=Section.GRID) as edit:
        if edit.write.already_done(once):
            return
        grid, name = read(edit.character), edit.character.name
        power = _among(grid.shape.gauges, gauge, "gauge")
        if edit.character.is_draft:
            raise Refusal(f"{name} is still a draft, and cannot be hurt yet.")
        stored, is_gm = edit.character.attributes.filter(key=power.id), edit.write.seat.is_gm
        if by > 0 and not is_gm and not stored.filter(undoable__gte=by).exists():
            raise NotYours("Only the GM restores a gauge. You can take back your own damage, until your next roll.")
        moved = _move(edit, power.id, by)
        if moved > 0 or not is_gm:
            stored.update(undoable=Greatest(F("undoable") - moved, 0))
        if not moved:
            raise Refusal(f"{name}’s {power.name} is already at {grid.gauge(power)} of {grid.score(power)}.", "by")
        what = f"takes {-moved} damage"
        if moved > 0:
            what = f"recovers {moved}" if is_gm else f"takes back {moved} damage"
        edit.report(f"{name} {what}: {power.name} is at {grid.gauge(power) + moved} of {grid.score(power)}.", once=once)


def _move(edit: Editing, key: str, by: int) -> int:
    """Gives how far it moved."""
    row, _ = AttributeScore.objects.get_or_create({"score": AVERAGE}, character=edit.character, key=key)
    was = min(row.lost, row.score)
    row.lost = max(0, min(row.score, was - by))
    row.save()
    edit.touch()
    return was - row.lost


# For rolls.


def let_damage_stand(edit: Editing) -> None:
    if edit.character.attributes.filter(undoable__gt=0).update(undoable=0):
        edit.touch(Sight.WHOLE)


def charge(edit: Editing, worth: Worth, entry: Entry, *, repeat: bool) -> None:
    """As the first die falls. A repeat after being stuck is still the same second wind."""
    if worth.burns:
        _move(edit, worth.burns, -1)
    if worth.mends and not repeat:
        SecondWind.objects.create(character=edit.character, entry=entry)
        edit.touch(Sight.WHOLE)


def mend(edit: Editing, gauge: str) -> bool:
    return bool(_move(edit, gauge, 1))


def refund(edit: Editing, entry: Entry, burned: str, mended: str) -> None:
    for gauge, by in ((burned, 1), (mended, -1)):
        if gauge:
            _move(edit, gauge, by)
    if SecondWind.objects.filter(entry=entry).delete()[0]:
        _close_requests(edit, "has no need to reflect after all")
        edit.touch(Sight.WHOLE)


# Reflection.


def _requests(edit: Editing) -> QuerySet[Entry]:
    return edit.write.campaign.entries.filter(kind=REFLECTION, subject=edit.character.pk, waits_for_gm=True)


def _close_requests(edit: Editing, news: str) -> bool:
    waiting = list(_requests(edit))
    for entry in waiting:
        entry.text = f"{edit.character.name} {news}."
        edit.write.wait(entry)
    return bool(waiting)


def reflect(actor: Seat, character_id: str) -> None:
    """A player asks, and the GM confirms, asked or not."""
    with editing(actor, character_id, section=Section.GRID) as edit:
        write, character = edit.write, edit.character
        if not read(character).winded:
            raise Conflict(f"{character.name} has no second wind to reflect on.")
        if write.seat.is_gm:
            character.second_winds.all().delete()
            news = "has reflected, and can try a second wind again"
            if not _close_requests(edit, news):
                edit.report(f"{character.name} {news}.")
        elif _requests(edit).exists():
            raise Conflict("The GM has yet to answer about that.")
        else:
            audience = Audience.EVERYONE if group_sight(character) >= Sight.RATINGS else Audience.PRIVATE
            asks = f"{character.name} takes time to reflect."
            write.wait(write.append(REFLECTION, asks, audience, character.seat, subject=character.pk), gm=True)
        edit.touch(Sight.WHOLE)


def put_off_reflection(actor: Seat, character_id: str) -> None:
    with editing(actor, character_id) as edit:
        if not _close_requests(edit, "has not had the time to reflect yet"):
            raise Conflict("That has already been answered.")
