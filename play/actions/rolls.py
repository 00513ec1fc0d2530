"""Making, revealing and striking out a roll, in any system."""

from campaigns.access import entry_for, seats_around
from campaigns.models import Audience, Entry, Seat
from campaigns.writing import Once, Writing, writing
from characters.access import character_played_by
from characters.actions.editing import Editing
from libraries.access import library_for
from play.actions import consequences, feats, outcomes
from play.actions.recording import AUDIENCES, Casting, RollRequest
from play.actions.waits import count_afresh
from play.models import Ask, Roll, Visibility
from play.records import Record
from play.systems.base import all_systems, system_for
from rules.dice import Dice, server_dice
from rules.refusal import Conflict, Refusal
from rules.three_d6.secrets import secrets_named
from web import text


def make_roll(actor: Seat, request: RollRequest, key: str = "", dice: Dice = server_dice) -> tuple[Entry, bool]:
    """The roll's entry, and whether it is new: a key that was answered before gives the same roll back."""
    once = Once.of(key, request)
    with writing(actor, even_if_archived=True) as write:
        if earlier := write.already_done(once):
            return earlier, False
        edit = Editing(write, character_played_by(write.seat, request.character))
        return cast(edit, request, once, dice).entry, True


def cast(edit: Editing, request: RollRequest, once: Once | None, dice: Dice, ask: Ask | None = None) -> Roll:
    """With `ask`, the terms are the GM's, whoever rolls."""
    feats.require_none_open(edit.character)
    casting = Casting(edit, request, once, asked=ask is not None, member=ask if ask and ask.group_id else None)
    return system_for(edit.write.campaign, request.attempt).cast(casting, request.attempt, dice, ask)


def reveal_roll(actor: Seat, entry_id: str, to: str = Visibility.EVERYONE, dice: Dice = server_dice) -> None:
    """To everyone, or to the roller alone."""
    with writing(actor, gm=True) as write:
        entry = entry_for(write.seat, entry_id, Roll.KIND)
        roll, audience = entry.roll, AUDIENCES[Visibility(to)]
        if entry.audience in (audience, Audience.EVERYONE):
            return
        _refuse_to_reveal_secrets(write, roll, to_everyone=audience is Audience.EVERYONE)
        entry.audience, roll.public = audience, audience is Audience.EVERYONE
        roll.save(update_fields=["public"])
        if roll.character and not roll.paid_out:
            entry.owner = roll.character.seat
            if not roll.struck:
                edit = Editing(write, roll.character)
                if roll.unannounced:
                    outcomes.use_up(edit, roll)
                all_systems()[roll.system].pay_out(edit, roll, dice)
        elif roll.rule and roll.public and not roll.struck:
            consequences.apply_what_was_concealed(write, roll)
        write.revise(entry)
        # The card keeps its place, which may be far down the log by now.
        outcome = "since struck out" if roll.struck else Record.from_stored(roll.record).outcome_name or "unfinished"
        write.announce(f"The GM reveals a roll by {roll.character_name}: {outcome}.", audience, entry.owner)


def _refuse_to_reveal_secrets(write: Writing, roll: Roll, *, to_everyone: bool) -> None:
    secrets = secrets_named(library_for(write.seat), roll.skill or roll.rating, roll.move or None)
    readers = (
        seats_around(write.seat) if to_everyone else seats_around(write.seat).filter(characters=roll.character_id or "")
    )
    for seat in readers if secrets else ():
        for secret in secrets:
            if library_for(seat).hides(secret.id):
                raise Refusal(f"{secret.name} is secret. Show it to {seat.name} first, in the library.")


def strike_roll(actor: Seat, entry_id: str, reason: str) -> None:
    with writing(actor, gm=True) as write:
        roll = entry_for(write.seat, entry_id, Roll.KIND).roll
        if roll.struck:
            raise Conflict("That roll has already been struck out.")
        roll.struck = True
        roll.strike_reason = text.line(reason, "reason", missing="Give a reason. It is shown on the roll.")
        roll.save(update_fields=["struck", "strike_reason"])
        all_systems()[roll.system].take_back(write, roll)
        if roll.member:
            count_afresh(write, roll)
