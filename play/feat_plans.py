"""A feat as it would be rolled now. Nothing here writes, or asks the database."""

from dataclasses import dataclass, replace
from typing import Any

from campaigns.models import Campaign
from characters.sheets import ComputedSheet
from play.previews import out_of_play
from rules import double
from rules.after_dark.sheet import NO_ROLLS
from rules.double import DoubleRoll, Way
from rules.edge.rolls import USUAL_TARGET, BasicRoll, EdgeRoll
from rules.feats import Feat, FeatRoll, Worth, checked_target
from rules.odds import Odds
from rules.ratings import Part
from rules.refusal import Refusal
from rules.systems import Section, System
from rules.two_sides.action import CoinRoll
from rules.two_sides.sheet import is_yang


@dataclass(frozen=True)
class FeatPlan:
    feat: Feat
    system: System
    worth: Worth
    roll: FeatRoll
    obstacle: str

    # What a 3d6 plan has, and this never does.
    twists_in_words, extreme, warning = (), None, ""

    @property
    def method(self) -> str:
        return self.roll.method

    @property
    def modifiers(self) -> tuple[Part, ...]:
        return self.worth.parts

    @property
    def net(self) -> int:
        return self.roll.value

    @property
    def target(self) -> int:
        return self.roll.target

    @property
    def odds(self) -> Odds[Any]:
        return self.roll.odds

    @property
    def ways(self) -> list[DoubleRoll]:
        """Reckless and careful, where there is that choice."""
        return [replace(self.roll, way=way) for way in Way] if isinstance(self.roll, DoubleRoll) else []

    @property
    def side_by_side(self) -> list[tuple[Any, ...]]:
        """Each outcome, best first, with its count in each way."""
        counts = [roll.odds.counts for roll in self.ways]
        return [(outcome, *(it[outcome] for it in counts)) for outcome in reversed(self.roll.OUTCOMES)]


def system_for(campaign: Campaign, section: Section) -> System:
    system = campaign.systems.get(section)
    if system in (None, System.THREE_D6):
        raise Refusal(f"This campaign has no such roll on {section.label} now. Pick from the sheet.", "section")
    if system is System.AFTER_DARK:
        raise Refusal(NO_ROLLS)
    return System(campaign.systems[section])


def roll_for(campaign: Campaign, feat: Feat, worth: Worth) -> FeatRoll:
    system, value = system_for(campaign, feat.section), worth.value
    if system is System.DOUBLE:
        target = checked_target(feat.target, double.STANDARD, double.LOWEST_TARGET)
        return DoubleRoll(value, target, Way.CAREFUL if feat.careful else Way.RECKLESS, Way(campaign.blunder))
    if feat.careful:
        raise Refusal("Only a Double roll is reckless or careful. Leave that out.", "way")
    if system is System.EDGE:
        return EdgeRoll(value, checked_target(feat.target, USUAL_TARGET, USUAL_TARGET))
    if feat.target is not None:
        raise Refusal("This roll has no target: its odds come from the sheet alone. Leave that out.", "target")
    if system is System.TWO_SIDES:
        return CoinRoll(value, yang=is_yang(worth.rating))
    return BasicRoll(value, criticals=campaign.criticals)


def plan_feat(sheet: ComputedSheet, feat: Feat) -> FeatPlan:
    campaign = sheet.character.campaign
    system = system_for(campaign, feat.section)
    worth = sheet.sections[feat.section].worth(feat)
    obstacle = out_of_play(sheet.character) or worth.lacks
    return FeatPlan(feat, system, worth, roll_for(campaign, feat, worth), obstacle)


def plan_asked(sheet: ComputedSheet, asked: Feat) -> FeatPlan | None:
    """Refuses a request that could not be rolled. There is no plan while the rating is left to the player."""
    if obstacle := out_of_play(sheet.character):
        raise Refusal(obstacle)
    roll_for(sheet.character.campaign, asked, Worth("", ()))
    return plan_feat(sheet, asked) if asked.rating else None


def section_of(sheet: ComputedSheet, rating: str) -> Section:
    """The first that lists the rating, or else the first of all."""
    listing = (key for key, section in sheet.sections.items() if rating and section.lists(rating))
    return next(listing, next(iter(sheet.sections)))


def on_terms(asked: Feat, chosen: Feat, sheet: ComputedSheet) -> Feat:
    """What a player chose, within what the GM asked for."""
    if chosen.section != asked.section or chosen.second_wind:
        raise Refusal("That is not what the GM asked for. Look at the request again.", "section")
    if chosen.target not in (None, asked.target):
        raise Refusal("The GM has set the target. Leave it out.", "target")
    feat = replace(chosen, rating=chosen.rating or asked.rating, target=asked.target)
    worth = plan_feat(sheet, feat).worth
    if asked.rating not in ("", worth.rating, *worth.helped_by):
        raise Refusal("The GM has said what is rolled. Leave the rating out.", "rating")
    return feat
