"""The table of systems: which sections a sheet can have, what resolves each, and the presets that pair them."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum


class Section(StrEnum):
    SKILLS = "skills"
    BASIC_EDGES = "basic_edges"
    TIMELINE = "timeline"
    GRID = "grid"

    @property
    def label(self) -> str:
        return {"skills": "skills", "basic_edges": "basic Edges", "timeline": "the life timeline", "grid": "the Grid"}[
            self
        ]


class System(StrEnum):
    THREE_D6 = "3d6"
    BASIC_EDGE = "basic_edge"
    EDGE = "edge"
    DOUBLE = "double"


@dataclass(frozen=True)
class Preset:
    name: str
    characters: str
    dice: str
    systems: Mapping[Section, System]
    guests: bool = False
    """Its first invitation lets people in by name alone."""


DEFAULT_PRESET, CUSTOM = "3d6", "custom"
PRESETS = {
    "3d6": Preset(
        "The 3d6 game",
        "Characters buy ranks in skills, and make moves.",
        "Three dice give a failure, a weak success or a strong one.",
        {Section.SKILLS: System.THREE_D6},
    ),
    "one-shot": Preset(
        "One-shot",
        "A character is a name and an Edge or two, made in a minute.",
        "One die succeeds 2, 4 or 6 times in 6. Guests need no password.",
        {Section.BASIC_EDGES: System.BASIC_EDGE},
        guests=True,
    ),
    "edge": Preset(
        "Edge",
        "A character is a life, and every five years of it left an Edge.",
        "One die plus the Edges that apply must reach 6.",
        {Section.TIMELINE: System.EDGE},
    ),
    "double-edged": Preset(
        "Double-edged",
        "Characters are lives, as in Edge.",
        "Two dice: reckless throws both, and careful looks at the first and may stop.",
        {Section.TIMELINE: System.DOUBLE},
    ),
    "grid": Preset(
        "Grid",
        "Characters share points among nine attributes, which you can trim to your story.",
        "Two dice, reckless or careful, with Power to burn.",
        {Section.GRID: System.DOUBLE},
    ),
    CUSTOM: Preset(
        "Your own mix",
        "Put skills, a life timeline and the Grid on one sheet, or any of them.",
        "You choose the dice for each.",
        {},
    ),
}
