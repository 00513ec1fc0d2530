from play.systems.double import Double
from rules.systems import Preset, Section, System

PRESETS = {
    "double-edged": Preset(
        "Double-edged",
        "Characters are lives, as in Edge.",
        "Two dice: reckless throws both, and careful looks at the first and may stop.",
        {Section.TIMELINE: System.DOUBLE},
    ),
}
SYSTEMS = [Double()]
