"""The Edges that are suggested to players."""

from collections.abc import Iterable, Mapping
from typing import Any

from libraries.access import edges_for
from libraries.kinds.cleaning import amend_row, require_one_of
from libraries.kinds.drafts import Item
from libraries.kinds.kind import SeparateKind, own_columns, written_fields
from libraries.kinds.schemas import COMMON_KEYS, FLAG, choice
from libraries.models import Edge
from rules.edge.edges import MORTAL_CHOICES
from rules.three_d6.library import Library


def amend_edge(edge: Edge, changes: Mapping[str, Any], others: Iterable[Edge]) -> None:
    amend_row("Edge", edge, changes, others)
    require_one_of(edge.kind, MORTAL_CHOICES, "kind")


def _amend(old: Edge | None, changes: Mapping[str, Any], library: Library, others: Mapping[str, Edge]) -> Edge:
    row = old or Edge()
    amend_edge(row, changes, others.values())
    return row


def _read(item: Item, library: Library) -> Edge:
    edge = Edge(id=item.id)
    amend_edge(edge, item.changes(), ())
    return edge


KIND = SeparateKind(
    section="edges",
    noun="Edge",
    editor="edge",
    starter="starter_edges.yaml",
    load=edges_for,
    keys={**COMMON_KEYS, "kind": choice(MORTAL_CHOICES), "supernatural": FLAG},
    amend=_amend,
    read=_read,
    write=lambda edge, library: written_fields(edge, "name", "description", "kind", "supernatural", "retired"),
    model=Edge,
    columns=own_columns,
)
