from characters.sections.hexagram.section import HexagramSection
from play.systems.two_sides import TwoSides
from rules.systems import Preset, Section, System
from table.kinds import toss

PRESETS = {
    "two-sides": Preset(
        "Two-Sides",
        "A character is a hexagram, cast with coins, and leans one way in each of six pairs.",
        "Three coins give a failure, a success at a cost, or a success.",
        {Section.HEXAGRAM: System.TWO_SIDES},
    ),
}
SECTIONS = [HexagramSection()]
SYSTEMS = [TwoSides()]
ENTRY_KINDS = [toss.KIND]
