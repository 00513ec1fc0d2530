from dataclasses import asdict, replace
from typing import Any

from campaigns.models import Seat
from campaigns.writing import Writing
from characters.actions.editing import Editing
from characters.sheets import ComputedSheet
from libraries.access import library_for
from play.actions import outcomes
from play.actions.attempts import cast_attempt
from play.actions.recording import Casting
from play.models import Ask, Roll
from play.previews import RollPreview, check_attempt, preview_roll, spoken_for, subject_behind, with_obscurity
from play.records import attempt_from
from play.systems.base import NOT_AS_ASKED, TARGET_OR_POINTS, RollSystem
from rules.dice import Dice
from rules.feats import Feat
from rules.refusal import Conflict, Refusal
from rules.systems import System
from rules.three_d6.attempts import Attempt, Verdict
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
        plan, title = preview.plan, preview.plan.title
        # By ids, so that a renamed skill or move is still the one that was asked for.
        ids = {field: found.id for field in ("rating", "trait") if (found := sheet.library.find(getattr(tried, field)))}
        if plan.move is CoreMove.BASIC and plan.rated:
            title += f" with {listed(rating.name for rating in plan.rated)}"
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
            difficulty = replace(difficulty, named=(*difficulty.named, point))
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


def _require_difficulty_counts(asked: Attempt, preview: RollPreview) -> None:
    if preview.consults and asked.difficulty.total and not preview.plan.attempt.difficulty.total:
        raise Refusal(
            "Under Depth of Knowledge, Consult Knowledge takes no difficulty: the result says how deep it goes. "
            "Leave the points out.",
            "points",
        )
