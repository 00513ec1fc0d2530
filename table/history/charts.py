"""The geometry of the charts. Widths are percentages, so they fit any screen and their text keeps its size."""

from dataclasses import dataclass
from itertools import count
from math import ceil

from rules.luck import Luck, Spread

FLOOR, HEIGHT, MARGIN = 210, 200, 8.0
_AXES = {
    "3d6": "Sum of the three dice",
    "2d6": "Sum of the two dice",
    "d6": "The die",
    "coins": "Coins that showed the side",
}


@dataclass(frozen=True)
class Column:
    total: int
    seen: int
    expected: float
    x: float
    width: float
    top: float
    curve: float

    @property
    def left(self) -> float:
        return self.x - self.width / 2

    @property
    def height(self) -> float:
        return FLOOR - self.top


@dataclass(frozen=True)
class Histogram:
    spread: Spread
    axis: str
    columns: list[Column]
    guides: list[tuple[int, float]]

    @property
    def title(self) -> str:
        return "How the coins fell" if self.spread.method == "coins" else "How the dice fell"

    @property
    def in_words(self) -> str:
        falls = (f"{column.total}: {column.seen}, expected {column.expected:.1f};" for column in self.columns)
        return f"Times each total fell: {' '.join(falls)}"

    @property
    def segments(self) -> list[tuple[Column, Column]]:
        return list(zip(self.columns, self.columns[1:], strict=False))


def histogram(spread: Spread) -> Histogram:
    tallest = max(max(seen, expected) for _, seen, expected in spread.totals)
    step = next(digit * 10**power for power in count() for digit in (1, 2, 5) if digit * 10**power * 4 >= tallest)
    top, pitch = step * ceil(tallest / step), (100 - MARGIN) / len(spread.totals)

    def level(times: float) -> float:
        return FLOOR - HEIGHT * times / top

    columns = [
        Column(total, seen, expected, MARGIN + pitch * (place + 0.5), pitch * 0.74, level(seen), level(expected))
        for place, (total, seen, expected) in enumerate(spread.totals)
    ]
    return Histogram(spread, _AXES[spread.method], columns, [(tick, level(tick)) for tick in range(0, top + 1, step)])


@dataclass(frozen=True)
class Gauge:
    luck: Luck
    x: float
    band: float

    @property
    def band_left(self) -> float:
        return 50 - self.band / 2


def gauges(everyone: list[Luck]) -> list[Gauge]:
    widest = max([1, *(max(abs(luck.surplus), luck.band) for luck in everyone)])
    return [Gauge(luck, 50 + 46 * luck.surplus / widest, 92 * luck.band / widest) for luck in everyone]
