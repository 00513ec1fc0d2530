"""What a roll gives, the choices on its card, and taking it all back."""

from collections.abc import Sequence
from typing import Any

from django.db.models import F

from campaigns.access import entry_for, require_gm
from campaigns.models import Seat
from campaigns.writing import Writing, writing
from characters.access import Sight
from characters.actions import holdings
from characters.actions.editing import Editing
from characters.models import Holding
from libraries.access import library_for
from play.actions import consequences, consulting
from play.actions.catches import MOST_CATCHES, checked_catch
from play.actions.waits import wait_on
from play.models import Choice, Roll
from play.records import Record
from rules.dice import Dice, loaded, server_dice
from rules.refusal import Conflict, NotYours, Refusal
from rules.three_d6.library import Library
from rules.three_d6.move_notation import read_move
from rules.three_d6.move_words import option_in_words, then_in_words
from rules.three_d6.moves import Clause, CoreMove, Method, Move
from rules.three_d6.reading import stored_id
from rules.three_d6.roll import Outcome
from rules.words import counted
from web import rows

Kind = Choice.Kind


def use_up(edit: Editing, roll: Roll) -> None:
    """Count the roll against all that lasts so many."""
    if roll.unannounced:
        roll.counted.remove(*roll.counted.filter(rolls_left=0))
        roll.unannounced = False
        roll.save(update_fields=["unannounced"])
    roll.counted.update(rolls_left=F("rolls_left") - 1)
    edit.touch(Sight.WHOLE)


def pay_out(edit: Editing, roll: Roll, library: Library, dice: Dice) -> None:
    roll.paid_out = True
    record = Record.from_stored(roll.record)
    if roll.rule and record.clause:
        move, clause = _as_it_read(roll)
        # A move that rolls d6/2 has thrown the die for its tokens already.
        dice = loaded(*record.dice * 2) if roll.method == Method.HALF_DIE else dice
        _note(roll, holdings.hand_out(edit, move, clause, dice, roll.entry), library)
        _offer_choices(roll, move, clause, library)
        consequences.bring_about(edit, roll, clause, library)
    elif roll.move == CoreMove.CONSULT:
        consulting.learn_what_was_earned(edit, roll)
    elif roll.outcome == Outcome.WEAK and not edit.character.is_npc:
        _offer(roll, Kind.CATCH, gm_picks=True)
    rows.update(roll, "paid_out", "gave")
    if roll.rule or roll.move == CoreMove.CONSULT or roll.outcome == Outcome.WEAK:
        wait_on(edit.write, roll)


def _as_it_read(roll: Roll) -> tuple[Move, Clause]:
    move = read_move(roll.move, roll.rule, stored_id)
    return move, move.clause_for(Record.from_stored(roll.record).clause or "")


def _offer_choices(roll: Roll, move: Move, clause: Clause, library: Library, under: Choice | None = None) -> None:
    for kind, count, options in ((Kind.GOOD, clause.pick, move.options), (Kind.BAD, clause.pick_bad, move.bad_options)):
        if count:
            words = [option_in_words(option, library) for option in options]
            _offer(roll, kind, options=words, count=count, gm_picks=clause.gm_picks, under=under)
    for place, branch in enumerate(clause.branches):
        _offer(roll, Kind.BRANCH, text=f"If {branch.condition}: {then_in_words(branch)}", branch=place)


def _note(roll: Roll, given: list[Holding], library: Library) -> list[str]:
    words = [holdings.in_words(holding, library) for holding in given]
    roll.gave = "\n".join([*roll.gave.splitlines(), *words])
    return words


def _offer(roll: Roll, kind: str, **columns: Any) -> None:
    place = max((choice.place + 1 for choice in rows.select_in(Choice, "roll_id", [roll.pk])), default=0)
    Choice.objects.create(roll=roll, kind=kind, place=place, **columns)


def standing_roll(write: Writing, entry_id: str) -> Roll:
    roll = entry_for(write.seat, entry_id, Roll.KIND).roll
    if not (write.seat.is_gm or (roll.character and roll.character.seat == write.seat)):
        raise NotYours("That is for the character’s player, or the GM, to answer.")
    if roll.struck:
        raise Conflict("The GM has struck that roll out, so there is nothing to answer.")
    return roll


