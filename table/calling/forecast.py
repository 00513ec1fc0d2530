"""The odds beside Ask."""

from dataclasses import dataclass, field
from fractions import Fraction

from campaigns.models import Seat
from characters.sections.skills.section import BASIC
from characters.sheets import ComputedSheet
from play.contest_plans import ContestPlan, Tried, plan_with_a_match
from play.feat_plans import FeatPlan, plan_asked
from play.previews import preview_roll
from rules.feats import Feat
from rules.groups import group_chance
from rules.refusal import Refusal
from rules.three_d6.attempts import Plan
from rules.three_d6.moves import CoreMove, Method
from table.calling.call import Call
from table.feat_form import is_feat, split_pick
from table.forms import AGAINST, TOGETHER


@dataclass(frozen=True)
class Row:
    name: str
    plan: Plan | FeatPlan | None
    """None while the rating is left to the player."""
    refusal: str = ""


@dataclass(frozen=True)
class Forecast:
    title: str = ""
    shows: list[str] = field(default_factory=list)
    """The parts of the form that this pick needs."""
    rows: list[Row] = field(default_factory=list)
    together: Fraction | None = None
    contest: ContestPlan | None = None
    note: str = ""


def forecast_of(call: Call) -> Forecast:
    try:
        title, shows = call.menus.picks.get(call.pick, ""), _parts_for(call)
    except Refusal as refusal:
        return Forecast(shows=["difficulty"] * call.gm.campaign.plays_3d6, note=refusal.message)
    try:
        if call.mode == AGAINST:
            return Forecast(title, shows, contest=_contest(call))
        if not call.sheets:
            return Forecast(title, shows, note="Pick who rolls, and their odds show here.")
        tried = call.tried
    except Refusal as refusal:
        return Forecast(title, shows, note=refusal.message)
    rows = [_row(call.gm, sheet, tried) for sheet in call.sheets]
    chances = [row.plan.odds.success for row in rows if row.plan and row.plan.odds]
    is_known = call.mode == TOGETHER and len(chances) == len(rows)
    return Forecast(title, shows, rows, group_chance(call.need, chances) if is_known else None)


def _parts_for(call: Call) -> list[str]:
    campaign, library, pick = call.gm.campaign, call.menus.library, call.pick
    if is_feat(pick, campaign, library):
        return ["target"] * call.takes_a_target(Feat(split_pick(pick)[0]))
    move, consults = library.moves.get(pick), pick == CoreMove.CONSULT
    parts = {
        "difficulty": not (move and move.method is not Method.THREE_DICE),
        "basic": pick == BASIC,
        "consult": consults,
        "chosen": consults or (move and move.any_skill),
        "aim": move and move.has_a_target,
    }
    return [part for part, is_needed in parts.items() if is_needed]


def _contest(call: Call) -> ContestPlan:
    call.require_two()
    ids = [sheet.character.pk for sheet in call.sheets]
    place = ids.index(call.first_move) if call.first_move else None
    return plan_with_a_match(call.sheets, call.tried, None, place, call.form.cleaned_data["no_dice"])


def _row(gm: Seat, sheet: ComputedSheet, tried: Tried) -> Row:
    name = sheet.character.name
    try:
        if isinstance(tried, Feat):
            return Row(name, plan_asked(sheet, tried))
        preview = preview_roll(gm, sheet, tried)
    except Refusal as refusal:
        return Row(name, None, refusal.message)
    return Row(name, None if preview.obstacle else preview.plan, preview.obstacle)
