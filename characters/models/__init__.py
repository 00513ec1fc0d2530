from characters.models.arrivals import Arrival
from characters.models.character import Belonging, Character, Portrait, StandardCounter
from characters.models.holdings import Holding
from characters.models.skills import Award, Insanity, Petition, Purchase, Refund, TraitScore
from characters.sections.basic_edges import models as basic_edges
from characters.sections.grid import models as grid
from characters.sections.hexagram import models as hexagram
from characters.sections.timeline import models as timeline
from characters.sections.villager import models as villager

__all__ = [
    "Arrival",
    "Award",
    "Belonging",
    "Character",
    "Holding",
    "Insanity",
    "Petition",
    "Portrait",
    "Purchase",
    "Refund",
    "StandardCounter",
    "TraitScore",
    "basic_edges",
    "grid",
    "hexagram",
    "timeline",
    "villager",
]
