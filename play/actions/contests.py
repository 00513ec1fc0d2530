"""A contest, from its call until both sides stand. `contest_dice` settles it."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace

from campaigns.access import require_gm
from campaigns.models import Entry, Seat
from campaigns.writing import Once, writing
from characters.access import character_for, character_played_by
from characters.sheets import load_sheet
from libraries.access import library_for
from play.actions.bouts import ContestWrite
from play.actions.contest_dice import real_throw, settle
from play.contest_plans import ContestPlan, Tried, plan_with_a_match
from play.means import fitted
from play.models import Contest, Side
from play.secrecy import refuse_secrets
from play.systems.base import asked_in
from rules.dice import Dice, Throw, server_dice
from rules.feats import Feat
from rules.refusal import Conflict, NotYours, Outdated, Refusal
from rules.three_d6.attempts import Attempt, Ruling
from web import text

State = Contest.State

TERMS_CHANGED = "The terms have changed, so each side must roll afresh."


@dataclass(frozen=True)
class SideChoice:
    character: str
    tried: Tried | None = None
    """Left out, the second side starts with what the first rolls, and can change it."""


def call_contest(
    actor: Seat,
    sides: Sequence[SideChoice],
    note: str = "",
    first_move: str = "",
    no_dice: bool = False,
    commit: bool = False,
    key: str = "",
    dice: Dice = server_dice,
) -> Entry:
    """From a player, it is a challenge. With `commit`, the GM commits their own characters at once."""
    once = Once.of(key, sides, note, first_move, no_dice, commit)
    with writing(actor) as write:
        if earlier := write.already_done(once):
            return earlier
        if len(sides) != 2 or sides[0].tried is None:
            raise Refusal("A contest has two sides, and the first names what it rolls.", "sides")
        first, second = (
            character_played_by(write.seat, sides[0].character),
            character_for(write.seat, sides[1].character),
        )
        is_ruled = isinstance(sides[0].tried, Attempt) and sides[0].tried.ruling != Ruling()
        if first_move or no_dice or commit or is_ruled or sides[1].tried:
            require_gm(write.seat)
        if not (second.in_play or write.seat.is_gm):
            raise Refusal(f"{second.name} is not in play. Challenge somebody who is.", "sides")
        sheets = [load_sheet(character, library_for(write.seat)) for character in (first, second)]
        for choice in sides:
            refuse_secrets(sheets[0].library, choice.tried, "a contest")
        place = _place_of(first_move, [first.pk, second.pk])
        opening = plan_with_a_match(sheets, sides[0].tried, sides[1].tried, place, no_dice)
        contest = Contest.objects.create(
            entry=write.append(Contest.KIND, text.line(note, "note"), once=once),
            campaign=write.campaign,
            system=opening.system.key,
            state=State.OPEN if write.seat.is_gm else State.PROPOSED,
            first_move=place,
            no_dice=no_dice,
        )
        bout = ContestWrite(write, contest, [])
        for at, (character, stance) in enumerate(zip((first, second), opening.stances, strict=True)):
            side = Side(contest=contest, place=at, character=character, character_name=character.name)
            side.committed_to = opening.terms_for(at) if commit and character.is_npc else ""
            _set_tried(side, stance.tried)
            bout.sides.append(side)
        _go_on(bout, opening, dice)
        return contest.entry


def change_side(actor: Seat, entry_id: str, character: str, tried: Tried, terms_too: bool = False) -> None:
    """Another rating, or other options. Difficulty and rulings stay, unless the GM gives those `terms_too`."""
    with writing(actor, gm=terms_too) as write:
        bout = ContestWrite.at(write, entry_id)
        side = bout.side_for(character)
        was = asked_in(side)
        refuse_secrets(library_for(write.seat), tried, "a contest")
        if isinstance(tried, Attempt) and isinstance(was, Attempt) and not terms_too:
            tried = replace(tried, difficulty=was.difficulty, ruling=was.ruling)
        elif isinstance(tried, Feat) and tried.section in write.campaign.systems:
            tried = fitted(bout.sheet_of(side), tried)
        _set_tried(side, tried)
        _set_tried(side, bout.plan().stances[side.place].tried)
        if asked_in(side) != was:
            bout.clear_commitments(TERMS_CHANGED)
            bout.save()


def change_terms(actor: Seat, entry_id: str, first_move: str | None = None, no_dice: bool | None = None) -> None:
    """`first_move` is a character's id, or empty for neither."""
    with writing(actor, gm=True) as write:
        bout = ContestWrite.at(write, entry_id)
        contest, was = bout.contest, (bout.contest.first_move, bout.contest.no_dice)
        if first_move is not None:
            contest.first_move = _place_of(first_move, [side.character_id for side in bout.sides])
        contest.no_dice = contest.no_dice if no_dice is None else no_dice
        if (contest.first_move, contest.no_dice) != was:
            bout.clear_commitments(TERMS_CHANGED)
            bout.save()


