"""A Grid laid out for templates."""

from dataclasses import dataclass

from rules.grid.shape import Attribute, PointSet, Shape
from rules.grid.sheet import Grid


@dataclass(frozen=True)
class Cell:
    attribute: Attribute
    score: int
    gauge: int
    value: int
    point_set: PointSet
    left: int
    """In its set."""
    undoable: bool

    @property
    def id(self) -> str:
        return self.attribute.id

    @property
    def pips(self) -> list[bool]:
        return [place < self.gauge for place in range(self.score)]

    @property
    def spent(self) -> list[bool]:
        return [place < self.point_set.points - self.left for place in range(self.point_set.points)]


def grid_rows(grid: Grid | Shape) -> list[list[Cell]]:
    """A bare shape is laid out as a new character would find it."""
    grid = grid if isinstance(grid, Grid) else Grid("", grid)
    sets = {attribute: point_set for point_set in grid.shape.point_sets for attribute in point_set.attributes}
    rows = [[Attribute(column, row) for column in grid.shape.columns] for row in grid.shape.rows]
    return [
        [
            Cell(
                attribute,
                grid.score(attribute),
                grid.gauge(attribute),
                grid.value(attribute),
                sets[attribute],
                grid.left(sets[attribute]),
                attribute.id in grid.undoable,
            )
            for attribute in row
        ]
        for row in rows
    ]
