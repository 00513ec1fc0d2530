"""What a skill or a move rests on, and what it opens, rank by rank."""

from collections.abc import Iterator
from dataclasses import dataclass

from libraries.graphs import Graph, Node, laid_out
from rules.three_d6 import explain
from rules.three_d6.library import Library, Skill
from rules.three_d6.move_words import MoveWords
from rules.three_d6.moves import Move
from rules.three_d6.requirements import NOTHING, Group, Mode, Need, NeedsMove, NeedsSkill, Requirement
from rules.three_d6.routes import key_of, name_of, need_for

MOST_BEHIND, MOST_DRAWN_OPENED = 16, 6
"""Of what it rests on through something else, and of what each rank opens."""


@dataclass(frozen=True)
class Branch:
    key: str
    name: str
    entry_id: str | None
    """Of a skill or a move that has a tree of its own."""
    needs: str
    role: str
    """needed, own or opened."""


@dataclass(frozen=True)
class Tree:
    entry: Skill | Move
    about: list[str]
    nodes: list[Node]
    """Each holds a `Branch`. A dashed line is one of several that would do."""
    opened: list[tuple[str, list[Branch]]]
    """All of it, by the rank that opens it."""

    @property
    def graph(self) -> Graph:
        return laid_out(self.nodes)

    @property
    def asking(self) -> list[Branch]:
        return [node.content for node in self.nodes if node.content.role != "opened" and node.content.needs]


def tree_of(library: Library, entry: Skill | Move) -> Tree:
    own = [need_for(library, (entry.id, rank)) for rank in (entry.ranks if isinstance(entry, Skill) else [1])]
    needs: dict[str, Need] = {key_of(need): need for need in own}
    for place, need in enumerate(waiting := list[Need](own)):  # It grows as it is read.
        for other, _ in _lines_to(library, need):
            if key_of(other) not in needs and (place < len(own) or len(needs) < len(own) + MOST_BEHIND):
                needs[key_of(other)] = other
                waiting.append(other)
    roles = dict.fromkeys(needs, "needed") | dict.fromkeys(map(key_of, own), "own")
    opened = {need: _opened_by(library, need) for need in own}
    for others in opened.values():
        needs |= {key_of(other): other for other in others[:MOST_DRAWN_OPENED]}
    nodes = [
        Node(
            key,
            _branch(library, need, roles.get(key, "opened")),
            {key_of(other): is_one_way for other, is_one_way in _lines_to(library, need) if key_of(other) in needs},
        )
        for key, need in needs.items()
    ]
    in_words = [
        (name_of(need, library), [_branch(library, other, "opened") for other in others])
        for need, others in opened.items()
        if others
    ]
    if isinstance(entry, Move):
        return Tree(entry, [MoveWords(entry, library).opening, MoveWords(entry, library).access], nodes, in_words)
    return Tree(entry, [entry.description, *explain.nature(entry, library)], nodes, in_words)


def _asked_by(library: Library, need: Need) -> list[Requirement]:
    """All but the rank below."""
    if not isinstance(need, NeedsSkill | NeedsMove) or library.hides(need.subject):
        return []
    if move := library.moves.get(need.subject):
        grants = tuple(NeedsSkill(*grant) for grant in move.granted_by)
        asked = [move.requires, Group(Mode.ANY, grants) if grants else NOTHING]
    else:
        skill = library.skills[need.subject]
        asked = [skill.requirement(need.at_least)]
        asked += [NeedsSkill(skill.limited_to, need.at_least)] if skill.limited_to else []
        asked += [NeedsSkill(skill.minor_of, 1)] if skill.minor_of and skill.free else []
    return [requirement for requirement in asked if requirement != NOTHING]


def _lines_to(library: Library, need: Need) -> list[tuple[Need, bool]]:
    lines = [line for requirement in _asked_by(library, need) for line in _leaves(requirement, is_one_way=False)]
    has_one_below = isinstance(need, NeedsSkill) and need.at_least > 1 and not library.hides(need.subject)
    return [*lines, (NeedsSkill(need.subject, need.at_least - 1), False)] if has_one_below else lines


def _leaves(requirement: Requirement, is_one_way: bool) -> Iterator[tuple[Need, bool]]:
    if isinstance(requirement, Group):
        for part in requirement.parts:
            yield from _leaves(part, is_one_way or (requirement.mode is Mode.ANY and len(requirement.parts) > 1))
    else:
        yield requirement, is_one_way


def _opened_by(library: Library, need: Need) -> list[Need]:
    rank = (need.subject, need.at_least)
    skills = [skill for skill in library.skills.values() if skill.id != need.subject and not skill.retired]
    ranks = [(skill.id, its) for skill in skills for its in skill.ranks if rank in skill.rests_on(its)]
    ranks += [(move.id, 1) for move in library.moves.values() if rank in move.rests_on() and not move.retired]
    return [need_for(library, other) for other in ranks]


def _branch(library: Library, need: Need, role: str) -> Branch:
    asked = dict.fromkeys(explain.described(part, library) for part in _asked_by(library, need))
    has_a_tree = role != "own" and not library.hides(need.subject)
    words = "; and ".join(asked)
    return Branch(key_of(need), name_of(need, library), need.subject if has_a_tree else None, words, role)
