"""An Edge, and what Edges are worth in an action."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from rules.edge.basic import NO_EDGE
from rules.feats import Feat, Worth, find
from rules.ratings import Part, Rating
from rules.refusal import Refusal


class Kind(StrEnum):
    SKILL = "skill"
    TALENT = "talent"
    TOOL = "tool"
    DIVINE = "divine"

    @property
    def label(self) -> str:
        return self.capitalize()

    @property
    def means(self) -> str:
        return _MEANINGS[self]

    def numbers(self, core: bool) -> tuple[int, int]:
        """Practical and technical."""
        if self is Kind.DIVINE:
            return 6, 6
        practical, technical = (2, 2) if self is Kind.SKILL else (3, 1)
        return (2 * practical, 2 * technical) if core else (practical, technical)

    @property
    def as_minor(self) -> str:
        return "{}/{}".format(*self.numbers(core=False))

    @property
    def as_core(self) -> str:
        return "{}/{}".format(*self.numbers(core=True))


_MEANINGS = {
    Kind.SKILL: "something learned",
    Kind.TALENT: "a natural gift",
    Kind.TOOL: "one signature item",
    Kind.DIVINE: "a god’s domain",
}
MORTAL_KINDS = (Kind.SKILL, Kind.TALENT, Kind.TOOL)
MORTAL_CHOICES = [kind.value for kind in MORTAL_KINDS]
TOOL_USES = {"itself": "using it", "similar": "using one like it", "maintenance": "looking after it"}
DIVINE_USES = ("sense", "create", "warp")


@dataclass(frozen=True)
class Edge:
    id: str
    name: str
    kind: Kind
    core: bool = False
    supernatural: bool = False

    @property
    def practical(self) -> int:
        return self.kind.numbers(self.core)[0]

    @property
    def technical(self) -> int:
        return self.kind.numbers(self.core)[1]

    @property
    def written(self) -> str:
        return f"{self.practical}/{self.technical}"

    @property
    def nature(self) -> str:
        return f"{'supernatural ' * self.supernatural}{self.kind.label}"

    @property
    def standing(self) -> str:
        return self.nature if self.kind is Kind.DIVINE else f"{'Core' if self.core else 'Minor'} {self.nature}"

    @property
    def slot(self) -> str:
        """The field of a `Feat` that it fills. An action takes one Edge in each."""
        return self.kind.value if self.kind in (Kind.TOOL, Kind.DIVINE) else "rating"

    @property
    def rating(self) -> Rating:
        parts = (Part(self.name, self.practical),)
        return Rating(self.id, self.name, "edge", self.standing, parts, self.written, self.nature)


def worth_of(edges: Sequence[Edge], feat: Feat) -> Worth:
    feat.refuse_all_but("theory", "tool", "tool_use", "divine", "divine_use")
    used = _used(edges, feat)
    base, tool, divine = (used.get(slot) for slot in ("rating", "tool", "divine"))
    if feat.tool_use and (not tool or feat.theory or feat.tool_use not in TOOL_USES):
        raise Refusal("That says how a Tool is put to practice. Add a Tool, or leave it out.", "tool_use")
    if feat.divine_use and (not divine or base):
        raise Refusal("That says what a Divine Edge does with no Skill or Talent. Leave it out.", "divine_use")
    if feat.divine_use not in ("", *DIVINE_USES):
        raise Refusal("A Divine Edge can sense, create or warp its domain, and never destroy it.", "divine_use")
    parts = []
    if base:
        how, value = ("theory", base.technical) if feat.theory else ("practice", base.practical)
        parts.append(Part(base.name, value, f"{base.standing}, {how}"))
    if tool:
        parts.append(_from_tool(tool, base, feat))
    if divine:
        how = f", to {feat.divine_use}" if feat.divine_use else ""
        parts.append(Part(divine.name, divine.practical, f"Divine{how}"))
    main = base or tool or divine
    if main is None:
        return Worth(NO_EDGE, ())
    helping = tuple(edge.id for edge in used.values() if edge != main)
    return Worth(f"{main.name}{', in theory' * feat.theory}", tuple(parts), main.id, main.name, helped_by=helping)


def _used(edges: Sequence[Edge], feat: Feat) -> dict[str, Edge]:
    """By slot. The rating may be an Edge of any kind."""
    used: dict[str, Edge] = {}
    for field in ("rating", "tool", "divine"):
        if not (named := getattr(feat, field)):
            continue
        edge = find(edges, named)
        if edge is None:
            raise Refusal(f"There is no Edge called “{named}” on this sheet. Pick one that is, or none.", field)
        if field not in ("rating", edge.slot):
            raise Refusal(f"{edge.name} is a {edge.kind.label} Edge, so it does not go there. Pick another.", field)
        if used.setdefault(edge.slot, edge) != edge:
            raise Refusal(f"An action takes at most one {edge.kind.label} Edge. Leave one out.", field)
    return used


def _from_tool(tool: Edge, base: Edge | None, feat: Feat) -> Part:
    if not feat.theory:
        use = feat.tool_use or "itself"
        return Part(tool.name, tool.practical if use == "itself" else tool.technical, f"Tool, {TOOL_USES[use]}")
    if base is None or base.kind is not Kind.SKILL:
        raise Refusal(f"In theory, {tool.name} counts only on top of a Skill. Add one, or leave the Tool out.", "tool")
    return Part(tool.name, tool.technical, "Tool, theory about it")
