"""Rolling in the 3d6 game."""

from typing import Any

from campaigns.models import Campaign
from campaigns.real_dice import real_or
from characters.actions.holdings import counting
from characters.models import Character
from libraries.access import subjects_like
from play.actions import consulting, outcomes
from play.actions.recording import Casting
from play.models import Ask, Roll
from play.previews import check_attempt, spoken_for, subject_behind, target_of, with_obscurity
from play.records import Record
from play.terms import require_as_shown
from rules.dice import Dice, loaded
from rules.refusal import Conflict, Refusal
from rules.systems import System
from rules.three_d6.attempts import Attempt, Plan
from rules.three_d6.falls import Fall, fall
from rules.three_d6.knowledge import depth_in_words
from rules.three_d6.move_notation import write_move
from rules.three_d6.moves import CoreMove, Method, Move
from rules.three_d6.roll import DICE


def cast_attempt(casting: Casting, attempt: Attempt, dice: Dice, ask: Ask | None) -> Roll:
    edit = casting.edit
    write, character, sheet = edit.write, edit.character, edit.load_sheet()
    casting = casting.minding_secrets(sheet.library)
    preview = check_attempt(sheet, attempt, gms_terms=write.seat.is_gm or casting.asked)
    if preview.obstacle:
        raise Refusal(preview.obstacle)
    name = preview.plan.attempt.subject
    prepared = subject_behind(character, name, ask) if preview.consults else None
    if preview.consults and (taken := spoken_for(character, name, prepared, ask)):
        raise Conflict(taken, "subject")
    planned = preview.plan if ask else with_obscurity(sheet, preview, prepared).plan
    # Only a GM is shown a subject's obscurity before the roll.
    require_as_shown(casting.request.terms, character, planned if write.seat.is_gm else preview.plan)
    target = target_of(character, attempt)
    count = DICE if planned.method is Method.THREE_DICE else 0
    fell = fall(planned, real_or(dice, write.campaign, casting.request.faces, count))
    roll = casting.record(**_columns(planned, fell, write.campaign, casting.asked, target))
    if counted := counting(sheet.holdings, planned):
        roll.counted.add(*counted)
        if not casting.unannounced:
            outcomes.use_up(edit, roll)
    if preview.consults and fell.counts_as:
        near = []
        for subject in [] if prepared or character.is_npc else subjects_like(character.campaign_id, name):
            harder = planned if ask else with_obscurity(sheet, preview, subject).plan
            near.append((subject, fall(harder, loaded(*fell.dice)).counts_as or fell.counts_as))
        consulting.record_try(edit, roll, name, prepared, fell.counts_as, near)
    if not casting.withheld:
        outcomes.pay_out(edit, roll, sheet.library, dice)
    elif not casting.unannounced and (roll.rule or preview.consults):  # Whatever it gives waits for the GM to show it.
        write.wait(roll.entry, gm=True)
    return roll


def _columns(planned: Plan, fell: Fall, campaign: Campaign, asked: bool, target: Character | None) -> dict[str, Any]:
    thrown = planned.method is Method.THREE_DICE
    by_depth = planned.move is CoreMove.CONSULT and campaign.depth_of_knowledge
    record = Record(
        title=planned.title,
        move_name=planned.move.label,
        rating=planned.rated[-1].name if planned.rated else "",
        dice=fell.dice,
        modifiers=planned.modifiers,
        outcome_name=fell.name,
        outcome_text=depth_in_words(fell.counts_as) if by_depth and fell.counts_as else fell.text,
        ruling=planned.attempt.ruling,
        extreme=planned.extreme or "",
        twists=tuple(planned.twists_in_words),
        clause=fell.clause,
        subject=planned.attempt.subject,
        asked=asked,
        aimed_at=target.pk if target else "",
        target_name=target.name if target else "",
    )
    return {
        "system": System.THREE_D6,
        "move": planned.move.id,
        **{rating.kind: rating.id for rating in planned.rated},
        "difficulty": planned.attempt.difficulty.total,
        "method": planned.method,
        "total": sum(fell.dice) if thrown else None,
        "net": planned.terms.net if thrown else None,
        "result": fell.result,
        "outcome": fell.outcome,
        "succeeded": fell.counts_as.outcome.succeeds if fell.counts_as else None,
        "chance": float(planned.odds.success) if planned.odds else None,
        "record": record.stored(),
        "rule": write_move(planned.move, refer=str) if isinstance(planned.move, Move) else None,
    }
