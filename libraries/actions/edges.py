"""The list of suggested Edges."""

from typing import Any

from campaigns.models import Seat
from campaigns.writing import writing
from libraries.access import edges_for, found_in
from libraries.models import Edge
from libraries.written_lore import amend_edge


def save_edge(actor: Seat, edge_id: str | None, **changes: Any) -> Edge:
    with writing(actor, gm=True) as write:
        edges = edges_for(write.seat)
        edge = found_in(edges, edge_id) if edge_id else Edge(library=write.campaign.library)
        amend_edge(edge, changes, edges.values())
        edge.save()
        write.touch()
        return edge
