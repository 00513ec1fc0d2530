"""Rolling in any system but 3d6."""

from dataclasses import replace
from typing import Any

from campaigns.models import Audience, Change
from campaigns.real_dice import real_or
from campaigns.writing import Writing
from characters.access import Sight
from characters.actions.editing import Editing
from characters.models import Character
from characters.sections.base import all_sections
from play.access import open_roll_of
from play.actions.recording import Casting
from play.actions.waits import revise_group
from play.feat_plans import FeatPlan, plan_feat
from play.models import Roll, Visibility
from play.records import FeatRecord, Record
from play.terms import require_as_shown
from rules.dice import Dice, Throw
from rules.double import DoubleRoll, Outcome
from rules.feats import Feat, FeatRoll
from rules.refusal import Conflict, Refusal
from rules.three_d6.attempts import Ruling


def require_none_open(character: Character) -> None:
    if open_roll_of(character):
        raise Conflict(f"{character.name} is part-way through a careful roll. Stop it or go on, first.")


def cast_feat(casting: Casting, feat: Feat, dice: Dice, after: Roll | None = None) -> Roll:
    edit, faces = casting.edit, casting.request.faces
    sheet = edit.load_sheet()
    plan, casting = plan_feat(sheet, feat), casting.minding_secrets(sheet.library)
    if plan.obstacle:
        raise Refusal(plan.obstacle)
    require_as_shown(casting.request.terms, edit.character, plan)
    if casting.withheld and (feat.careful or feat.second_wind):
        what = "A careful roll’s first die" if feat.careful else "A second wind"
        raise Refusal(f"{what} is for its player to see, so it cannot be for the GM alone.", "visibility")
    if casting.unannounced and feat.burn:
        raise Refusal("Burning would show on the player’s sheet. Leave it out, or let them see the roll.", "burn")
    if casting.unannounced and feat.turn:
        raise Refusal("Turning would show on the player’s sheet. Leave it out, or let them see the roll.", "turn")
    count = 1 if feat.careful else plan.roll.DICE
    throw = plan.roll.throw(real_or(dice, edit.write.campaign, faces, count, plan.roll.FACES), count)
    # After a blunder there is no choice to wait for, though a real second die has still to be thrown.
    if isinstance(plan.roll, DoubleRoll) and feat.careful and plan.roll.blunders(throw) and not faces:
        throw += dice(1)
    after = after or (None if casting.unannounced else _tried_just_before(edit, plan))
    if after and after.member and casting.member and after.member != casting.member:
        after = None  # Its repeat belongs to the other group roll.
    if after and after.outcome == Outcome.STUCK and casting.visibility == Visibility.EVERYONE:
        casting = replace(casting, member=casting.member or after.member)
    section = all_sections()[feat.section]
    turned = section.before_roll(edit, plan.worth)
    roll = casting.record(**_terms(plan, casting, after, turned))
    section.charge(edit, plan.worth, roll.entry, repeat=feat.repeat)
    if after:
        edit.write.wait(after.entry)
    land(roll, plan.roll, throw, open=len(throw) < plan.roll.DICE)
    if not casting.withheld:
        pay_out(edit, roll)
    return roll


def _tried_just_before(edit: Editing, plan: FeatPlan) -> Roll | None:
    """The character's last roll, if it was left unfinished and this is another try at it."""
    theirs = edit.write.campaign.entries.filter(subject=edit.character.pk, roll__struck=False, roll__paid_out=True)
    entry = theirs.select_related("roll").order_by("-position").first() if plan.ways else None
    last = entry.roll if entry else None
    if last is None or (last.section, last.rating) != (plan.feat.section, plan.worth.rating):
        return None
    # Only the whole roll over again gets a character unstuck.
    whole = (last.target, feat_of(last).mends) == (plan.target, plan.worth.mends)
    return last if last.outcome == Outcome.STOPPED or (last.outcome == Outcome.STUCK and whole) else None


