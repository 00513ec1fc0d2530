"""The steps of the builder, and what a draft still lacks."""

from dataclasses import dataclass

from campaigns.models import Campaign
from characters.sections.base import sections_of
from characters.sheets import ComputedSheet
from rules.words import counted

WHO, REVIEW = "who", "review"


@dataclass(frozen=True)
class Step:
    key: str
    label: str


@dataclass(frozen=True)
class Outstanding:
    words: str
    step: str
    is_a_fault: bool
    """It keeps the character out of play. Anything else is only unspent."""


def steps_of(campaign: Campaign) -> list[Step]:
    own = [Step(key, label) for section in sections_of(campaign) for key, label in section.steps]
    return [Step(WHO, "Who"), *own, Step(REVIEW, "Review")]


def outstanding(sheet: ComputedSheet) -> list[Outstanding]:
    found = [
        Outstanding(fault.message, key, is_a_fault=True)
        for key, part in sheet.sections.items()
        for fault in part.faults
    ]
    if sheet.shows_xp and (points := sheet.spare_trait_points) > 0 and sheet.skill_sheet.traits:
        words = f"{counted(points, 'trait point')} unspent. Once you play, only the GM changes traits."
        found.append(Outstanding(words, "traits", is_a_fault=False))
    if sheet.shows_xp and sheet.xp > 0:
        words = f"{sheet.xp} XP unspent. You keep it, but in play a new rank needs the GM’s word."
        found.append(Outstanding(words, "skills", is_a_fault=False))
    return found
