"""The list of suggested Edges."""

from typing import Any

from campaigns.models import Campaign, Seat
from campaigns.writing import writing
from libraries.access import edges_for, found_in
from libraries.actions.offers import starter_file
from libraries.models import Edge
from libraries.written import LONGEST_DESCRIPTION, name_taken
from rules.words import fold
from web import text


def stock_starter_edges(campaign: Campaign) -> None:
    Edge.objects.bulk_create(
        Edge(library=campaign.library, folded_name=fold(written["name"]), **written)
        for written in starter_file("starter_edges.yaml")["edges"]
    )


def save_edge(actor: Seat, edge_id: str | None, **changes: Any) -> Edge:
    with writing(actor, gm=True) as write:
        edges = edges_for(write.seat)
        edge = found_in(edges, edge_id) if edge_id else Edge(library=write.campaign.library)
        for field, value in changes.items():
            setattr(edge, field, value)
        edge.name, edge.folded_name = text.name(edge.name), fold(edge.name)
        edge.description = text.passage(edge.description, "description", LONGEST_DESCRIPTION)
        for other in edges.values():
            if other != edge and other.folded_name == edge.folded_name:
                raise name_taken("Edge", other.name, other.retired)
        edge.save()
        write.touch()
        return edge
