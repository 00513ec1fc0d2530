from dataclasses import dataclass
from typing import Any

from campaigns.access import entry_for
from campaigns.models import Audience, Campaign, Entry, Seat
from campaigns.writing import Once, writing
from characters.access import Sight, character_played_by, group_sight
from characters.actions.editing import Editing
from characters.actions.holdings import counting
from characters.models import Character
from play.actions import consulting, outcomes
from play.models import Ask, Roll, Visibility
from play.prospects import prospect, spoken_for, subject_behind, visibilities_for, with_obscurity
from play.records import Record
from rules.dice import FACES, Dice, Throw, loaded, server_dice
from rules.refusal import Conflict, Refusal
from rules.three_d6.attempts import Attempt, Plan
from rules.three_d6.falls import Fall, fall
from rules.three_d6.knowledge import depth_in_words
from rules.three_d6.move_notation import write_move
from rules.three_d6.moves import CoreMove, Method, Move
from rules.three_d6.roll import DICE
from web import text

_AUDIENCES = {Visibility.EVERYONE: Audience.EVERYONE, Visibility.ROLLER: Audience.PRIVATE, Visibility.GM: Audience.GM}


@dataclass(frozen=True)
class RollRequest:
    character: str
    attempt: Attempt
    note: str = ""
    visibility: Visibility | None = None
    """Everyone unless given; for a hidden character, the GM alone."""
    faces: Throw = ()
    """Real dice, as thrown."""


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
    write, character, now = edit.write, edit.character, edit.reckon()
    note = text.line(request.note, "note")
    ahead = prospect(now, request.attempt, gms_terms=write.seat.is_gm or ask is not None)
    if ahead.obstacle:
        raise Refusal(ahead.obstacle)
    name = ahead.plan.attempt.subject
    prepared = subject_behind(character, name, ask) if ahead.consults else None
    if ahead.consults and (taken := spoken_for(character, name, prepared, ask)):
        raise Conflict(taken, "subject")
    planned = ahead.plan if ask else with_obscurity(now, ahead, prepared).plan
    visibility = _visibility(character, request.visibility)
    fell = fall(planned, loaded(*_real_throw(write.campaign, planned, request.faces)) if request.faces else dice)
    withheld = visibility == Visibility.GM and not character.is_npc
    unannounced = withheld and write.seat.is_gm and ask is None
    owner = None if unannounced else character.seat
    entry = write.append(Roll.KIND, note, _AUDIENCES[visibility], owner, once=once, subject=character.pk)
    roll = Roll.objects.create(
        entry=entry,
        character=character,
        character_name=character.name,
        player=character.seat,
        rolled_for=character.seat.name if character.seat and character.seat != write.seat else "",
        real_dice=bool(request.faces),
        visibility=visibility,
        unannounced=unannounced,
        numbers_hidden=character.is_npc and group_sight(character) < Sight.RATINGS,
        **_columns(planned, fell, write.campaign, asked=ask is not None),
    )
    if counted := counting(now.holdings, planned):
        roll.counted.add(*counted)
        if not unannounced:
            outcomes.use_up(edit, roll)
    if ahead.consults and fell.counts_as:
        consulting.record_try(edit, roll, name, prepared, fell.counts_as)
    if not withheld:
        outcomes.pay_out(edit, roll, now.library, dice)
    elif not unannounced and (roll.rule or ahead.consults):  # Whatever it gives waits for the GM to show it.
        write.wait(entry, gm=True)
    return roll


def _columns(planned: Plan, fell: Fall, campaign: Campaign, asked: bool) -> dict[str, Any]:
    """The columns that the 3d6 game fills."""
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
    )
    return {
        "system": "3d6",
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


def reveal_roll(actor: Seat, entry_id: str, to: str = Visibility.EVERYONE, dice: Dice = server_dice) -> None:
    """To everyone, or to the roller alone."""
    with writing(actor, gm=True) as write:
        entry = entry_for(write.seat, entry_id, Roll.KIND)
        roll, audience = entry.roll, _AUDIENCES[Visibility(to)]
        if entry.audience in (audience, Audience.EVERYONE):
            return
        entry.audience = audience
        if roll.character and not roll.paid_out:
            entry.owner = roll.character.seat
            if not roll.struck:
                edit = Editing(write, roll.character)
                if roll.unannounced:
                    outcomes.use_up(edit, roll)
                outcomes.pay_out(edit, roll, edit.reckon().library, dice)
        write.revise(entry)
        # The card keeps its place, which may be far down the log by now.
        outcome = "since struck out" if roll.struck else Record.from_stored(roll.record).outcome_name
        write.announce(f"The GM reveals a roll by {roll.character_name}: {outcome}.", audience, entry.owner)


def strike_roll(actor: Seat, entry_id: str, reason: str) -> None:
    with writing(actor, gm=True) as write:
        roll = entry_for(write.seat, entry_id, Roll.KIND).roll
        if roll.struck:
            raise Conflict("That roll has already been struck out.")
        roll.struck = True
        roll.strike_reason = text.line(reason, "reason", missing="Give a reason. It is shown on the roll.")
        roll.save(update_fields=["struck", "strike_reason"])
        outcomes.take_back(write, roll)


def _visibility(character: Character, asked: Visibility | None) -> Visibility:
    offered = visibilities_for(character)
    if asked == Visibility.EVERYONE and asked not in offered:
        raise Refusal(f"{character.name} is hidden. Show them first, or roll for the GM alone.", "visibility")
    return asked or offered[0]


def _real_throw(campaign: Campaign, planned: Plan, faces: Throw) -> Throw:
    if not campaign.real_dice:
        raise Refusal(
            "The server rolls in this campaign. Leave the dice out, or ask the GM to allow real ones.", "dice"
        )
    if planned.method is not Method.THREE_DICE:
        raise Refusal("This throws no three dice. Leave them out.", "dice")
    if len(faces) != DICE or any(face not in FACES for face in faces):
        raise Refusal("Give all three dice, each from 1 to 6; or none, and the server rolls.", "dice")
    return faces
