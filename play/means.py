"""The choices that a card offers for how to go about a roll."""

from dataclasses import replace
from typing import Any

from characters.sections.base import all_sections
from characters.sheets import ComputedSheet
from rules.feats import Feat, Means
from rules.refusal import Refusal
from rules.three_d6.attempts import Attempt
from rules.words import signed

NO_RATING = "none"
"""Where an empty value would mean that nothing is picked yet."""
OPTIONS = ("theory", "tool", "tool_use", "divine", "divine_use", "claim_class", "claim_word", "burn", "turn")


def means_of(sheet: ComputedSheet, tried: Attempt | Feat, *, rating_is_free: bool, picked: bool = True) -> list[Means]:
    if sheet.character.foe_rating is not None:
        return []
    if isinstance(tried, Attempt):
        return [Means("rating", "What is rolled", tried.rating or NO_RATING, _traits_and_skills(sheet))]
    section, part = all_sections()[tried.section], sheet.sections[tried.section]
    ratings = [(rating.id, f"{rating.name} {rating.shown}") for rating in part.ratings()]
    if _needs_no_rating(sheet, tried.section):
        ratings.append((NO_RATING, "None applies"))
    rating = Means("rating", f"Which {section.picked}", (tried.rating or NO_RATING) if picked else "", tuple(ratings))
    return [rating] * rating_is_free + section.means(part, tried)


def fitted(sheet: ComputedSheet, feat: Feat) -> Feat:
    """Without the options that a change of rating has left with nothing to bear on."""
    offered = {means.name: means for means in means_of(sheet, feat, rating_is_free=False)}
    plain = Feat(feat.section)
    dropped: dict[str, Any] = {name: getattr(plain, name) for name in OPTIONS if name not in offered}
    kept = replace(feat, **dropped)
    return kept if kept == feat else fitted(sheet, kept)


def matching(sheet: ComputedSheet, tried: Attempt | Feat) -> Attempt | Feat:
    """What a character first meets a challenge with: the same rating, or else none, or else their first."""
    if isinstance(tried, Attempt):
        return Attempt(tried.rating)
    section, part = all_sections()[tried.section], sheet.sections[tried.section]
    on_every_sheet = dict(section.asked_for(sheet.character.campaign, sheet.library))
    if tried.rating and section.pick_of(tried.rating) in on_every_sheet:
        return Feat(tried.section, tried.rating)
    first = "" if _needs_no_rating(sheet, tried.section) else next((rating.id for rating in part.ratings()), "")
    return Feat(tried.section, first)


def _needs_no_rating(sheet: ComputedSheet, section: str) -> bool:
    try:
        sheet.worth(Feat(section))
    except Refusal:
        return False
    return True


def _traits_and_skills(sheet: ComputedSheet) -> tuple[tuple[str, str], ...]:
    held = sheet.skill_sheet
    menu = {rating.id: f"{rating.name} {rating.shown}" for rating in held.ratings()}
    for skill in sheet.library.skills.values():
        if not (skill.retired or skill.is_language):
            menu.setdefault(skill.id, f"{skill.name} {signed(held.untrained)}")
    return (*menu.items(), (NO_RATING, f"Something untrained {signed(held.untrained)}"))
