from characters.sections.villager.section import VillagerSection
from play.systems.after_dark import AfterDark
from rules.systems import built_in
from village import kinds
from village.table import VillageTable

PRESETS = built_in("after-dark")
SECTIONS = [VillagerSection()]
SYSTEMS = [AfterDark()]
ENTRY_KINDS = kinds.KINDS
TABLES = [VillageTable()]
