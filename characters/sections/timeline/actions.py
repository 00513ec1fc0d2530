"""Writing a life. What breaks a rule is stored all the same, and shows as a fault."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.shortcuts import get_object_or_404

from campaigns.access import require_gm
from campaigns.models import Seat
from campaigns.writing import Once, writing
from characters.access import Sight, character_played_by
from characters.actions.editing import Editing, editing
from characters.models import Character
from characters.sections.timeline.models import Chapter, Grant
from characters.sections.timeline.reading import Leave, edge_of, may_set_age, read, stored_life
from rules.edge.edges import Kind
from rules.edge.life import MOST_PERIODS, Life
from rules.refusal import NotYours, Refusal
from rules.systems import Section
from web import text

OLDEST, SLOWEST_PACE, MOST_GRANTS = 99_999, 100, 40
PROMOTION, ARRIVAL = {"promotes", "core_name", "core_kind"}, {"name", "kind", "supernatural"}


def change_life(actor: Seat, character_id: str, **changes: Any) -> None:
    """Its `age`; and, for GMs, its own `pace` and whether it is a `deity`."""
    with editing(actor, character_id, section=Section.TIMELINE) as edit:
        _change_life(edit, changes)


def _change_life(edit: Editing, changes: dict[str, Any], once: Once | None = None) -> None:
    character, row, was = edit.character, stored_life(edit.character), read(edit.character)
    changes = {field: value for field, value in changes.items() if value != getattr(row, field)}
    if changes.keys() - {"age"}:
        require_gm(edit.write.seat)
    if "age" in changes and not may_set_age(was, character, edit.write.seat):
        raise NotYours("In play, the GM says when years pass.")
    if "age" in changes and not 0 <= changes["age"] <= OLDEST:
        raise Refusal(f"An age is a whole number of years, from 0 to {OLDEST:,}.", "age")
    if changes.get("pace") is not None and not 1 <= changes["pace"] <= SLOWEST_PACE:
        raise Refusal(f"A period lasts from 1 to {SLOWEST_PACE} years.", "pace")
    if not changes:
        return
    for field, value in changes.items():
        setattr(row, field, value)
    if not character.is_draft:  # The campaign may have taken up timelines since they entered play.
        row.settled_pace = row.settled_pace or character.campaign.period_years
    row.save()
    life = read(character)
    news = {
        "age": f"{character.name} is now {life.age}.",
        "pace": f"{character.name} now gains an Edge every {life.pace} years.",
        "deity": f"{character.name} is {'now' if life.deity else 'no longer'} a deity.",
    }
    opened = " There is more of their life to fill in." if life.lived > was.lived and life.tally else ""
    edit.report(" ".join(news[field] for field in changes) + opened, once=once)


def pass_years(actor: Seat, characters: Sequence[str], years: int, key: str = "") -> None:
    """Deities, and those with no age yet, are left as they are."""
    if not 1 <= years <= OLDEST:
        raise Refusal("Say how many years pass: 1 or more.", "years")
    if not characters:
        raise Refusal("Pick at least one character.", "characters")
    once = Once.of(key, characters, years)
    with writing(actor, gm=True) as write:
        if write.already_done(once):
            return
        for character_id in dict.fromkeys(characters):
            edit = Editing(write, character_played_by(write.seat, character_id))
            edit.require(Section.TIMELINE)
            if (row := stored_life(edit.character)).age is not None and not row.deity:
                _change_life(edit, {"age": row.age + years}, once)


def write_period(actor: Seat, character_id: str, number: int, **changes: Any) -> None:
    """The changes are fields of `rules.edge.life.Chapter`."""
    changes = checked_period(number, changes)
    with editing(actor, character_id, section=Section.TIMELINE) as edit:
        character, was = edit.character, read(edit.character)
        row = character.chapters.filter(number=number).first() or Chapter(character=character, number=number)
        changed = {field for field, value in changes.items() if value != getattr(row, field)}
        leave = Leave.at(was.periods[number - 1] if number <= was.lived else None, character, edit.write.seat)
        if (changed & PROMOTION and not leave.promotion) or (changed & ARRIVAL and not leave.arrival):
            raise NotYours("In play, you fill in new periods. Only the GM changes the others.")
        for field in changed:
            setattr(row, field, changes[field])
        row.save()
        if "kind" in changed:
            _forget_impossible_turns(character, row)
        if character.is_draft:
            _take_lone_promotions(character)
        life = read(character)
        if not (character.is_draft or edit.write.seat.is_gm):
            _refuse_new_faults(was, life)
        edges = life.edges
        if gained := [f"{edge.name} {edge.written}" for edge in edges if edge not in was.edges]:
            edit.report(f"{character.name}, at {number * was.pace}: {' and '.join(gained)}.")
        else:
            edit.touch(Sight.WHOLE if edges == was.edges else Sight.RATINGS)


def _forget_impossible_turns(character: Character, arrival: Chapter) -> None:
    """Nothing turns into a Tool or out of one."""
    promotions = character.chapters.filter(promotes=arrival.number)
    turned = (
        promotions.exclude(core_kind=Kind.TOOL) if arrival.kind == Kind.TOOL else promotions.filter(core_kind=Kind.TOOL)
    )
    turned.update(core_kind="")


def _take_lone_promotions(character: Character) -> None:
    """The builder shows a lone choice as made, also when its Edge was named after the period that promotes it."""
    while lone := next((period for period in read(character).periods if period.has_lone_promotion), None):
        (brought,) = lone.candidates
        character.chapters.filter(number=lone.number).update(promotes=brought)


def settle_pace(character: Character) -> None:
    character.lives.update(settled_pace=character.campaign.period_years)


def checked_period(number: int, changes: Mapping[str, Any]) -> dict[str, Any]:
    if not 1 <= number <= MOST_PERIODS:
        raise Refusal(f"Periods are numbered from 1 to {MOST_PERIODS}.")
    changes = dict(changes)
    for field, longest in (("story", text.LONGEST_LINE), ("name", text.LONGEST_NAME), ("core_name", text.LONGEST_NAME)):
        if field in changes:
            changes[field] = text.line(changes[field], field, longest)
    if number % 2 and (stray := [field for field in sorted(PROMOTION) if changes.get(field)]):
        raise Refusal("Only every second period promotes an Edge. Leave that out.", stray[0])
    return changes


def _refuse_new_faults(was: Life, life: Life) -> None:
    """A fault would open a settled period to its player again."""
    known = {fault.place for fault in was.faults}
    for fault in life.faults:
        if fault.place not in known:
            raise Refusal(f"That clashes with what is settled already. {fault.message}")


def grant_edge(
    actor: Seat, character_id: str, name: str, kind: str, core: bool = False, supernatural: bool = False
) -> None:
    with editing(actor, character_id, gm=True, section=Section.TIMELINE) as edit:
        grant = new_grant(edit.character, read(edit.character), name, kind, core, supernatural)
        grant.save()
        edge = edge_of(grant)
        edit.report(f"{edit.character.name} gains {edge.name} {edge.written}, {edge.standing}.")


def new_grant(
    character: Character, life: Life, name: str, kind: str, core: bool = False, supernatural: bool = False
) -> Grant:
    """Checked, and not yet saved."""
    divine = kind == Kind.DIVINE
    grant = Grant(
        character=character,
        name=text.name(name),
        kind=kind,
        core=core or divine,
        supernatural=supernatural and not divine,
    )
    if fault := life.grant_fault(edge_of(grant)):
        raise Refusal(fault, "name")
    if len(life.grants) >= MOST_GRANTS:
        raise Refusal(f"A sheet holds at most {MOST_GRANTS} granted Edges. Take one back first.")
    return grant


def take_back_edge(actor: Seat, character_id: str, grant_id: str) -> None:
    with editing(actor, character_id, gm=True, section=Section.TIMELINE) as edit:
        grant = get_object_or_404(edit.character.grants.all(), pk=grant_id)
        edit.report(f"{edit.character.name} loses {grant.name}.")
        grant.delete()