def _terms(plan: FeatPlan, casting: Casting, after: Roll | None, turned: str) -> dict[str, Any]:
    worth = plan.worth
    feat = FeatRecord(plan.feat, fuel=worth.fuel, burned=worth.burns, mends=worth.mends, turned=turned)
    if isinstance(plan.roll, DoubleRoll):
        feat = replace(feat, way=plan.roll.way, blunder_hits=plan.roll.blunder_hits)
    if after:
        openly = after.entry.audience == Audience.EVERYONE and feat_of(after).follows_openly
        feat = replace(feat, after=after.outcome, time_before=after.time or 0, follows_openly=openly)
    record = Record(worth.title, "", worth.rating_name, (), worth.parts, "", "", Ruling(), "", asked=casting.asked)
    return {
        "system": plan.system.key,
        "section": plan.feat.section,
        "rating": worth.rating,
        "method": plan.method,
        "net": plan.net,
        "target": plan.target,
        "chance": float(plan.odds.success),
        "follows": after,
        "careful": plan.feat.careful,
        "record": replace(record, feat=feat).stored(),
    }


def feat_of(roll: Roll) -> FeatRecord:
    feat = Record.from_stored(roll.record).feat
    assert feat
    return feat


def land(roll: Roll, terms: FeatRoll, throw: Throw, *, open: bool) -> None:
    record, roll.open = replace(Record.from_stored(roll.record), dice=throw), open
    if isinstance(terms, DoubleRoll):
        roll.time = feat_of(roll).time_before + terms.time(throw)
    if not open:
        outcome = terms.outcome(throw)
        record, roll.outcome = replace(record, outcome_name=outcome.label, outcome_text=outcome.says), str(outcome)
    if len(throw) == terms.DICE:
        roll.total, roll.result = terms.total(throw), terms.result(throw)
        roll.succeeded = terms.outcome(throw).succeeds
    roll.record = record.stored()
    roll.save()


def pay_out(edit: Editing, roll: Roll) -> None:
    roll.paid_out, feat = True, feat_of(roll)
    if roll.succeeded and feat.mends and all_sections()[roll.section].mend(edit, feat.mends):
        roll.gave = "1 point back in the gauge"
        roll.record = replace(Record.from_stored(roll.record), feat=replace(feat, mended=feat.mends)).stored()
    roll.save(update_fields=["paid_out", "gave", "record"])
    if feat.way:
        _wait_if_unfinished(edit.write, roll)
        edit.touch(Sight.WHOLE)
        _show_the_time(edit.write, roll)
    if roll.member:
        revise_group(edit.write, roll.member)


def _show_the_time(write: Writing, roll: Roll) -> None:
    if write.campaign.round and roll.public:
        write.touch(Change.SCENE)


def _wait_if_unfinished(write: Writing, roll: Roll) -> None:
    stuck = roll.outcome == Outcome.STUCK and not roll.repeats.filter(struck=False).exists()
    if not (roll.character and roll.character.in_play and roll.paid_out and not roll.struck and (roll.open or stuck)):
        write.wait(roll.entry)
    elif roll.character.seat is None or roll.entry.audience == Audience.GM:
        write.wait(roll.entry, gm=True)
    else:
        roll.entry.owner = roll.character.seat
        write.wait(roll.entry, player=roll.character.seat)


def take_back(write: Writing, roll: Roll) -> None:
    roll.open, feat = False, feat_of(roll)
    if feat.mends and roll.outcome == Outcome.STUCK and roll.repeats.filter(struck=False).exists():
        raise Refusal("This second wind went on in a later roll. Strike that one out first.")
    roll.save(update_fields=["open"])
    if roll.character and not roll.unannounced:
        edit = Editing(write, roll.character)
        all_sections()[roll.section].undo(edit, roll.entry, burned=feat.burned, mended=feat.mended, turned=feat.turned)
        edit.touch(Sight.WHOLE)
    if feat.way:
        _show_the_time(write, roll)
    if roll.follows:
        _wait_if_unfinished(write, roll.follows)
    write.wait(roll.entry)
