from characters.models.character import Character
from characters.models.skills import Award, Insanity, Petition, Purchase, TraitScore

__all__ = ["Award", "Character", "Insanity", "Petition", "Purchase", "TraitScore"]
