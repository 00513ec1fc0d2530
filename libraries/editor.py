"""The requirements editor: a skill's ranks as form fields, reshaped by its buttons and saved only on Save.

A node's path is its rank, then its place in each group: the fields of the second condition of rank 3 start "3.1-".
"""

from dataclasses import dataclass, field
from typing import Any

from django.http import QueryDict

from rules.three_d6.building import TRAITS_IN_PLAY
from rules.three_d6.library import RANKS, Library
from rules.three_d6.notation import DEEPEST, WIDEST, WIDEST_CHANGE
from rules.three_d6.reading import Written
from rules.three_d6.requirements import Degree

GROUPS = ("all", "any")
NEEDS = ("skill", "trait", "insanity", "move")


@dataclass
class Node:
    kind: str
    subject: str = ""
    """A skill's, trait's or move's id, or a degree of insanity."""
    at_least: int = 1
    note: str = ""
    parts: list["Node"] = field(default_factory=list)
    path: str = ""

    @property
    def is_group(self) -> bool:
        return self.kind in GROUPS

    @property
    def has_room(self) -> bool:
        return self.is_group and len(self.parts) < WIDEST

    @property
    def may_nest(self) -> bool:
        return self.path.count(".") + 1 < DEEPEST

    @property
    def offers_paths(self) -> bool:
        return self.kind == "any"

    @property
    def other_mode(self) -> str:
        """A group within a group is only of use if it combines the other way."""
        return "any" if self.kind == "all" else "all"

    @classmethod
    def from_written(cls, written: Written) -> "Node":
        kind = next(key for key in (*GROUPS, *NEEDS) if key in written)
        note = written.get("note", "")
        if kind in GROUPS:
            return cls(kind, note=note, parts=[cls.from_written(part) for part in written[kind]])
        return cls(kind, written[kind], written.get("at_least", 1), note)

    @classmethod
    def from_form(cls, form: QueryDict, path: str) -> "Node":
        kind = form.get(f"{path}-kind", "")
        node = cls(
            kind if kind in (*GROUPS, *NEEDS) else "all",
            form.get(f"{path}-subject", ""),
            _whole(form.get(f"{path}-at_least", "")),
            form.get(f"{path}-note", ""),
        )
        while node.has_room and path.count(".") < DEEPEST and f"{path}.{len(node.parts)}-kind" in form:
            node.parts.append(cls.from_form(form, f"{path}.{len(node.parts)}"))
        return node

    def written(self) -> Written:
        written: Written = {self.kind: [part.written() for part in self.parts] if self.is_group else self.subject}
        if self.kind in ("skill", "trait"):
            written["at_least"] = self.at_least
        return written | {"note": self.note} if self.note else written

    def bare(self) -> "Node":
        """A group of one is that one."""
        return self.parts[0] if len(self.parts) == 1 and not self.note else self

    def number(self, path: str) -> None:
        self.path = path
        for place, part in enumerate(self.parts):
            part.number(f"{path}.{place}")

    def edit(self, verb: str, path: str) -> None:
        """`verb` is "remove", or the kind of node to add to the group at that path."""
        if path == self.path and self.has_room and (verb in NEEDS or (verb in GROUPS and self.may_nest)):
            self.parts.append(Node(verb, subject="minor" if verb == "insanity" else ""))
        self.parts = [part for part in self.parts if (verb, path) != ("remove", part.path)]
        for part in self.parts:
            part.edit(verb, path)


@dataclass
class RankFields:
    rank: int
    needs: Node
    imposes: Written

    @property
    def title(self) -> str:
        return RANKS[self.rank]

    def __post_init__(self) -> None:
        if not self.needs.is_group:
            self.needs = Node("all", parts=[self.needs])
        self.needs.number(str(self.rank))


def from_written(skill: Written) -> list[RankFields]:
    requires, imposes = skill.get("requires", {}), skill.get("imposes", {})
    return [
        RankFields(rank, Node.from_written(requires.get(str(rank), {"all": []})), imposes.get(str(rank), {}))
        for rank in RANKS
    ]


def from_form(form: QueryDict) -> list[RankFields]:
    """The ranks as posted, after the edit that the pressed button names."""
    verb, _, path = form.get("edit", "").partition(":")
    ranks = [RankFields(rank, Node.from_form(form, str(rank)), _imposition(form, rank)) for rank in RANKS]
    for fields in ranks:
        fields.needs.edit(verb, path)
        fields.needs.number(str(fields.rank))
    return ranks


def written(ranks: list[RankFields]) -> dict[str, Any]:
    return {
        "requires": {fields.rank: fields.needs.bare().written() for fields in ranks if fields.needs.parts},
        "imposes": {fields.rank: fields.imposes for fields in ranks if fields.imposes},
    }


def menus(library: Library) -> dict[str, Any]:
    """What the editor's lists offer."""
    return {
        "library": library,
        "rank_names": RANKS,
        "degrees": list(Degree),
        "trait_values": TRAITS_IN_PLAY,
        "trait_changes": [change for change in range(-WIDEST_CHANGE, WIDEST_CHANGE + 1) if change],
    }


def _imposition(form: QueryDict, rank: int) -> Written:
    imposes: Written = {}
    degree, name = form.get(f"{rank}-imposes-insanity", ""), form.get(f"{rank}-imposes-name", "")
    if degree:  # Choosing "No insanity" clears its name too.
        imposes |= {"insanity": degree, "name": name}
    if trait := form.get(f"{rank}-imposes-trait"):
        imposes |= {"trait": trait, "change": _whole(form.get(f"{rank}-imposes-change", ""))}
    return imposes


def _whole(typed: str) -> int:
    try:
        return int(typed)
    except ValueError:
        return 1
