"""The list of suggested Edges."""

from typing import Any

from campaigns.models import Seat
from libraries.access import edges_for, found_in
from libraries.actions.changing import LibraryChange
from libraries.kinds.edges import amend_edge
from libraries.models import Edge
from web.transactions import again_if_overtaken


@again_if_overtaken
def save_edge(actor: Seat, edge_id: str | None, **changes: Any) -> Edge:
    change = LibraryChange(actor, adds=not edge_id)
    edges = edges_for(change.gm)
    edge = found_in(edges, edge_id) if edge_id else Edge(library=change.library)
    amend_edge(edge, changes, edges.values())
    with change.writing() as write:
        edge.save()
        write.touch()
    return edge
