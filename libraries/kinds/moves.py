"""Moves. `rules.three_d6.move_notation` reads and writes the notation whose shape is given here."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from libraries import models
from libraries.kinds.cleaning import dated, name_taken
from libraries.kinds.drafts import Item
from libraries.kinds.kind import Link, OfferedKind, without_blanks
from libraries.kinds.schemas import FLAG, NAME, array, choice, defined, integer, record, string
from rules.refusal import Refusal
from rules.three_d6.changes import MOST_CHANGES, ROLLER, TARGET
from rules.three_d6.effect_notation import HIGHEST_RESULT, MOST, MOST_OPTIONS, TAKES
from rules.three_d6.library import RANKS, Library
from rules.three_d6.move_notation import (
    ANY_SKILL,
    LONGEST_THEN,
    MOST_BRANCHES,
    MOST_GRANTS,
    OUTCOME_KEYS,
    read_move,
    write_move,
)
from rules.three_d6.move_words import MoveWords
from rules.three_d6.moves import Move, core_move
from rules.three_d6.reading import LONGEST_NOTE, Written
from rules.three_d6.requirements import DEGREES, needs_in
from web import text
from web.ids import new_id

_WORDS = string(LONGEST_NOTE)
_SPAN = {"for": _WORDS, "until": _WORDS}
_TAKE = choice([9, 10, 14, 18, *(words for words in TAKES if not words.isdecimal())])
_MODIFIER = integer(-7, 7)
_CLAUSE = {
    "then": string(LONGEST_THEN),
    "pick": integer(0, MOST_OPTIONS),
    "pick_bad": integer(0, MOST_OPTIONS),
    "picked_by": choice(["player", "gm"]),
    "tokens": defined("stock"),
    "points": defined("stock"),
    "effect": defined("effect"),
    "changes": array(defined("change"), MOST_CHANGES),
    **_SPAN,
}
_OUTCOME = {**_CLAUSE, "branches": array(defined("branch"), MOST_BRANCHES)}
_OPTION = record({"text": _WORDS, "price": integer(1, MOST), "effect": defined("effect")}, "text")
_EFFECT = {
    "name": NAME,
    "modifier": _MODIFIER,
    "upshift": integer(0, 4),
    "downshift": integer(0, 4),
    "floor": integer(0, HIGHEST_RESULT),
    "cap": integer(0, HIGHEST_RESULT),
    "take": {"anyOf": [_TAKE, _MODIFIER]},
    "bonus_limited_to": NAME,
    "only": record({"skill": NAME, "move": NAME}) | {"maxProperties": 1},
    **_SPAN,
}
_BY, _WHO = integer(-MOST, MOST), choice([ROLLER, TARGET])
_CHANGES = [
    record({"counter": NAME, "by": _BY, "who": _WHO}, "counter"),
    record({"condition": NAME, "effect": record(_EFFECT), "who": _WHO}, "condition"),
    record({"insanity": NAME, "degree": choice(DEGREES), "who": _WHO}, "insanity"),
    record({"clock": NAME, "by": _BY}, "clock"),
]
_DEFINITIONS = {
    "change": {"oneOf": _CHANGES},
    "options": array({"oneOf": [_WORDS, _OPTION]}, MOST_OPTIONS),
    "outcome": record(_OUTCOME, "then"),
    "branch": record({"if": _WORDS, **_CLAUSE}, "if", "then"),
    "stock": record({"count": {"oneOf": [integer(1, MOST), {"const": "d6/2"}]}, **_SPAN}, "count"),
    "effect": record(_EFFECT, "name"),
}
_ROLLED = record({"trait": NAME, "skill": NAME, "take": _TAKE}) | {"minProperties": 1, "maxProperties": 1}
_GRANT = record({"skill": NAME, "rank": integer(min(RANKS), max(RANKS))}, "skill", "rank")
_KEYS = {
    "name": NAME,
    "when": _WORDS,
    "if": _WORDS,
    "each_session": FLAG,
    "roll": {"oneOf": [choice(["3d6", ANY_SKILL, "d6/2", "coin"]), _ROLLED]},
    "for_everyone": FLAG,
    "cost": integer(0, MOST),
    "granted_by": array(_GRANT, MOST_GRANTS),
    "requires": defined("requirement"),
    "options": defined("options"),
    "bad_options": defined("options"),
    "retired": FLAG,
    "secret": FLAG,
    **_OUTCOME,
    **dict.fromkeys(OUTCOME_KEYS, defined("outcome")),
}


def checked_move(move_id: str, written: object, library: Library) -> Move:
    move = read_move(move_id, written, library.id_of)
    other = library.find_move(text.name(move.name))
    if core_move(move.name):
        raise Refusal(f"Every character has a move called {move.name} already. Pick another name.", "name")
    if other and other.id != move_id:
        raise name_taken("move", other.name, other.retired)
    return move


def rewritten(old: Move | None, written: Written, library: Library, others: object = None) -> Move:
    """It stays retired unless `written` says. A key whose value is None is left out."""
    old = old or Move(new_id(), "")
    given = {key: value for key, value in ({"retired": old.retired} | written).items() if value is not None}
    move = dated(checked_move(old.id, given, library), old)
    replace(library, moves={**library.moves, move.id: move}).check()
    return move


def _read(item: Item, library: Library) -> Move:
    move = checked_move(item.id, {**item.secrecy, **item.written}, library)
    return dated(move, item.old or move)


def _write(move: Move, library: Library) -> Written:
    written = write_move(move, library.name_of)
    written.pop("granted_by", None)  # A file gives that on the skill.
    for key in ("options", "bad_options"):
        if all(option == {"text": option["text"], "price": 1} for option in written.get(key, ())):
            written[key] = [option["text"] for option in written.get(key, ())]
    return {key: value for key, value in written.items() if value or key == "cost"}


def _granted_by(move: Move, library: Library) -> Written:
    return without_blanks({"granted_by": sorted(f"{library.name_of(skill)} {rank}" for skill, rank in move.granted_by)})


def _columns(move: Move) -> dict[str, Any]:
    listed = {"id": move.id, "name": move.name, "retired": move.retired, "retired_at": move.retired_at}
    return listed | {"rule": write_move(move, refer=str)}


def _searched(move: Move) -> list[str]:
    return [move.trigger, *(clause.then for clause in move.clauses.values()), *(option.text for option in move.options)]


def _rests_on(move: Move) -> Iterator[Link]:
    yield from ((skill, f"a move, granted at rank {rank}") for skill, rank in move.granted_by)
    yield from ((needed, "a move") for needed in {need.subject for need in needs_in(move.requires)})
    if rolled := move.skill or move.trait:
        yield rolled, "a move that rolls it"


KIND = OfferedKind(
    section="moves",
    noun="move",
    editor="move",
    held_in="moves",
    entries=lambda library: library.moves,
    keys=_KEYS,
    definitions=_DEFINITIONS,
    checks_own_types=True,
    amend=rewritten,
    blank=lambda item: Move(item.id, item.name),
    read=_read,
    write=_write,
    written_elsewhere=_granted_by,
    write_for_a_copy=lambda move, library: write_move(move, library.name_of),
    requires_in_words=lambda move, library: [MoveWords(move, library).access],
    model=models.Move,
    columns=_columns,
    searched=_searched,
    about=lambda move, library: [MoveWords(move, library).opening],
    needs=lambda move, library: [MoveWords(move, library).access],
    rests_on=_rests_on,
)
