"""Basic Edges: a character is a name and one or two of them."""

from dataclasses import dataclass

from rules.edge.rolls import BasicRoll
from rules.feats import Fault, Feat, Worth, find
from rules.ratings import Part, Rating
from rules.refusal import Refusal

MOST_EDGES = 2
NO_EDGE = "No Edge"
GM_GRANTS_THEM = "In this campaign only the GM gives supernatural Edges"


def chance_in_words(value: int) -> str:
    odds = BasicRoll(value).odds
    return f"{odds.successes} in {odds.out_of}"


@dataclass(frozen=True)
class BasicEdge:
    id: str
    name: str
    supernatural: bool = False
    from_gm: bool = False

    @property
    def rating(self) -> Rating:
        value, standing = (4, "supernatural Edge") if self.supernatural else (2, "Edge")
        return Rating(self.id, self.name, "edge", standing, (Part(self.name, value),), chance_in_words(value))


@dataclass(frozen=True)
class BasicEdges:
    name: str
    edges: tuple[BasicEdge, ...]
    may_pick_supernatural: bool = False
    is_npc: bool = False

    tally = None

    @property
    def faults(self) -> list[Fault]:
        if not (self.edges or self.is_npc):
            return [Fault("edges", f"{self.name} needs an Edge: something that they are good at.")]
        return [
            Fault(edge.id, f"{GM_GRANTS_THEM}. Make {edge.name} an ordinary one, or ask the GM for it.")
            for edge in self.edges
            if edge.supernatural and not (edge.from_gm or self.may_pick_supernatural)
        ]

    def ratings(self) -> list[Rating]:
        return [edge.rating for edge in self.edges]

    def lists(self, name_or_id: str) -> bool:
        return find(self.edges, name_or_id) is not None

    def worth(self, feat: Feat) -> Worth:
        feat.refuse_all_but()
        if not feat.rating:
            return Worth(NO_EDGE, ())
        edge = find(self.edges, feat.rating)
        if edge is None:
            raise Refusal(
                f"{self.name} has no Edge called “{feat.rating}”. Pick one from the sheet, or none.", "rating"
            )
        return Worth(edge.name, (edge.rating.as_modifier(),), edge.id, edge.name)
