from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import yaml

from campaigns.models import Seat
from characters.access import names_in_sight
from characters.sections.base import sections_of
from libraries.access import kit_of
from libraries.starter import STARTER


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
        words = [word for section in sections_of(viewer.campaign) for word in section.gist(self, viewer)]
        return list(dict.fromkeys(words))


@cache
def whole_stock(kit: str = STARTER) -> dict[str, Stock]:
    """A kit with none of its own has the starter library's."""
    folder = files("characters.ready_made")
    own = folder.joinpath(f"kits/{kit}.yaml")
    written = yaml.safe_load((own if own.is_file() else folder.joinpath("stock.yaml")).read_text(encoding="utf-8"))
    return {fields["id"]: Stock(**fields) for fields in written}


def stock_for(viewer: Seat) -> list[Stock]:
    """Those who are not at this table yet, and who suit its game."""
    campaign = viewer.campaign
    if campaign.archived or not campaign.ready_made:
        return []
    here = {name for _, name in names_in_sight(viewer)}
    absent = [stock for stock in whole_stock(kit_of(campaign.pk)).values() if stock.name not in here]
    return [stock for stock in absent if all(section.suits(stock, viewer) for section in sections_of(campaign))]