def commit_side(
    actor: Seat, entry_id: str, character: str = "", terms: str = "", real_dice: bool = False, dice: Dice = server_dice
) -> None:
    """For the side that is challenged, this also accepts. Once both stand, the contest is settled."""
    with writing(actor) as write:
        bout = ContestWrite.at(write, entry_id)
        side, plan = bout.side_for(character), bout.plan()
        if bout.contest.state == State.PROPOSED and side.place == 0:
            raise Refusal(f"{bout.sides[1].character_name} has yet to accept.")
        if side.committed_to == plan.terms_for(side.place):
            raise Conflict(f"{side.character_name} is ready already. It waits for the other side.")
        if terms not in ("", plan.terms_for(side.place)):
            raise Outdated("The terms have changed since your screen showed them. Look again, and then roll.", "terms")
        if real_dice and not write.campaign.real_dice:
            raise Refusal("The server rolls in this campaign. Ask the GM to allow real dice.", "real_dice")
        side.committed_to = plan.terms_for(side.place)
        side.real_dice = (real_dice or side.faces is not None) and bool(plan.stances[side.place].dice_count)
        bout.contest.state, bout.contest.news = State.OPEN, ""
        _go_on(bout, plan, dice)


def type_dice(actor: Seat, entry_id: str, character: str = "", faces: Throw = (), dice: Dice = server_dice) -> None:
    """Real dice, once both sides stand. With none, the server throws them after all."""
    with writing(actor) as write:
        bout = ContestWrite.at(write, entry_id, State.THROWING)
        side, plan = bout.side_for(character), bout.plan()
        if bout.contest.state != State.THROWING or not bout.waits_on(side):
            raise Conflict(f"The contest does not wait for {side.character_name}’s dice.")
        side.real_dice = bool(faces)
        side.faces = list(real_throw(write.campaign, plan.stances[side.place], faces)) if faces else None
        _go_on(bout, plan, dice)


def _go_on(bout: ContestWrite, plan: ContestPlan, dice: Dice) -> None:
    contest = bout.contest
    for side in bout.sides:
        if side.committed_to not in ("", plan.terms_for(side.place)):  # A sheet has changed under it.
            side.committed_to, contest.news = "", f"The terms have changed since {side.character_name} was ready."
            contest.state = State.OPEN  # Dice that have been typed in stand.
    if all(side.committed_to for side in bout.sides):
        contest.state = State.THROWING
        if not any(map(bout.waits_on, bout.sides)):
            settle(bout.write, contest, bout.sides, plan, dice)
    bout.save()


def call_off(actor: Seat, entry_id: str) -> None:
    """The GM can call off any. Either side of a challenge can, until the dice are being thrown."""
    with writing(actor) as write:
        bout = ContestWrite.at(write, entry_id, *[State.THROWING] * write.seat.is_gm)
        if write.seat.is_gm:
            bout.end("The GM calls it off.")
            return
        own = next((side for side in bout.sides if side.character and side.character.seat == write.seat), None)
        if own is None or bout.contest.entry.by_gm:
            raise NotYours("Only the GM calls this contest off. Ask yours.")
        bout.end(f"{own.character_name} {'declines' if own.place else 'withdraws'}.")


def _place_of(first_move: str, characters: Sequence[str | None]) -> int | None:
    if first_move and first_move not in characters:
        raise Refusal("The first move goes to one of the two sides.", "first_move")
    return characters.index(first_move) if first_move else None


def _set_tried(side: Side, tried: Tried) -> None:
    side.attempt, side.feat = (None, asdict(tried)) if isinstance(tried, Feat) else (asdict(tried), None)
