"""The moves that ranks grant. A file gives them on the skill or language, and the library keeps them on the move."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from libraries.faults import line_of
from libraries.kinds.cleaning import require_text
from libraries.kinds.drafts import Draft, Item
from rules.refusal import Refusal
from rules.three_d6.library import RANKS, Library, Skill
from rules.three_d6.move_notation import MOST_GRANTS
from rules.three_d6.moves import Move
from rules.words import sort_key


def check(written: Mapping[str, Any]) -> None:
    for granted in written.get("grants", {}).values():
        require_text(_names(granted), "grants")


def settle(draft: Draft) -> None:
    """A skill that is not in the file goes on granting what it did."""
    items, moves = [*draft.items["skills"], *draft.items["languages"]], draft.after["moves"]
    whole = {item.id for item in items if not item.partial}
    for move in list(moves.values()):
        old = draft.before["moves"].get(move.id)
        own = move.granted_by if move is not old else ()
        kept = [grant for grant in old.granted_by if grant[0] not in whole] if old and not move.for_everyone else []
        moves[move.id] = replace(move, granted_by=tuple(dict.fromkeys((*own, *kept))))
    for item in items:
        with draft.faults.noting(item.written, line_of(item.written, "grants") or item.line, item.name):
            _grant(item, moves, draft.library)


def write(skill: Skill, library: Library) -> dict[str, list[str]]:
    grants: dict[str, list[str]] = {}
    for rank, move in sorted(library.grants.get(skill.id, ()), key=lambda grant: (grant[0], sort_key(grant[1].name))):
        grants.setdefault(str(rank), []).append(move.name)
    return grants


def _grant(item: Item, moves: dict[str, Move], library: Library) -> None:
    for rank, granted in item.written.get("grants", {}).items():
        if str(rank) not in map(str, RANKS):
            raise Refusal("“grants” maps the ranks 1 to 4 to lists of moves.", "grants")
        for name in _names(granted):
            move = moves[library.move(name, "grants").id]
            grants = tuple(dict.fromkeys((*move.granted_by, (item.id, int(rank)))))
            if move.for_everyone or len(grants) > MOST_GRANTS:
                raise Refusal(f"{move.name} is open to all, or has {MOST_GRANTS} grants already.", "grants")
            moves[move.id] = replace(move, granted_by=grants)


def _names(granted: Any) -> list[Any]:
    return granted if isinstance(granted, list) else [granted]
