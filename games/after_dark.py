from characters.sections.villager.section import VillagerSection
from play.systems.after_dark import AfterDark
from rules.systems import Preset, Section, System
from village import kinds
from village.table import VillageTable

PRESETS = {
    "after-dark": Preset(
        "After Dark",
        "Villagers with secret roles. Some kill by night, and the rest try to find them.",
        "Fights and votes by day, hidden deeds by night. Best with five or more players.",
        {Section.VILLAGER: System.AFTER_DARK},
        guests=True,
    ),
}
SECTIONS = [VillagerSection()]
SYSTEMS = [AfterDark()]
ENTRY_KINDS = kinds.KINDS
TABLES = [VillageTable()]
