from characters.models.character import Belonging, Character
from characters.models.holdings import Holding
from characters.models.skills import Award, Insanity, Petition, Purchase, Refund, TraitScore

__all__ = ["Award", "Belonging", "Character", "Holding", "Insanity", "Petition", "Purchase", "Refund", "TraitScore"]
