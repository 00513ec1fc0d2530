"""Rolling a feat, and Double's ways of going on with one: the careful choice, and the repeat after being stuck."""

from dataclasses import replace
from typing import Any

from campaigns.access import entry_for
from campaigns.models import Audience, Entry, Seat
from campaigns.real_dice import real_or
from campaigns.writing import Once, Writing, writing
from characters.access import Sight
from characters.actions.editing import Editing
from characters.models import Character
from characters.sections.grid import actions as grid
from characters.sections.hexagram import actions as hexagram
from play.access import open_roll_of
from play.actions.recording import AUDIENCES, Casting, RollRequest
from play.feat_plans import FeatPlan, plan_feat
from play.models import Roll, Visibility
from play.records import FeatRecord, Record, double_of
from rules.dice import Dice, Throw, server_dice
from rules.double import DoubleRoll, Outcome
from rules.feats import Feat, FeatRoll
from rules.refusal import Conflict, NotYours, Refusal
from rules.systems import Section
from rules.three_d6.attempts import Ruling


def require_none_open(character: Character) -> None:
    if open_roll_of(character):
        raise Conflict(f"{character.name} is part-way through a careful roll. Stop it or go on, first.")


def cast_feat(casting: Casting, feat: Feat, dice: Dice, after: Roll | None = None) -> Roll:
    edit, faces = casting.edit, casting.request.faces
    plan = plan_feat(edit.reckon(), feat)
    if plan.obstacle:
        raise Refusal(plan.obstacle)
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
    turned = hexagram.turn(edit, plan.worth.turns) if plan.worth.turns else ""
    roll = casting.record(**_terms(plan, casting, after, turned))
    grid.charge(edit, plan.worth, roll.entry, repeat=feat.repeat)
    if after:
        edit.write.wait(after.entry)
    _land(roll, plan.roll, throw, open=len(throw) < plan.roll.DICE)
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
    whole = (last.target, _feat_of(last).mends) == (plan.target, plan.worth.mends)
    return last if last.outcome == Outcome.STOPPED or (last.outcome == Outcome.STUCK and whole) else None


