from characters.sections.skills.section import SkillsSection
from play.systems.three_d6 import ThreeD6
from rules.systems import built_in

PRESETS = built_in("3d6")
SECTIONS = [SkillsSection()]
SYSTEMS = [ThreeD6()]
