from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import yaml

from campaigns.models import Seat
from characters.access import characters_for
from characters.sections.villager.reading import free_roles
from libraries.access import library_for
from rules.after_dark.roles import Role
from rules.after_dark.sheet import POINTS
from rules.systems import Section


@dataclass(frozen=True)
class Stock:
    """See stock.yaml."""

    id: str
    name: str
    description: str
    traits: dict[str, int]
    ranks: list[str]
    edges: list[str]
    life: list[list[str]]
    grid: list[str]
    words: dict[str, str]
    status: int
    role: str

    def gist(self, viewer: Seat) -> list[str]:
        """What they are good at, in this campaign's game."""
        return list(dict.fromkeys(word for section in viewer.campaign.systems for word in self._gist(section, viewer)))

    def village_role(self, viewer: Seat) -> Role | None:
        """Their own, or else one that is free."""
        return min(free_roles(viewer), key=lambda it: (it.name != self.role, it.name in _roles()), default=None)

    def _gist(self, section: Section, viewer: Seat) -> list[str]:
        if section is Section.VILLAGER:
            role = self.village_role(viewer)
            return [
                f"Status {self.status}, Power {POINTS - self.status}",
                *([f"{role.name}: {role.means}"] if role else []),
            ]
        return {
            Section.SKILLS: list(dict.fromkeys(self.ranks))[:2],
            Section.BASIC_EDGES: self.edges,
            Section.TIMELINE: [edge for _, edge, _ in self.life],
            Section.GRID: [self.words["class"], self.words[self.grid[0]]],
            Section.HEXAGRAM: ["The coins are tossed for you"],
        }[section]


def _roles() -> set[str]:
    return {it.role for it in whole_stock().values()}


@cache
def whole_stock() -> dict[str, Stock]:
    written = yaml.safe_load(files("characters.ready_made").joinpath("stock.yaml").read_text(encoding="utf-8"))
    return {it["id"]: Stock(**it) for it in written}


def stock_for(viewer: Seat) -> list[Stock]:
    """Those who are not at this table yet, and whose trade its library knows."""
    campaign = viewer.campaign
    if campaign.archived or not campaign.ready_made:
        return []
    here = {it.name for it in characters_for(viewer)}
    taught = {it.name for it in library_for(viewer).skills.values() if not it.retired}
    skilled = Section.SKILLS in campaign.systems
    return [it for it in whole_stock().values() if it.name not in here and (it.ranks[0] in taught or not skilled)]
