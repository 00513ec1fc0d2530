"""Laying out in rows things that lead to each other, for `templates/libraries/macros/graph.html`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from graphlib import TopologicalSorter
from statistics import mean
from typing import Any

MOST_ACROSS = 8
PASSING_WIDTH = 0.15
"""Of the place of a line that passes through a row, where a node's is 1. The styles say the same."""


@dataclass(frozen=True)
class Node:
    key: str
    content: Any
    after: Mapping[str, bool]
    """The keys that lead to it, and whether each one's line is dashed."""


@dataclass(frozen=True)
class Cell:
    key: str
    node: Node | None
    """None where a line from the node with that key passes through."""
    after: Mapping[str, bool]

    @property
    def is_dashed(self) -> bool:
        return all(self.after.values())


@dataclass(frozen=True)
class Line:
    start: float
    end: float
    """In per cent of the width."""
    is_dashed: bool
    has_a_tip: bool


@dataclass(frozen=True)
class Row:
    lines: list[Line]
    """From the row above."""
    cells: list[Cell]


@dataclass(frozen=True)
class Graph:
    rows: list[Row]

    @property
    def across(self) -> int:
        return max((sum(bool(cell.node) for cell in row.cells) for row in self.rows), default=0)

    @property
    def fits(self) -> bool:
        return self.across <= MOST_ACROSS


def laid_out(nodes: Sequence[Node]) -> Graph:
    levels, rows, above = _levels(nodes), [], dict[str, float]()
    for level in range(max(levels.values(), default=-1) + 1):
        cells = [Cell(node.key, node, node.after) for node in nodes if levels[node.key] == level]
        passing: dict[str, bool] = {}
        for node in (node for node in nodes if levels[node.key] > level):
            for key in (key for key in node.after if levels[key] < level):
                passing[key] = passing.get(key, True) and node.after[key]
        cells += [Cell(key, None, {key: is_dashed}) for key, is_dashed in passing.items()]
        cells.sort(key=lambda cell, above=above: mean([above[key] for key in cell.after] or [100]))  # type: ignore[misc]
        middles = _middles(cells)
        lines = [
            Line(above[key], middles[cell.key], is_dashed, has_a_tip=bool(cell.node))
            for cell in cells
            for key, is_dashed in cell.after.items()
        ]
        rows.append(Row(lines, cells))
        above = middles
    return Graph(rows)


def _levels(nodes: Sequence[Node]) -> dict[str, int]:
    """Each stands below all that leads to it. What nothing leads to stands just above its first use."""
    before = {node.key: node.after for node in nodes}
    levels: dict[str, int] = {}
    for key in TopologicalSorter(before).static_order():
        levels[key] = max((levels[other] + 1 for other in before[key]), default=0)
    for first in (node.key for node in nodes if not node.after):
        levels[first] = min((levels[node.key] - 1 for node in nodes if first in node.after), default=0)
    return levels


def _middles(cells: Sequence[Cell]) -> dict[str, float]:
    widths = [1 if cell.node else PASSING_WIDTH for cell in cells]
    return {
        cell.key: round(100 * (sum(widths[:place]) + widths[place] / 2) / sum(widths), 1)
        for place, cell in enumerate(cells)
    }


def without_shortcuts(before: Mapping[str, Sequence[str]]) -> dict[str, list[str]]:
    """A line says nothing if its start also leads to its end by way of something else."""
    behind: dict[str, set[str]] = {}
    for key in TopologicalSorter(before).static_order():
        behind[key] = {further for other in before[key] for further in (other, *behind[other])}
    return {
        key: [one for one in keys if not any(one in behind[other] for other in keys)] for key, keys in before.items()
    }
