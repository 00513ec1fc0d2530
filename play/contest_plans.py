"""A contest as it would be settled now. Nothing here writes, or asks the database."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from characters.access import Sight, group_sight
from characters.sheets import ComputedSheet
from play.feat_plans import FeatPlan
from play.means import matching
from play.systems.base import RollSystem, system_for
from play.terms import terms_of
from rules.contests import FIRST_MOVE, Entrant, Verdict, contest_odds
from rules.feats import Feat
from rules.odds import Odds
from rules.ratings import Part
from rules.refusal import Refusal
from rules.three_d6.attempts import Attempt, Plan
from web.ids import id_from

Tried = Attempt | Feat


@dataclass(frozen=True)
class Stance:
    """How one side would throw."""

    tried: Tried
    """By ids."""
    plan: Plan | FeatPlan
    title: str
    rating: str
    rating_name: str
    entrant: Entrant

    @property
    def dice_count(self) -> int:
        return len(self.entrant.throws[0])

    @property
    def method(self) -> str:
        """Empty if no dice are thrown."""
        return str(self.plan.method) if self.dice_count else ""


@dataclass(frozen=True)
class ContestPlan:
    system: RollSystem
    sheets: Sequence[ComputedSheet]
    stances: Sequence[Stance]
    no_dice: bool

    @property
    def odds(self) -> Odds[Verdict]:
        """For the first side."""
        return contest_odds(self.stances[0].entrant, self.stances[1].entrant, self.system.decisive_by)

    def terms_for(self, place: int) -> str:
        """All that a player on this side could see, so that a change in hidden numbers leaves no trace."""
        seen = []
        for at, (sheet, stance) in enumerate(zip(self.sheets, self.stances, strict=True)):
            is_their_own = at == place and not sheet.character.is_npc
            is_known = is_their_own or shows_numbers(sheet)
            seen.append(terms_of(sheet.character.pk, stance.plan) if is_known else stance.title)
        return id_from(str(self.no_dice), *seen)


def shows_numbers(sheet: ComputedSheet) -> bool:
    return group_sight(sheet.character) >= Sight.RATINGS


def plan_contest(
    sheets: Sequence[ComputedSheet], tried: Sequence[Tried], first_move: int | None = None, no_dice: bool = False
) -> ContestPlan:
    first, second = (sheet.character for sheet in sheets)
    if first.pk == second.pk:
        raise Refusal(f"{first.name} cannot be on both sides. Pick somebody else.", "sides")
    systems = [system_for(first.campaign, one) for one in tried]
    if systems[0] is not systems[1]:
        raise Refusal("Both sides of a contest use the same dice. Pick two ratings that do.", "sides")
    stances = []
    for place, (sheet, one) in enumerate(zip(sheets, tried, strict=True)):
        advantages = (Part("The first move", FIRST_MOVE),) if place == first_move else ()
        stances.append(systems[0].stance(sheet, one, advantages, no_dice=no_dice))
        if not group_sight(sheet.character):
            raise Refusal(f"{sheet.character.name} is hidden. Show them first.", "sides")
    return ContestPlan(systems[0], sheets, stances, no_dice)


def plan_with_a_match(
    sheets: Sequence[ComputedSheet], first: Tried, second: Tried | None, first_move: int | None, no_dice: bool
) -> ContestPlan:
    """A side that names no rating starts with one that it can roll, and the second with the first's if it can."""
    system = system_for(sheets[0].character.campaign, first)
    if isinstance(first, Feat) and not first.rating:
        first = replace(first, rating=matching(sheets[0], first).rating)
    if second is None:
        second = matching(sheets[1], system.stance(sheets[0], first, (), no_dice=no_dice).tried)
    return plan_contest(sheets, [first, second], first_move, no_dice)
