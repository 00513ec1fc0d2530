"""Settling a contest, and what the GM can do with one that is settled."""

import math
from collections.abc import Sequence

from campaigns.access import entry_for
from campaigns.models import Campaign, Seat
from campaigns.real_dice import real_or
from campaigns.writing import Writing, writing
from characters.actions.editing import Editing
from characters.sections.base import sections_of
from play.actions.catches import MOST_CATCHES, checked_catch
from play.contest_plans import ContestPlan, Stance, shows_numbers
from play.feat_plans import FeatPlan
from play.models import Contest, Side
from play.records import Record
from play.systems.base import all_systems
from rules.contests import Verdict, score_in_words, verdict
from rules.dice import FACES, Dice, Throw
from rules.refusal import Conflict, NotYours, Refusal
from rules.three_d6.attempts import Ruling
from web import text


def real_throw(campaign: Campaign, stance: Stance, faces: Throw) -> Throw:
    among = stance.plan.roll.FACES if isinstance(stance.plan, FeatPlan) else FACES
    return stance.entrant.throw(real_or(_no_dice, campaign, faces, stance.dice_count, among))


def _no_dice(count: int) -> Throw:
    return ()


def settle(write: Writing, contest: Contest, sides: Sequence[Side], plan: ContestPlan, dice: Dice) -> None:
    """The one moment at which dice fall, and burns and effects are spent. The caller saves."""
    scores = []
    for side, sheet, stance in zip(sides, plan.sheets, plan.stances, strict=True):
        edit, entrant = Editing(write, sheet.character), stance.entrant
        throw = tuple(side.faces) if side.faces and len(side.faces) == stance.dice_count else entrant.throw(dice)
        scores.append(score := entrant.score(throw))
        side.save()
        for section in sections_of(write.campaign):
            section.at_any_roll(edit)
        record = Record(stance.title, "", stance.rating_name, throw, stance.plan.modifiers, "", "", Ruling(), "")
        side.record = plan.system.spend_in_contest(edit, side, stance, record).stored()
        side.rating_name, side.method, side.numbers_hidden = stance.rating_name, stance.method, not shows_numbers(sheet)
        side.total, side.net = entrant.total(throw), entrant.value
        side.score, side.extreme = (int(score), "") if math.isfinite(score) else (None, score_in_words(score).lower())
    contest.state, contest.news, contest.system = Contest.State.SETTLED, "", plan.system.key
    contest.verdict, contest.odds = verdict(scores[0], scores[1], plan.system.decisive_by), dict(plan.odds.counts)


def _standing(write: Writing, entry_id: str) -> Contest:
    contest = entry_for(write.seat, entry_id, Contest.KIND).contest
    if contest.state != Contest.State.SETTLED:
        raise Refusal("That contest is not settled. Call it off instead.")
    if contest.struck:
        raise Conflict("That contest has been struck out.")
    return contest


def strike_contest(actor: Seat, entry_id: str, reason: str) -> None:
    with writing(actor, gm=True) as write:
        contest = _standing(write, entry_id)
        contest.struck = True
        contest.strike_reason = text.line(reason, "reason", missing="Give a reason. It is shown on the contest.")
        contest.save()
        for side in contest.sides.all():
            if side.character:
                all_systems()[contest.system].refund_contest(Editing(write, side.character), side)
        write.wait(contest.entry)


def name_catch(
    actor: Seat, entry_id: str, kind: str, what: str = "", price: str = "", options: Sequence[str] = ()
) -> None:
    """As to a weak success. Any choice in it is the winner's."""
    what, offered = checked_catch(kind, what, price, options)
    with writing(actor, gm=True) as write:
        contest = _standing(write, entry_id)
        if contest.verdict not in (Verdict.WIN, Verdict.LOSS):
            raise Refusal("Only a narrow win has a catch.")
        if any((catch["kind"], catch["text"], catch["options"]) == (kind, what, offered) for catch in contest.catches):
            raise Conflict("That is on the card already.")
        if len(contest.catches) >= MOST_CATCHES:
            raise Refusal(f"A contest takes at most {MOST_CATCHES} catches.")
        contest.catches.append({"kind": kind, "text": what, "options": offered, "picked": None if offered else []})
        _wait_for_the_winner(write, contest)


def answer_catch(actor: Seat, entry_id: str, choice: str, picked: Sequence[int] = ()) -> None:
    """`choice` is the catch's place, from 0."""
    with writing(actor) as write:
        contest = _standing(write, entry_id)
        if not write.seat.is_gm and _winner(contest).player != write.seat:
            raise NotYours("That is for the winner’s player, or the GM, to answer.")
        catch = {str(place): catch for place, catch in enumerate(contest.catches)}.get(choice)
        if catch is None:
            raise Refusal("That contest has no such choice.", "choice")
        if catch["picked"] is not None:
            raise Conflict("That has already been answered, and the first answer stands.")
        if len(picked) != 1 or picked[0] not in range(len(catch["options"])):
            raise Refusal("Pick exactly 1 option.", "picked")
        catch["picked"] = list(picked)
        _wait_for_the_winner(write, contest)


def _winner(contest: Contest) -> Side:
    return contest.sides.get(place=0 if Verdict(contest.verdict).succeeds else 1)


def _wait_for_the_winner(write: Writing, contest: Contest) -> None:
    contest.save()
    entry, player = contest.entry, _winner(contest).player
    if all(catch["picked"] is not None for catch in contest.catches):
        write.wait(entry)
    elif player and player != entry.owner:
        write.wait(entry, also=player)
    else:
        write.wait(entry, player=player, gm=player is None)
