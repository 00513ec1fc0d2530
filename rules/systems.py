"""The keys of the built-in sections and systems, and the presets that pair them."""

from collections.abc import Iterable, Mapping, Sequence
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


MODIFIED_BY_CONDITIONS: set[str] = {System.THREE_D6, System.EDGE, System.DOUBLE}
_FOES: dict[str, tuple[Sequence[int], int]] = {
    System.THREE_D6: (range(-3, 5), 1),
    System.BASIC_EDGE: ((0, 2, 4), 2),
    System.EDGE: (range(11), 2),
    System.DOUBLE: (range(11), 3),
    System.TWO_SIDES: ((0, 1), 0),
}
"""The ratings that a foe can have, and the usual one."""


def foe_ratings(systems: Iterable[str]) -> list[int]:
    return sorted({rating for system in systems if system in _FOES for rating in _FOES[system][0]})


def usual_foe(systems: Iterable[str]) -> int:
    return next((_FOES[system][1] for system in systems if system in _FOES), 0)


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
    "after-dark": Preset(
        "After Dark",
        "Villagers with secret roles. Some kill by night, and the rest try to find them.",
        "Fights and votes by day, hidden deeds by night. Best with five or more players.",
        {Section.VILLAGER: System.AFTER_DARK},
        guests=True,
    ),
    "two-sides": Preset(
        "Two-Sides",
        "A character is a hexagram, cast with coins, and leans one way in each of six pairs.",
        "Three coins give a failure, a success at a cost, or a success.",
        {Section.HEXAGRAM: System.TWO_SIDES},
    ),
    CUSTOM: Preset(
        "Your own mix",
        "Put skills, a life timeline and the Grid on one sheet, or any of them.",
        "You choose the dice for each.",
        {},
    ),
}


def built_in(*keys: str) -> dict[str, Preset]:
    return {key: PRESETS[key] for key in keys}
