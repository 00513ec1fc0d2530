"""A life as tables: a column for each period and a row for each Edge, in stretches that fit a page."""

from dataclasses import dataclass
from math import ceil

from rules.edge.edges import Edge
from rules.edge.life import Life, Period

WIDEST = 7


@dataclass(frozen=True)
class Cell:
    span: int
    period: Period | None = None
    """Where it began, and where a tap leads. None for the blank before it."""
    edge: Edge | None = None
    """None where the Edge has yet to be named."""
    promoted: bool = False


@dataclass(frozen=True)
class Stretch:
    periods: list[Period]
    rows: list[list[Cell]]
    carried: list[Edge]
    """From earlier stretches, and unchanged in this one."""


def stretches(life: Life) -> list[Stretch]:
    periods = life.periods
    width = ceil(len(periods) / ceil(len(periods) / WIDEST)) if periods else 1
    promotions = {other.chapter.promotes: other for other in periods if other.promoted}
    drawn = []
    for start in range(0, len(periods), width):
        shown = periods[start : start + width]
        brought = [other for other in periods if other in shown or promotions.get(other.number) in shown]
        carried = [edge for edge in periods[start - 1].held if edge in shown[-1].held] if start else []
        drawn.append(
            Stretch(shown, [_row(period, promotions.get(period.number), shown) for period in brought], carried)
        )
    return drawn


def _row(arrival: Period, promotion: Period | None, shown: list[Period]) -> list[Cell]:
    first, end = shown[0].number, shown[-1].number + 1
    begins = max(first, arrival.number)
    turns = min(end, promotion.number) if promotion else end
    cells = [
        Cell(begins - first),
        Cell(turns - begins if arrival.arrived else 1, arrival, arrival.arrived, promoted=promotion is not None),
        Cell(end - turns, promotion, promotion.promoted)
        if promotion
        else Cell(0 if arrival.arrived else end - begins - 1),
    ]
    return [cell for cell in cells if cell.span]