def _terms(plan: FeatPlan, casting: Casting, after: Roll | None, turned: str) -> dict[str, Any]:
    worth, feat = plan.worth, FeatRecord(plan.feat, burned=plan.worth.burns, mends=plan.worth.mends, turned=turned)
    if isinstance(plan.roll, DoubleRoll):
        feat = replace(feat, way=plan.roll.way, blunder_hits=plan.roll.blunder_hits)
    if after:
        openly = after.entry.audience == Audience.EVERYONE and _feat_of(after).follows_openly
        feat = replace(feat, after=after.outcome, time_before=after.time or 0, follows_openly=openly)
    record = Record(worth.title, "", worth.rating_name, (), worth.parts, "", "", Ruling(), "", asked=casting.asked)
    return {
        "system": plan.system,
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


def _feat_of(roll: Roll) -> FeatRecord:
    feat = Record.from_stored(roll.record).feat
    assert feat
    return feat


def _land(roll: Roll, terms: FeatRoll, throw: Throw, *, open: bool) -> None:
    record, roll.open = replace(Record.from_stored(roll.record), dice=throw), open
    if isinstance(terms, DoubleRoll):
        roll.time = _feat_of(roll).time_before + terms.time(throw)
    if not open:
        outcome = terms.outcome(throw)
        record, roll.outcome = replace(record, outcome_name=outcome.label, outcome_text=outcome.says), str(outcome)
    if len(throw) == terms.DICE:
        roll.total, roll.result = terms.total(throw), terms.result(throw)
        roll.succeeded = terms.outcome(throw).succeeds
    roll.record = record.stored()
    roll.save()


def pay_out(edit: Editing, roll: Roll) -> None:
    roll.paid_out, feat = True, _feat_of(roll)
    if roll.succeeded and feat.mends and grid.mend(edit, feat.mends):
        roll.gave = "1 point back in the gauge"
        roll.record = replace(Record.from_stored(roll.record), feat=replace(feat, mended=feat.mends)).stored()
    roll.save(update_fields=["paid_out", "gave", "record"])
    if feat.way:
        _wait_if_unfinished(edit.write, roll)
        edit.touch(Sight.WHOLE)


def _wait_if_unfinished(write: Writing, roll: Roll) -> None:
    stuck = roll.outcome == Outcome.STUCK and not roll.repeats.filter(struck=False).exists()
    if not (roll.character and roll.paid_out and not roll.struck and (roll.open or stuck)):
        write.wait(roll.entry)
    elif roll.character.seat is None or roll.entry.audience == Audience.GM:
        write.wait(roll.entry, gm=True)
    else:
        roll.entry.owner = roll.character.seat
        write.wait(roll.entry, player=roll.character.seat)


def _theirs(write: Writing, entry_id: str) -> Roll:
    roll = entry_for(write.seat, entry_id, Roll.KIND).roll
    plays_it = roll.character and roll.character.seat == write.seat and roll.entry.audience != Audience.GM
    if not (write.seat.is_gm or plays_it):
        raise NotYours("That is for the character’s player, or the GM, to decide.")
    if roll.struck:
        raise Conflict("The GM has struck that roll out.")
    return roll


def decide(actor: Seat, entry_id: str, go_on: bool, faces: Throw = (), dice: Dice = server_dice) -> None:
    """Finish a careful roll, on the terms that it began with. Saying the same again changes nothing."""
    with writing(actor) as write:
        roll = _theirs(write, entry_id)
        record = Record.from_stored(roll.record)
        if not (record.feat and record.feat.feat.careful):
            raise Refusal("Only a careful roll stops to ask.")
        if not roll.open:
            if go_on == (roll.outcome == Outcome.STOPPED):
                raise Conflict("That has already been decided, and the first answer stands.")
            return
        terms, throw = double_of(roll, record.feat), record.dice
        if not go_on and terms.blunders(throw) and not write.seat.is_gm:
            raise Refusal("A first die of 1 is a blunder: the danger goes unseen, and there is no stopping. Go on.")
        if go_on:
            if faces and not roll.real_dice:
                raise Refusal("The server threw the first die, so it throws the second. Leave that out.", "dice")
            if roll.real_dice and write.campaign.real_dice and not (faces or write.seat.is_gm):
                raise Refusal("The first die was a real one. Throw the second, and type it in.", "dice")
            throw += real_or(dice, write.campaign, faces, 1)(1)
        _land(roll, terms, throw, open=False)
        if roll.character:
            pay_out(Editing(write, roll.character), roll)
        else:
            write.wait(roll.entry)


def repeat_roll(
    actor: Seat, entry_id: str, careful: bool = False, faces: Throw = (), key: str = "", dice: Dice = server_dice
) -> tuple[Entry, bool]:
    """The whole roll again, against the same target. House: what was burned went on the roll before."""
    once = Once.of(key, entry_id, careful, faces)
    with writing(actor) as write:
        if earlier := write.already_done(once):
            return earlier, False
        stuck = _theirs(write, entry_id)
        if stuck.outcome != Outcome.STUCK or stuck.character is None:
            raise Refusal("Only a character who is stuck repeats a roll. Make a new one from the sheet.")
        if stuck.repeats.filter(struck=False).exists():
            raise Conflict("That has already been rolled again. The result is in the log.")
        if write.campaign.systems.get(Section(stuck.section)) != stuck.system:
            raise Refusal("The game has changed since that roll. Make a new one from the sheet.")
        require_none_open(stuck.character)
        feat = replace(_feat_of(stuck).feat, target=stuck.target, careful=careful, burn=False, repeat=True)
        visibility = next(it for it in Visibility if AUDIENCES[it] == stuck.entry.audience)
        request = RollRequest(stuck.character.pk, feat, stuck.entry.text, visibility, faces)
        casting = Casting(Editing(write, stuck.character), request, once, Record.from_stored(stuck.record).asked)
        return cast_feat(casting, feat, dice, after=stuck).entry, True


def take_back(write: Writing, roll: Roll) -> None:
    roll.open, feat = False, _feat_of(roll)
    if feat.mends and roll.outcome == Outcome.STUCK and roll.repeats.filter(struck=False).exists():
        raise Refusal("This second wind went on in a later roll. Strike that one out first.")
    roll.save(update_fields=["open"])
    if roll.character and not roll.unannounced:
        edit = Editing(write, roll.character)
        grid.refund(edit, roll.entry, feat.burned, feat.mended)
        hexagram.turn_back(edit, feat.turned)
        edit.touch(Sight.WHOLE)
    if roll.follows:
        _wait_if_unfinished(write, roll.follows)
    write.wait(roll.entry)
