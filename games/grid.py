from characters.sections.grid.section import GridSection
from rules.systems import Preset, Section, System
from table.kinds import reflection

PRESETS = {
    "grid": Preset(
        "Grid",
        "Characters share points among nine attributes, which you can trim to your story.",
        "Two dice, reckless or careful, with Power to burn.",
        {Section.GRID: System.DOUBLE},
    ),
}
SECTIONS = [GridSection()]
ENTRY_KINDS = [reflection.KIND]
