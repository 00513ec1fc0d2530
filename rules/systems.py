"""The keys of the sections that a sheet can have, and of the systems that resolve them. A preset pairs the two."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum


class Section(StrEnum):
    SKILLS = "skills"
    BASIC_EDGES = "basic_edges"
    TIMELINE = "timeline"
    GRID = "grid"
    VILLAGER = "villager"
    HEXAGRAM = "hexagram"

    @property
    def label(self) -> str:
        return _LABELS[self]


_LABELS = {
    Section.SKILLS: "skills",
    Section.BASIC_EDGES: "basic Edges",
    Section.TIMELINE: "the life timeline",
    Section.GRID: "the Grid",
    Section.VILLAGER: "the village",
    Section.HEXAGRAM: "the hexagram",
}
RULES: Mapping[str, str] = {
    Section.BASIC_EDGES: "edge",
    Section.TIMELINE: "edge",
    Section.GRID: "grid",
    Section.VILLAGER: "after-dark",
    Section.HEXAGRAM: "two-sides",
}
"""The page of the manual for each."""


def what_is_picked(section: Section) -> str:
    """For a roll, from that part of a sheet."""
    return {Section.SKILLS: "skill or trait", Section.GRID: "attribute", Section.HEXAGRAM: "side"}.get(section, "Edge")


class System(StrEnum):
    THREE_D6 = "3d6"
    BASIC_EDGE = "basic_edge"
    EDGE = "edge"
    DOUBLE = "double"
    AFTER_DARK = "after_dark"
    TWO_SIDES = "two_sides"


@dataclass(frozen=True)
class Preset:
    name: str
    characters: str
    dice: str
    systems: Mapping[str, str]
    """The key of a system, by the key of each section that it resolves."""
    guests: bool = False
    """Its first invitation lets people in by name alone."""


DEFAULT_PRESET, CUSTOM = "3d6", "custom"
OWN_MIX = Preset(
    "Your own mix",
    "Put skills, a life timeline and the Grid on one sheet, or any of them.",
    "You choose the dice for each.",
    {},
)
