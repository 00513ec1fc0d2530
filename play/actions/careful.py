"""Double's ways of going on with a roll: the careful choice, and the repeat after being stuck."""

from dataclasses import replace

from campaigns.access import entry_for
from campaigns.models import Audience, Entry, Seat
from campaigns.real_dice import real_or
from campaigns.writing import Once, Writing, writing
from characters.actions.editing import Editing
from play.actions.feats import cast_feat, feat_of, land, pay_out, require_none_open
from play.actions.recording import AUDIENCES, Casting, RollRequest
from play.models import Roll, Visibility
from play.previews import out_of_play
from play.records import Record, double_of
from rules.dice import Dice, Throw, server_dice
from rules.double import Outcome
from rules.refusal import Conflict, NotYours, Refusal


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
            if roll.character and (obstacle := out_of_play(roll.character)):
                raise Refusal(obstacle)
            if faces and not roll.real_dice:
                raise Refusal("The server threw the first die, so it throws the second. Leave that out.", "dice")
            if roll.real_dice and write.campaign.real_dice and not (faces or write.seat.is_gm):
                raise Refusal("The first die was a real one. Throw the second, and type it in.", "dice")
            throw += real_or(dice, write.campaign, faces, 1)(1)
        land(roll, terms, throw, open=False)
        if roll.character:
            pay_out(Editing(write, roll.character), roll)
        else:
            write.wait(roll.entry)


def stop(edit: Editing, roll: Roll) -> None:
    """A careful roll that nobody is left to decide."""
    terms, throw = double_of(roll, feat_of(roll)), Record.from_stored(roll.record).dice
    if terms.blunders(throw) and not edit.write.seat.is_gm:
        raise Refusal(f"{edit.character.name} is part-way through a blunder, which cannot stop. Go on with it first.")
    land(roll, terms, throw, open=False)
    pay_out(edit, roll)


def repeat_roll(
    actor: Seat,
    entry_id: str,
    careful: bool = False,
    faces: Throw = (),
    key: str = "",
    dice: Dice = server_dice,
    burn: bool = False,
) -> tuple[Entry, bool]:
    """The whole roll again, against the same target. House: what was burned before went on the roll before."""
    once = Once.of(key, entry_id, careful, faces, burn)
    with writing(actor) as write:
        if earlier := write.already_done(once):
            return earlier, False
        stuck = _theirs(write, entry_id)
        if stuck.outcome != Outcome.STUCK or stuck.character is None:
            raise Refusal("Only a character who is stuck repeats a roll. Make a new one from the sheet.")
        if stuck.repeats.filter(struck=False).exists():
            raise Conflict("That has already been rolled again. The result is in the log.")
        if write.campaign.systems.get(stuck.section) != stuck.system:
            raise Refusal("The game has changed since that roll. Make a new one from the sheet.")
        require_none_open(stuck.character)
        before = feat_of(stuck).feat
        unhelped = (stuck.target or 0) + before.helped
        feat = replace(before, target=unhelped, careful=careful, burn=burn, repeat=True)
        visibility = next(choice for choice in Visibility if AUDIENCES[choice] == stuck.entry.audience)
        request = RollRequest(stuck.character.pk, feat, stuck.entry.text, visibility, faces)
        casting = Casting(Editing(write, stuck.character), request, once, Record.from_stored(stuck.record).asked)
        return cast_feat(casting, feat, dice, after=stuck).entry, True