def answer_choice(
    actor: Seat, entry_id: str, choice: str, picked: Sequence[int] = (), dice: Dice = server_dice
) -> None:
    """Pick from a list, answer a bargain or an ugly choice, or tick a branch. The GM can answer for the player."""
    with writing(actor) as write:
        roll = standing_roll(write, entry_id)
        asked = next((offer for offer in roll.choices.exclude(kind=Kind.CATCH) if offer.pk == choice), None)
        if asked is None:
            raise Refusal("That roll has no such choice.", "choice")
        if asked.gm_picks:
            require_gm(write.seat)
        if asked.picked is not None:
            raise Conflict("That has already been answered, and the first answer stands.")
        if len(picked) != asked.count or len(set(picked) & set(range(len(asked.options)))) != asked.count:
            raise Refusal(f"Pick exactly {counted(asked.count, 'option')}.", "picked")
        asked.picked = sorted(picked)
        asked.save()
        if roll.character and asked.kind in (Kind.GOOD, Kind.BAD, Kind.BRANCH):
            _follow(Editing(write, roll.character), roll, asked, dice)
        wait_on(write, roll)


def _follow(edit: Editing, roll: Roll, answered: Choice, dice: Dice) -> None:
    (move, clause), library = _as_it_read(roll), library_for(edit.write.seat)
    if answered.branch is None:
        options = move.options if answered.kind == Kind.GOOD else move.bad_options
        effects = [effect for place in answered.picked or () if (effect := options[place].effect)]
        given = [holdings.lay_effect(edit, effect, roll.entry) for effect in effects]
    else:
        branch = clause.branches[answered.branch]
        # A branch that was unticked gives back what it had left, so that no die is thrown twice.
        given = _restored(edit, answered) if answered.gave else holdings.hand_out(edit, move, branch, dice, roll.entry)
        _offer_choices(roll, move, branch, library, under=answered)
        consequences.bring_about(edit, roll, branch, library, answered)
    answered.gave = {"holdings": [holding.pk for holding in given], "words": _note(roll, given, library)}
    answered.gave["by_gm"] = edit.write.seat.is_gm
    answered.save()
    roll.save(update_fields=["gave"])


def _restored(edit: Editing, branch: Choice) -> list[Holding]:
    assert branch.gave
    held = edit.character.holdings.filter(pk__in=branch.gave["holdings"])
    held.update(ended=False)
    edit.touch(Sight.WHOLE)
    return list(held)


def name_catch(
    actor: Seat, entry_id: str, kind: str, what: str = "", price: str = "", options: Sequence[str] = ()
) -> None:
    """Apply a flaw, or one of the four kinds of weak success. A roll can take several."""
    what, offered = checked_catch(kind, what, price, options)
    with writing(actor, gm=True) as write:
        roll = standing_roll(write, entry_id)
        if roll.outcome != Outcome.WEAK:
            raise Refusal("Only a weak success has a catch.")
        if not roll.paid_out:
            raise Refusal("The player cannot see that roll. Show it to them first.")
        named = list(roll.choices.filter(kind__in=Choice.CATCHES))
        if any((catch.kind, catch.text, catch.options) == (kind, what, offered) for catch in named):
            raise Conflict("That is on the card already.")
        if len(named) >= MOST_CATCHES:
            raise Refusal(f"A roll takes at most {MOST_CATCHES} catches.")
        _offer(roll, kind, text=what, options=offered, count=int(bool(offered)), picked=None if offered else [])
        roll.choices.filter(kind=Kind.CATCH).update(picked=[])
        wait_on(write, roll)


def take_back(write: Writing, roll: Roll) -> None:
    """Undo what a roll gave and used up. What was spent stays spent."""
    consequences.take_back(write, roll.consequences.all())
    ended = roll.entry.holdings.update(ended=True)
    restored = not roll.unannounced and roll.counted.update(rolls_left=F("rolls_left") + 1)
    if roll.character and (consulting.forget(write, roll) or ended or restored):
        Editing(write, roll.character).touch(Sight.WHOLE)
    write.wait(roll.entry)
