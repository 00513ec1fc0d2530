"""The requirements editor: a skill's ranks as form fields, reshaped by its buttons and saved only on Save.

A node's path is its rank, then its place in each group: the fields of the second condition of rank 3 start "3.1-".
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from django.http import QueryDict

from libraries.effect_editor import Menus, effect_draft, written_standing_effect
from rules.three_d6.building import TRAITS_IN_PLAY
from rules.three_d6.library import RANKS, Library, Skill, Trait
from rules.three_d6.moves import Move
from rules.three_d6.notation import DEEPEST, WIDEST, WIDEST_CHANGE
from rules.three_d6.reading import Written
from rules.three_d6.requirements import Degree
from rules.words import signed
from web.drafts import Draft, draft_of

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
    effect: Draft | None = None
    """The fields of the effect that it carries, as a path of an "any"."""

    @property
    def effect_name(self) -> str:
        """With which those fields start."""
        return _effect_name(self.path)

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
        effect = effect_draft(written["effect"]) if "effect" in written else None
        if kind in GROUPS:
            return cls(kind, note=note, parts=[cls.from_written(part) for part in written[kind]], effect=effect)
        return cls(kind, written[kind], written.get("at_least", 1), note, effect=effect)

    @classmethod
    def from_form(cls, form: QueryDict, path: str) -> "Node":
        kind = form.get(f"{path}-kind", "")
        node = cls(
            kind if kind in (*GROUPS, *NEEDS) else "all",
            form.get(f"{path}-subject", ""),
            _whole(form.get(f"{path}-at_least", "")),
            form.get(f"{path}-note", ""),
            effect=draft_of(form, _effect_name(path)) or None,
        )
        while node.has_room and path.count(".") < DEEPEST and f"{path}.{len(node.parts)}-kind" in form:
            node.parts.append(cls.from_form(form, f"{path}.{len(node.parts)}"))
        return node

    def written(self) -> Written:
        written: Written = {self.kind: [part.written() for part in self.parts] if self.is_group else self.subject}
        if self.kind in ("skill", "trait"):
            written["at_least"] = self.at_least
        if effect := written_standing_effect(self.effect or {}):
            written["effect"] = effect
        return written | {"note": self.note} if self.note else written

    def bare(self) -> "Node":
        """A group of one is that one."""
        return self.parts[0] if len(self.parts) == 1 and not (self.note or self.effect) else self

    def number(self, path: str) -> None:
        self.path = path
        for place, part in enumerate(self.parts):
            part.number(f"{path}.{place}")

    def edit(self, verb: str, path: str) -> None:
        """`verb` is "remove", "effect", "no-effect", or the kind of node to add to the group at that path."""
        if path == self.path and verb in ("effect", "no-effect"):
            self.effect = {"name": ""} if verb == "effect" else None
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

    @property
    def contents(self) -> list[object]:
        needs = self.needs.bare().written() if self.needs.parts else None
        return [needs, {key: value for key, value in self.imposes.items() if value}]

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


Menu = list[tuple[object, str]]


def _named(entries: Iterable[Trait | Skill | Move], prompt: str) -> Menu:
    return [
        ("", prompt),
        *((entry.id, f"{entry.name} (retired)" if entry.retired else entry.name) for entry in entries),
    ]


@dataclass(frozen=True)
class ConditionMenus:
    """What the editor's lists offer."""

    ranks = tuple((rank, f"at least {rank}, {name}") for rank, name in RANKS.items())
    trait_values = tuple((value, f"at least {signed(value)}") for value in TRAITS_IN_PLAY)
    trait_changes = tuple((step, f"by {signed(step)}") for step in range(-WIDEST_CHANGE, WIDEST_CHANGE + 1) if step)
    imposed_insanities = (("", "No insanity"), *((degree.key, f"A {degree.label} insanity") for degree in Degree))
    needed_insanities = tuple(
        (degree.key, f"A {degree.label} insanity" if degree is max(Degree) else f"A {degree.label} insanity or worse")
        for degree in Degree
    )

    library: Library
    url: str
    """Where its buttons post."""
    editing: str | None = None
    """The id of the skill whose ranks these are."""

    @property
    def effects(self) -> Menus:
        return Menus(self.library)

    @property
    def traits(self) -> Menu:
        return _named(self.library.traits.values(), "Choose a trait")

    @property
    def changed_traits(self) -> Menu:
        return [("", "No change to a trait"), *((trait.id, trait.name) for trait in self.library.traits.values())]

    @property
    def moves(self) -> Menu:
        return _named(self.library.moves.values(), "Choose a move")

    def skills(self, chosen: str) -> Menu:
        offered = [skill for skill in self.library.skills.values() if skill.id != self.editing or skill.id == chosen]
        return _named(offered, "Choose a skill")


def _imposition(form: QueryDict, rank: int) -> Written:
    imposes: Written = {}
    degree, name = form.get(f"{rank}-imposes-insanity", ""), form.get(f"{rank}-imposes-name", "")
    if degree:  # Choosing "No insanity" clears its name too.
        imposes |= {"insanity": degree, "name": name}
    if trait := form.get(f"{rank}-imposes-trait"):
        imposes |= {"trait": trait, "change": _whole(form.get(f"{rank}-imposes-change", ""))}
    return imposes


def _effect_name(path: str) -> str:
    return f"{path.replace('.', '_')}-effect"


def _whole(typed: str) -> int:
    try:
        return int(typed)
    except ValueError:
        return 1
