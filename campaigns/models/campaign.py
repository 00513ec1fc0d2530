from collections.abc import Mapping
from dataclasses import dataclass

from django.db import models

from campaigns.games import presets
from campaigns.models.settings import OFF, SIDES, Settings
from rules.systems import CUSTOM, RULES, Section, System
from web.ids import Opaque
from web.text import LONGEST_NAME


@dataclass(frozen=True)
class SettingGroup:
    key: str
    """The preset, section or system that these matter to. Empty if they always do."""
    title: str
    names: tuple[str, ...]


SETTING_GROUPS = (
    SettingGroup(CUSTOM, "What is on the sheet", ("skills_by", "timeline_by", "grid_by")),
    SettingGroup(Section.SKILLS, "Skills", ("starting_xp", "rank_cost", "trait_total", "language_test")),
    SettingGroup(System.THREE_D6, "The 3d6 roll", ("extreme_rolls", "depth_of_knowledge")),
    SettingGroup(Section.BASIC_EDGES, "Edges", ("criticals", "pick_supernatural")),
    SettingGroup(Section.TIMELINE, "The life timeline", ("period_years", "low_fantasy")),
    SettingGroup(
        Section.GRID,
        "The Grid",
        (
            *("dropped_column", "dropped_row", "compress", "grid_sets", "lowest_attribute", "highest_attribute"),
            *("descriptors", "burn_bonus", "second_wind"),
        ),
    ),
    SettingGroup(System.DOUBLE, "The Double roll", ("blunder",)),
    SettingGroup(
        System.AFTER_DARK,
        "After Dark",
        ("damage_rule", "fight_calls", "destiny", "overkill", "fights_need_leave", "reveal_the_dead"),
    ),
    SettingGroup(Section.HEXAGRAM, "The six pairs", SIDES),
    SettingGroup("", "At the table", ("real_dice", "open_sheets", "player_whispers", "ready_made")),
)


class Campaigns(models.Manager["Campaign"]):
    def get_queryset(self) -> models.QuerySet["Campaign"]:
        return super().get_queryset().filter(deleted=False)


class Campaign(Opaque, Settings):
    SETTINGS = tuple(name for group in SETTING_GROUPS for name in group.names)

    name = models.CharField("Name of the campaign", max_length=LONGEST_NAME)
    preset = models.CharField(max_length=32)
    archived = models.BooleanField(default=False)
    created_at = models.DateTimeField(auto_now_add=True)
    counter = models.BigIntegerField(default=0, editable=False)
    """The last number given to the log. It never leaves the server."""
    round = models.PositiveIntegerField(default=0, editable=False)
    """Of the scene. It is 0 while nobody takes turns."""
    round_began = models.BigIntegerField(default=0, editable=False)
    """A position in the log."""
    deleted = models.BooleanField(default=False, editable=False)
    """Nobody can reach it, and `hosting.purging` is taking its rows away."""

    objects = Campaigns()
    even_deleted = models.Manager()

    @property
    def systems(self) -> Mapping[str, str]:
        """The sections of a sheet, and what resolves each."""
        if self.preset != CUSTOM:
            return presets()[self.preset].systems
        mix = {Section.SKILLS: self.skills_by, Section.TIMELINE: self.timeline_by, Section.GRID: self.grid_by}
        return {section: System(system) for section, system in mix.items() if system != OFF}

    @property
    def game(self) -> str:
        return presets()[self.preset].name

    @property
    def plays_3d6(self) -> bool:
        return System.THREE_D6 in self.systems.values()

    @property
    def plays_after_dark(self) -> bool:
        return System.AFTER_DARK in self.systems.values()

    @property
    def rules_page(self) -> str:
        """Where its players start reading."""
        return "rules" if self.plays_3d6 else next((RULES[key] for key in self.systems if key in RULES), "rules")

    @property
    def has_edges(self) -> bool:
        return Section.BASIC_EDGES in self.systems or Section.TIMELINE in self.systems

    def heeds(self, group: SettingGroup) -> bool:
        return group.key in ("", self.preset, *self.systems, *self.systems.values())
