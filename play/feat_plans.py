"""A feat as it would be rolled now. Nothing here writes, or asks the database."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from characters.sheets import ComputedSheet
from play.models import Ask
from play.previews import out_of_play
from play.records import feat_from
from play.systems.base import NOT_AS_ASKED, feat_system_for
from rules.double import DoubleRoll, Way
from rules.feats import Feat, FeatRoll, Worth
from rules.odds import Odds
from rules.ratings import Part
from rules.refusal import Refusal
from rules.systems import MODIFIED_BY_CONDITIONS

if TYPE_CHECKING:
    from play.systems.feats import FeatSystem


@dataclass(frozen=True)
class FeatPlan:
    feat: Feat
    system: "FeatSystem"
    worth: Worth
    roll: FeatRoll
    obstacle: str

    # What a 3d6 plan or its preview has, and this never does.
    twists_in_words, extreme, warning, caveat = (), None, "", ""

    @property
    def plan(self) -> "FeatPlan":
        """It is its own preview."""
        return self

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
        return [(outcome, *(of_a_way[outcome] for of_a_way in counts)) for outcome in reversed(self.roll.OUTCOMES)]


def plan_feat(sheet: ComputedSheet, feat: Feat, advantages: tuple[Part, ...] = ()) -> FeatPlan:
    campaign = sheet.character.campaign
    system = feat_system_for(campaign, feat.section)
    worth = sheet.worth(feat)
    effects = [*sheet.effects_of_conditions, *sheet.standing_effects] if system.key in MODIFIED_BY_CONDITIONS else []
    bearing = [effect for effect in effects if effect.modifier and effect.bears_on("", {worth.rating})]
    conditions = [Part(effect.name, effect.modifier, "condition") for effect in bearing]
    worth = replace(worth, parts=(*worth.parts, *conditions, *advantages))
    obstacle = out_of_play(sheet.character) or worth.lacks
    return FeatPlan(feat, system, worth, system.checked_roll(campaign, feat, worth), obstacle)


def plan_asked(sheet: ComputedSheet, asked: Feat) -> FeatPlan | None:
    """Refuses a request that could not be rolled. There is no plan while the rating is left to the player."""
    if obstacle := out_of_play(sheet.character):
        raise Refusal(obstacle)
    campaign = sheet.character.campaign
    feat_system_for(campaign, asked.section).checked_roll(campaign, asked, Worth("", ()))
    return plan_feat(sheet, asked) if asked.rating or sheet.character.foe_rating is not None else None


def plan_as_chosen(sheet: ComputedSheet, ask: Ask) -> FeatPlan | None:
    asked = feat_from(ask.feat)
    plan = plan_asked(sheet, asked)
    return plan_feat(sheet, on_terms(asked, feat_from(ask.chosen), sheet)) if ask.chosen else plan


def section_of(sheet: ComputedSheet, rating: str) -> str:
    """The first that lists the rating, or else the first of all."""
    listing = (key for key, section in sheet.sections.items() if rating and section.lists(rating))
    return next(listing, next(iter(sheet.sections)))


def on_terms(asked: Feat, chosen: Feat, sheet: ComputedSheet) -> Feat:
    """What a player chose, within what the GM asked for."""
    if chosen.section != asked.section or chosen.second_wind:
        raise Refusal(NOT_AS_ASKED, "section")
    if chosen.target not in (None, asked.target):
        raise Refusal("The GM has set the target. Leave it out.", "target")
    feat = replace(chosen, rating=chosen.rating or asked.rating, target=asked.target, helped=asked.helped)
    worth = plan_feat(sheet, feat).worth
    if asked.rating not in ("", worth.rating, *worth.helped_by):
        raise Refusal("The GM has said what is rolled. Leave the rating out.", "rating")
    return feat
