"""The Grid as a GM has shaped it: its attributes, and the sets that share points."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

AVERAGE = 3
POINTS = {3: 10, 2: 7}
"""By the number of attributes in a set."""


class Column(StrEnum):
    PHYSICAL = "physical"
    MENTAL = "mental"
    SPIRITUAL = "spiritual"

    @property
    def means(self) -> str:
        return {"physical": "The body", "mental": "Wits and will", "spiritual": "Faith, magic and luck"}[self]


class Row(StrEnum):
    POWER = "power"
    ABILITY = "ability"
    PRESENCE = "presence"

    @property
    def means(self) -> str:
        return {"power": "Force, and harm you can take", "ability": "Most rolls", "presence": "How you strike others"}[
            self
        ]


_SPIRITUAL = {Row.POWER: "faith", Row.ABILITY: "magic, prayer, psionics", Row.PRESENCE: "luck, and the notice of gods"}


@dataclass(frozen=True)
class Attribute:
    """A compressed Grid has attributes with no column, or with no row."""

    column: Column | None
    row: Row | None

    @property
    def id(self) -> str:
        return "_".join(filter(None, (self.column, self.row)))

    @property
    def name(self) -> str:
        return self.id.replace("_", " ").title()

    @property
    def means(self) -> str:
        return _SPIRITUAL[self.row] if self.column is Column.SPIRITUAL and self.row else ""

    @property
    def has_gauge(self) -> bool:
        return self.row in (Row.POWER, None)

    @property
    def word_id(self) -> str:
        return self.column.value if self.column else "all"

    @property
    def word_label(self) -> str:
        return f"{(self.column or 'one').capitalize()} word"

    @property
    def word_example(self) -> str:
        return {Column.MENTAL: "Wary?", Column.SPIRITUAL: "Cynical?"}.get(self.column or Column.PHYSICAL, "Tough?")


@dataclass(frozen=True)
class PointSet:
    id: str
    name: str
    attributes: tuple[Attribute, ...]

    @property
    def points(self) -> int:
        return POINTS[len(self.attributes)]


@dataclass(frozen=True)
class Shape:
    dropped_column: str = ""
    dropped_row: str = ""
    only: str = ""
    """Compressed to the names of the "rows" or of the "columns"."""
    sets: str = "columns"
    lowest: int = 1
    highest: int = 6

    @property
    def columns(self) -> list[Column | None]:
        return [None] if self.only == "rows" else [column for column in Column if column != self.dropped_column]

    @property
    def rows(self) -> list[Row | None]:
        return [None] if self.only == "columns" else [row for row in Row if row != self.dropped_row]

    @cached_property
    def attributes(self) -> list[Attribute]:
        return [Attribute(column, row) for column in self.columns for row in self.rows]

    @property
    def by_rows(self) -> bool:
        """Whether each set lies along a row."""
        return self.only == "columns" or (self.sets == "rows" and self.only != "rows")

    @cached_property
    def point_sets(self) -> list[PointSet]:
        lines: dict[str, list[Attribute]] = {}
        for attribute in self.attributes:
            lines.setdefault((attribute.row if self.by_rows else attribute.column) or "", []).append(attribute)
        return [PointSet(f"set-{key}", key.capitalize() or "the Grid", tuple(line)) for key, line in lines.items()]

    @property
    def gauges(self) -> list[Attribute]:
        return [attribute for attribute in self.attributes if attribute.has_gauge]

    def power_of(self, column: Column | None) -> Attribute | None:
        return next((gauge for gauge in self.gauges if gauge.column is column), None)

    def fuel_of(self, attribute: Attribute) -> Attribute | None:
        """The gauge that can be burned for a roll of it."""
        return self.power_of(attribute.column) if attribute.row in (Row.ABILITY, None) else None

    @property
    def can_burn(self) -> bool:
        return any(map(self.fuel_of, self.attributes))

    @property
    def faith(self) -> Attribute | None:
        """What a second wind rolls."""
        return self.power_of(Column.SPIRITUAL)
