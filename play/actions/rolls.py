from dataclasses import dataclass, replace
from typing import Any

from campaigns.access import entry_for
from campaigns.models import Audience, Campaign, Entry, Seat
from campaigns.writing import ARCHIVED, Once, writing
from characters.access import Sight, character_played_by, group_sight
from characters.models import Character
from characters.reckoning import Reckoning, reckon
from libraries.access import library_for
from play.models import Roll, Visibility
from play.records import Record
from rules.dice import FACES, Dice, Throw, server_dice
from rules.refusal import Conflict, Refusal
from rules.three_d6.attempts import Attempt, Plan, Ruling, plan
from rules.three_d6.roll import DICE, resolve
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


@dataclass(frozen=True)
class Prospect:
    """A roll as it would be made now, and what stands in its way."""

    plan: Plan
    obstacle: str = ""


def prospect(actor: Seat, now: Reckoning, attempt: Attempt) -> Prospect:
    if attempt.ruling != Ruling() and not actor.is_gm:
        raise Refusal("Shifts, floors and caps come from the GM. Leave them out.", "ruling")
    named = tuple(
        text.line(point, "points", text.LONGEST_NAME, missing="Name each point.") for point in attempt.difficulty.named
    )
    planned = plan(now.sheet, replace(attempt, difficulty=replace(attempt.difficulty, named=named)))
    character = now.character
    if character.campaign.archived:
        return Prospect(planned, ARCHIVED)
    if character.is_draft:
        return Prospect(planned, f"{character.name} is still a draft. Tap “Ready to play” in the builder first.")
    if not character.in_play:
        return Prospect(planned, f"{character.name} is {character.state}. Bring them back into play from their sheet.")
    if planned.odds.extreme and character.campaign.extreme_rolls == Campaign.ExtremeRolls.GM_ONLY and not actor.is_gm:
        return Prospect(planned, f"{planned.warning} In this campaign only the GM makes such a roll, so ask them.")
    return Prospect(planned)


def visibilities_for(character: Character) -> list[Visibility]:
    """The default comes first."""
    if character.is_npc:
        return [Visibility.EVERYONE, Visibility.GM] if group_sight(character) else [Visibility.GM]
    return list(Visibility)


def make_roll(actor: Seat, request: RollRequest, key: str = "", dice: Dice = server_dice) -> tuple[Entry, bool]:
    """The roll's entry, and whether it is new: a key that was answered before gives the same roll back."""
    note, once = text.line(request.note, "note"), Once.of(key, request)
    with writing(actor, even_if_archived=True) as write:
        if earlier := write.already_done(once):
            return earlier, False
        character = character_played_by(write.seat, request.character)
        ahead = prospect(write.seat, reckon(character, library_for(write.seat)), request.attempt)
        if ahead.obstacle:
            raise Refusal(ahead.obstacle)
        visibility = _visibility(character, request.visibility)
        throw = _real_throw(write.campaign, request.faces) if request.faces else dice(DICE)
        # A player is not told of a roll that the GM makes for them in secret.
        owner = None if visibility == Visibility.GM and write.seat.is_gm else character.seat
        entry = write.append(Roll.KIND, note, _AUDIENCES[visibility], owner, once=once, subject=character.pk)
        Roll.objects.create(
            entry=entry,
            character=character,
            character_name=character.name,
            player=character.seat,
            rolled_for=character.seat.name if character.seat and character.seat != write.seat else "",
            real_dice=bool(request.faces),
            visibility=visibility,
            numbers_hidden=character.is_npc and group_sight(character) < Sight.RATINGS,
            **_resolved(ahead.plan, throw),
        )
        return entry, True


def _resolved(planned: Plan, throw: Throw) -> dict[str, Any]:
    """The columns that the 3d6 game fills."""
    resolution = resolve(throw, planned.terms)
    record = Record(
        title=planned.title,
        move_name=planned.move.label,
        rating=planned.rated[-1].name if planned.rated else "",
        dice=throw,
        modifiers=planned.modifiers,
        outcome_name=resolution.outcome.label,
        outcome_text=planned.move.says(resolution.outcome),
        ruling=planned.ruling,
        extreme=planned.odds.extreme or "",
    )
    return {
        "system": "3d6",
        "move": planned.move,
        **{rating.kind: rating.id for rating in planned.rated},
        "difficulty": planned.difficulty.total,
        "total": sum(throw),
        "net": planned.terms.net,
        "result": resolution.result,
        "outcome": resolution.outcome,
        "succeeded": resolution.outcome.succeeds,
        "chance": float(planned.odds.success),
        "record": record.stored(),
    }


def reveal_roll(actor: Seat, entry_id: str) -> None:
    with writing(actor, gm=True) as write:
        entry = entry_for(write.seat, entry_id, Roll.KIND)
        if entry.audience != Audience.EVERYONE:
            entry.audience = Audience.EVERYONE
            write.revise(entry)
            # The card keeps its place, which may be far down the log by now.
            roll = entry.roll
            outcome = "since struck out" if roll.struck else Record.from_stored(roll.record).outcome_name
            write.announce(f"The GM reveals a roll by {roll.character_name}: {outcome}.")


def strike_roll(actor: Seat, entry_id: str, reason: str) -> None:
    with writing(actor, gm=True) as write:
        entry = entry_for(write.seat, entry_id, Roll.KIND)
        if entry.roll.struck:
            raise Conflict("That roll has already been struck out.")
        entry.roll.struck = True
        entry.roll.strike_reason = text.line(reason, "reason", missing="Give a reason. It is shown on the roll.")
        entry.roll.save(update_fields=["struck", "strike_reason"])
        write.revise(entry)


def _visibility(character: Character, asked: Visibility | None) -> Visibility:
    offered = visibilities_for(character)
    if asked == Visibility.EVERYONE and asked not in offered:
        raise Refusal(f"{character.name} is hidden. Show them first, or roll for the GM alone.", "visibility")
    return asked or offered[0]


def _real_throw(campaign: Campaign, faces: Throw) -> Throw:
    if not campaign.real_dice:
        raise Refusal(
            "The server rolls in this campaign. Leave the dice out, or ask the GM to allow real ones.", "dice"
        )
    if len(faces) != DICE or any(face not in FACES for face in faces):
        raise Refusal("Give all three dice, each from 1 to 6; or none, and the server rolls.", "dice")
    return faces
