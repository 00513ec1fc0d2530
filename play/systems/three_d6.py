from dataclasses import asdict, replace
from typing import Any

from django.db.models import F

from campaigns.models import Seat
from campaigns.writing import Writing
from characters.access import Sight
from characters.actions.editing import Editing
from characters.actions.holdings import counting
from characters.sheets import ComputedSheet
from libraries.access import library_for
from play.actions import outcomes
from play.actions.attempts import cast_attempt
from play.actions.recording import Casting
from play.contest_plans import Stance
from play.models import Ask, Roll, Side
from play.previews import (
    RollPreview,
    check_attempt,
    preview_roll,
    spoken_for,
    subject_behind,
    target_of,
    with_obscurity,
)
from play.records import Record, attempt_from
from play.systems.base import NOT_AS_ASKED, TARGET_OR_POINTS, RollSystem
from rules.contests import NoDice, ThreeDice
from rules.dice import Dice
from rules.feats import Feat
from rules.ratings import Part
from rules.refusal import Conflict, Refusal
from rules.systems import System
from rules.three_d6.attempts import Attempt, Plan, Ruling, Verdict
from rules.three_d6.effects import Twist
from rules.three_d6.moves import CoreMove
from rules.words import listed


class ThreeD6(RollSystem[Attempt]):
    key = System.THREE_D6
    extremes = "Fates and Devils"

    def preview(self, viewer: Seat, sheet: ComputedSheet, tried: Attempt) -> RollPreview:
        return preview_roll(viewer, sheet, tried)

    def cast(self, casting: Casting, tried: Attempt, dice: Dice, ask: Ask | None) -> Roll:
        return cast_attempt(casting, tried, dice, ask)

    def pay_out(self, edit: Editing, roll: Roll, dice: Dice) -> None:
        outcomes.pay_out(edit, roll, library_for(edit.write.seat), dice)

    def take_back(self, write: Writing, roll: Roll) -> None:
        outcomes.take_back(write, roll)

    def request_columns(self, sheet: ComputedSheet, tried: Attempt, asker: Seat) -> dict[str, Any]:
        preview = check_attempt(sheet, tried, gms_terms=asker.is_gm)
        if preview.obstacle and not preview.needs_the_gm:
            raise Refusal(preview.obstacle)
        _require_difficulty_counts(tried, preview)
        target = target_of(sheet.character, tried)
        plan, title = preview.plan, preview.plan.title
        # By ids, so that a renamed skill or move is still the one that was asked for.
        ids = {field: found.id for field in ("rating", "trait") if (found := sheet.library.find(getattr(tried, field)))}
        if plan.move is CoreMove.BASIC and plan.rated:
            title += f" with {listed(rating.name for rating in plan.rated)}"
        if target:
            title += f", on {target.name}"
        stored = asdict(plan.attempt) | ids | {"move": plan.move.id}
        return {"title": title, "attempt": stored, "state": Ask.State.PROPOSED}

    def set_terms(
        self, ask: Ask, sheet: ComputedSheet, point: str = "", obscurity: int | None = None, target: int | None = None
    ) -> None:
        """They take in a prepared subject's obscurity."""
        if target is not None:
            raise Refusal(TARGET_OR_POINTS, "target")
        attempt = attempt_from(ask.attempt)
        difficulty = attempt.difficulty
        if point.strip():
            difficulty = difficulty.with_points([point])
        if obscurity is not None:
            difficulty = replace(difficulty, obscurity=obscurity)
        preview = check_attempt(sheet, replace(attempt, difficulty=difficulty), gms_terms=True)
        if point.strip() or obscurity:
            _require_difficulty_counts(replace(attempt, difficulty=difficulty), preview)
        if preview.consults:
            prepared = subject_behind(sheet.character, attempt.subject, ask)
            if taken := spoken_for(sheet.character, attempt.subject, prepared, ask):
                raise Conflict(taken, "subject")
            ask.subject_id, preview = prepared.id if prepared else None, with_obscurity(sheet, preview, prepared)
        ask.attempt, ask.state = asdict(preview.plan.attempt), Ask.State.OPEN

    def as_asked(self, edit: Editing, asked: Attempt, chosen: Feat | None, verdict: Verdict | None) -> Attempt:
        if chosen:
            raise Refusal(NOT_AS_ASKED)
        return replace(asked, ruling=replace(asked.ruling, verdict=verdict))

    def check_request(self, sheet: ComputedSheet, asked: Attempt) -> None:
        if obstacle := check_attempt(sheet, asked, gms_terms=True).obstacle:
            raise Refusal(obstacle)

    def lend_a_hand(self, ask: Ask) -> None:
        if not ask.has_found_help:
            attempt = attempt_from(ask.attempt)
            ask.attempt = asdict(replace(attempt, difficulty=attempt.difficulty.with_help))

    def stance(self, sheet: ComputedSheet, tried: Attempt, advantages: tuple[Part, ...], *, no_dice: bool) -> Stance:
        if tried.move not in (None, CoreMove.USE_SKILL, CoreMove.TRAIT) or tried.ruling.verdict:
            raise Refusal("A contest uses a trait or a skill, and never a move. Pick one of those.", "move")
        preview = check_attempt(
            sheet, replace(tried, move=None if tried.rating else CoreMove.USE_SKILL), gms_terms=True
        )
        if preview.obstacle:
            raise Refusal(preview.obstacle)
        plan = replace(preview.plan, advantages=advantages)
        if no_dice:  # Only the modifiers count.
            attempt = replace(plan.attempt, ruling=Ruling(bonus=tried.ruling.bonus))
            plan = replace(plan, attempt=attempt, in_force=tuple(replace(e, twist=Twist()) for e in plan.in_force))
        rating, name = next(((rating.id, rating.name) for rating in plan.rated), ("", ""))
        entrant = NoDice(plan.net) if no_dice else ThreeDice(plan.terms)
        return Stance(replace(preview.plan.attempt, rating=rating), plan, plan.title, rating, name, entrant)

    def spend_in_contest(self, edit: Editing, side: Side, stance: Stance, record: Record) -> Record:
        plan = stance.plan
        assert isinstance(plan, Plan)
        if counted := counting(edit.load_sheet().holdings, plan):
            side.counted.add(*counted)
            side.counted.update(rolls_left=F("rolls_left") - 1)
            edit.touch(Sight.WHOLE)
        return replace(record, twists=tuple(plan.twists_in_words), ruling=plan.attempt.ruling)

    def refund_contest(self, edit: Editing, side: Side) -> None:
        if side.counted.update(rolls_left=F("rolls_left") + 1):
            edit.touch(Sight.WHOLE)


def _require_difficulty_counts(asked: Attempt, preview: RollPreview) -> None:
    if preview.consults and asked.difficulty.total and not preview.plan.attempt.difficulty.total:
        raise Refusal(
            "Under Depth of Knowledge, Consult Knowledge takes no difficulty: the result says how deep it goes. "
            "Leave the points out.",
            "points",
        )
