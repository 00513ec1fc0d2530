from characters.sections.skills.section import SkillsSection
from play.systems.three_d6 import ThreeD6
from rules.systems import Preset, Section, System

PRESETS = {
    "3d6": Preset(
        "The 3d6 game",
        "Characters buy ranks in skills, and make moves.",
        "Three dice give a failure, a weak success or a strong one.",
        {Section.SKILLS: System.THREE_D6},
    ),
}
SECTIONS = [SkillsSection()]
SYSTEMS = [ThreeD6()]
