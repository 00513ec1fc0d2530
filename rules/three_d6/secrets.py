"""House: skills, languages and moves that a player knows nothing of until they hold them, or are shown them."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import TypeVar

from rules.three_d6.library import Library, Skill
from rules.three_d6.move_notation import write_move
from rules.three_d6.moves import Move
from rules.three_d6.requirements import NOTHING

UNKNOWN = "something secret"

Entry = TypeVar("Entry")


class _Veiled(dict[str, Entry]):
    """A list or a search finds only what is shown. An entry that refers to a hidden one gets its stand-in."""

    def __init__(self, whole: Mapping[str, Entry], hidden: Collection[str]) -> None:
        super().__init__({entry_id: entry for entry_id, entry in whole.items() if entry_id not in hidden})
        self._whole = whole

    def __missing__(self, entry_id: str) -> Entry:
        return self._whole[entry_id]


def veiled(library: Library, hidden: Collection[str]) -> Library:
    """As it reads to somebody who may not know of these entries. Every sheet still comes to the same numbers."""
    skills = {id: _nameless_skill(skill) if id in hidden else skill for id, skill in library.skills.items()}
    moves = {id: _nameless_move(move) if id in hidden else move for id, move in library.moves.items()}
    whole = replace(library, skills=skills, moves=moves)
    return replace(library, skills=_Veiled(skills, hidden), moves=_Veiled(moves, hidden), with_stand_ins=whole)


def _nameless_skill(skill: Skill) -> Skill:
    return replace(skill, name=UNKNOWN, description="")


def _nameless_move(move: Move) -> Move:
    return replace(move, name=UNKNOWN, trigger="", clauses={}, options=(), bad_options=())


def held_secrets(library: Library, bought: Mapping[str, int]) -> set[str]:
    """Those that were bought, or came with a rank that was. `bought` has the highest rank of each."""

    def comes_with(entry: Skill | Move) -> Collection[tuple[str, int]]:
        if isinstance(entry, Move):
            return entry.granted_by
        return [(entry.minor_of, 1)] if entry.free and entry.minor_of else []

    def is_held(entry_id: str, rank: int) -> bool:
        skill = library.skills[entry_id]
        if skill.free and skill.minor_of and is_held(skill.minor_of, 1):
            return True
        return rank <= max(bought.get(entry_id, 0), 0 if skill.secret else skill.starting_rank)

    return {
        entry.id
        for entry in library.secrets.values()
        if entry.id in bought or any(is_held(*rank) for rank in comes_with(entry))
    }


def secrets_named(library: Library, rating: str, move: str | None = None) -> list[Skill | Move]:
    """The secret entries that the card of such a roll would name."""
    whole = library.whole
    if not whole.secrets:
        return []
    named = [entry.id] if (entry := library.find(rating)) else []
    if made := library.find_move(move or ""):
        named += [made.id, *_referred_to_by(made)]
    named += [skill.minor_of for id in named if (skill := whole.skills.get(id)) and skill.minor_of]
    return [whole.secrets[entry_id] for entry_id in dict.fromkeys(named) if entry_id in whole.secrets]


def _referred_to_by(move: Move) -> list[str]:
    ids: list[str] = []

    def note(entry_id: str) -> str:
        ids.append(entry_id)
        return entry_id

    write_move(replace(move, granted_by=(), requires=NOTHING), note)
    return ids
