from collections.abc import Mapping, Sequence
from typing import Any

from campaigns.allowances import require_space_in
from campaigns.models import Seat
from characters.actions.characters import change_character, start_draft
from characters.actions.editing import editing
from characters.models import Character
from characters.sections.basic_edges.models import BasicEdge
from characters.sections.basic_edges.reading import may_change, read
from rules.edge.basic import GM_GRANTS_THEM, MOST_EDGES
from rules.refusal import NotYours, Refusal
from rules.systems import Section
from rules.words import fold, listed
from web import text
from web.transactions import write_transaction


def set_edges(actor: Seat, character_id: str, edges: Sequence[Mapping[str, Any]]) -> None:
    """Each has a `name`, and may be `supernatural`. They replace those on the sheet."""
    wanted = [(text.name(edge["name"], "edges"), bool(edge.get("supernatural"))) for edge in edges]
    if len(wanted) > MOST_EDGES or len({fold(name) for name, _ in wanted}) < len(wanted):
        raise Refusal("A character has one Edge, or two different ones.", "edges")
    with editing(actor, character_id, section=Section.BASIC_EDGES) as edit:
        character, by_gm, was = edit.character, edit.write.seat.is_gm, read(edit.character)
        if wanted == [(edge.name, edge.supernatural) for edge in was.edges]:
            return
        if not may_change(was, character, edit.write.seat):
            raise NotYours("In play, only the GM changes Edges.")
        stored = {fold(row.name): row for row in character.basic_edges.all()}
        for place, (name, supernatural) in enumerate(wanted):
            row = stored.pop(fold(name), None) or BasicEdge(character=character)
            if supernatural and not row.supernatural:
                if not (by_gm or was.may_pick_supernatural):
                    raise Refusal(f"{GM_GRANTS_THEM}. Leave {name} ordinary, and ask the GM.", "edges")
                row.from_gm = by_gm
            row.place, row.name, row.supernatural = place, name, supernatural
            row.save()
        character.basic_edges.filter(pk__in=[row.pk for row in stored.values()]).delete()
        if not (by_gm or character.is_draft) and (faults := read(character).faults):
            raise Refusal(faults[0].message, "edges")
        names = listed(f"{name}{' (supernatural)' * supernatural}" for name, supernatural in wanted)
        edit.report(f"{character.name} now has {names or 'no Edge'}.")


def start_playing(actor: Seat, name: str, edges: Sequence[Mapping[str, Any]], **whose: Any) -> Character:
    """A whole character at once, or nothing."""
    require_space_in(actor)
    with write_transaction():
        character = start_draft(actor, name, **whose)
        set_edges(actor, character.pk, edges)
        return change_character(actor, character.pk, state=Character.State.PLAYING)
