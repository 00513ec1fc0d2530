from abc import abstractmethod
from dataclasses import asdict, replace
from typing import Any

from campaigns.access import require_gm
from campaigns.models import Campaign, Seat
from campaigns.writing import Writing
from characters.actions.editing import Editing
from characters.sections.base import all_sections
from characters.sheets import ComputedSheet
from play.actions import feats
from play.actions.recording import Casting
from play.contest_plans import Stance
from play.feat_plans import FeatPlan, on_terms, plan_asked, plan_feat
from play.models import Ask, Roll, Side
from play.records import FeatRecord, Record, feat_from
from play.systems.base import NOT_AS_ASKED, ONLY_IN_3D6, TARGET_OR_POINTS, RollSystem
from rules.contests import DicePlusValue, NoDice
from rules.dice import Dice
from rules.feats import Feat, FeatRoll, Worth
from rules.ratings import Part
from rules.refusal import Refusal
from rules.three_d6.attempts import Verdict
from rules.words import added


class FeatSystem(RollSystem[Feat]):
    """Dice that are added to what a section says a feat is worth. A new one needs only `key` and `roll_for`."""

    @abstractmethod
    def roll_for(self, campaign: Campaign, feat: Feat, worth: Worth) -> FeatRoll: ...

    def checked_roll(self, campaign: Campaign, feat: Feat, worth: Worth) -> FeatRoll:
        if feat.careful and not self.can_be_left_open:
            raise Refusal("Only a Double roll is reckless or careful. Leave that out.", "way")
        if feat.target is not None and not self.targets:
            raise Refusal("This roll has no target: its odds come from the sheet alone. Leave that out.", "target")
        roll = self.roll_for(campaign, feat, worth)
        return replace(roll, target=roll.target - 1) if feat.helped and self.targets else roll

    def button_words(self, roll: FeatRoll, *, real_dice: bool) -> str:
        return "Use my die" if real_dice else f"Roll {roll.method}{added(roll.value)} against {roll.target}"

    def for_feats(self, section: str) -> "FeatSystem":
        return self

    def preview(self, viewer: Seat, sheet: ComputedSheet, tried: Feat) -> FeatPlan:
        return plan_feat(sheet, tried)

    def cast(self, casting: Casting, tried: Feat, dice: Dice, ask: Ask | None) -> Roll:
        return feats.cast_feat(casting, tried, dice)

    def pay_out(self, edit: Editing, roll: Roll, dice: Dice) -> None:
        feats.pay_out(edit, roll)

    def take_back(self, write: Writing, roll: Roll) -> None:
        feats.take_back(write, roll)

    def request_columns(self, sheet: ComputedSheet, tried: Feat, asker: Seat) -> dict[str, Any]:
        require_gm(asker)
        if tried != Feat(tried.section, tried.rating, tried.target, helped=tried.helped):
            raise Refusal("A request names what is rolled and its target. The player chooses how to go about it.")
        plan = plan_asked(sheet, tried)
        feat = replace(tried, rating=plan.worth.rating if plan else "")
        title = plan.worth.title if plan else f"Whichever {all_sections()[feat.section].picked} applies"
        return {"title": title, "feat": asdict(feat), "state": Ask.State.OPEN}

    def set_terms(
        self, ask: Ask, sheet: ComputedSheet, point: str = "", obscurity: int | None = None, target: int | None = None
    ) -> None:
        if target is None:
            raise Refusal(ONLY_IN_3D6)
        if point or obscurity is not None:
            raise Refusal(TARGET_OR_POINTS, "target")
        feat = replace(feat_from(ask.feat), target=target)
        plan_asked(sheet, feat)
        ask.feat = asdict(feat)

    def as_asked(self, edit: Editing, asked: Feat, chosen: Feat | None, verdict: Verdict | None) -> Feat:
        if verdict:
            raise Refusal(NOT_AS_ASKED if chosen else ONLY_IN_3D6)
        return on_terms(asked, chosen or asked, edit.load_sheet())

    def check_request(self, sheet: ComputedSheet, asked: Feat) -> None:
        plan_asked(sheet, asked)

    def lend_a_hand(self, ask: Ask) -> None:
        ask.feat = asdict(replace(feat_from(ask.feat), helped=bool(self.targets)))

    def stance(self, sheet: ComputedSheet, tried: Feat, advantages: tuple[Part, ...], *, no_dice: bool) -> Stance:
        for name in ("careful", "target", "second_wind"):
            if getattr(tried, name):
                raise Refusal("A contest has no target, no careful way and no second wind. Leave that out.", name)
        plan = plan_feat(sheet, tried, advantages)
        if plan.obstacle:
            raise Refusal(plan.obstacle)
        entrant = NoDice(plan.net) if no_dice else DicePlusValue(plan.roll)
        tried = replace(tried, rating=plan.worth.rating) if not tried.tool and not tried.divine else tried
        return Stance(tried, plan, plan.worth.title, plan.worth.rating, plan.worth.rating_name, entrant)

    def spend_in_contest(self, edit: Editing, side: Side, stance: Stance, record: Record) -> Record:
        plan = stance.plan
        assert isinstance(plan, FeatPlan)
        section = all_sections()[plan.feat.section]
        turned = section.before_roll(edit, plan.worth)
        section.charge(edit, plan.worth, side.contest.entry, repeat=False)
        return replace(record, feat=FeatRecord(plan.feat, burned=plan.worth.burns, turned=turned))

    def refund_contest(self, edit: Editing, side: Side) -> None:
        spent = Record.from_stored(side.record).feat
        assert spent
        section = all_sections()[spent.feat.section]
        section.undo(edit, side.contest.entry, burned=spent.burned, mended="", turned=spent.turned)
