from characters.sections.hexagram.section import HexagramSection
from play.systems.two_sides import TwoSides
from rules.systems import built_in
from table.kinds import toss

PRESETS = built_in("two-sides")
SECTIONS = [HexagramSection()]
SYSTEMS = [TwoSides()]
ENTRY_KINDS = [toss.KIND]
