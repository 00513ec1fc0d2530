from characters.sections.grid.section import GridSection
from rules.systems import built_in
from table.kinds import reflection

PRESETS = built_in("grid")
SECTIONS = [GridSection()]
ENTRY_KINDS = [reflection.KIND]
