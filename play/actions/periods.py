"""Game sessions and scenes."""

from collections.abc import Sequence

from campaigns.access import require_gm
from campaigns.models import Entry, Seat
from campaigns.writing import Once, Writing, writing
from characters.access import Sight, characters_for
from characters.actions import holdings
from characters.actions.belongings import conditions_that_end
from characters.actions.editing import Editing
from characters.goals import library_known_to
from characters.models import Character, Holding
from characters.models.holdings import IN_FORCE
from characters.sheets import load_sheets
from libraries.access import library_for
from play.access import clocks_for, periods_for, under_way
from play.actions.leaving import clear_what_waits
from play.actions.scenes import strike_the_set
from play.models import Period
from rules.dice import Dice, server_dice
from rules.refusal import Conflict, Unconfirmed
from rules.three_d6.effects import WITH_THE_SCENE, WITH_THE_SESSION, Ends
from rules.three_d6.moves import ALWAYS, Move
from rules.words import first_few, listed
from web import text

SESSION, SCENE = Period.Kind.SESSION, Period.Kind.SCENE


def start_session(actor: Seat, title: str = "", dice: Dice = server_dice) -> Entry:
    with writing(actor, gm=True) as write:
        if session := under_way(write.seat).get(SESSION):
            raise Conflict(f"Session {session.number} is under way. End it first.")
        entry = _open(write, SESSION, title)
        in_play = [
            character for character in characters_for(write.seat) if character.in_play and write.campaign.plays_3d6
        ]
        for sheet in load_sheets(in_play, library_for(write.seat)):
            edit = Editing(write, sheet.character)
            for move in sheet.skill_sheet.moves:
                if move.each_session and sheet.skill_sheet.can_make(move) and _is_known(sheet.character, move):
                    clause = move.clauses[ALWAYS]
                    given = [
                        holdings.in_words(holding, library_known_to(sheet.character))
                        for holding in holdings.hand_out(edit, move, clause, dice)
                    ]
                    edit.report(f"{move.name}, for {sheet.character.name}: {listed(given) or clause.then}", Sight.WHOLE)
        return entry


def _is_known(character: Character, move: Move) -> bool:
    return not (move.secret and character.seat and library_for(character.seat).hides(move.id))


def end_session(actor: Seat, clear: bool = False, keep_foes: bool = False) -> Entry:
    with writing(actor, gm=True) as write:
        periods = under_way(write.seat)
        if SESSION not in periods:
            raise Conflict("No session is under way.")
        _tidy_up(write, WITH_THE_SESSION, clear, keep_foes)
        return _close(write, f"Session {periods[SESSION].number} ends", *periods.values())


def start_scene(actor: Seat, title: str = "", key: str = "", clear: bool = False, keep_foes: bool = False) -> Entry:
    """It ends the scene before it, whether or not that was started."""
    once = Once.of(key, SCENE, title)
    with writing(actor, gm=True) as write:
        if earlier := write.already_done(once):
            return earlier
        _tidy_up(write, WITH_THE_SCENE, clear, keep_foes)
        if scene := under_way(write.seat).get(SCENE):
            _close(write, "The scene ends", scene)
        return _open(write, SCENE, title, once)


def end_scene(actor: Seat, key: str = "", clear: bool = False, keep_foes: bool = False) -> Entry:
    """A scene need not have been started: play is always in one."""
    once = Once.of(key, SCENE)
    with writing(actor, gm=True) as write:
        if earlier := write.already_done(once):
            return earlier
        _tidy_up(write, WITH_THE_SCENE, clear, keep_foes)
        return _close(write, "The scene ends", *filter(None, [under_way(write.seat).get(SCENE)]), once=once)


def _tidy_up(write: Writing, ending: Sequence[Ends], clear: bool, keep_foes: bool) -> None:
    holdings.expire(write, ending)
    strike_the_set(write, keep_foes)
    if clear:
        clear_what_waits(write)


def confirm_the_end_of_the_scene(actor: Seat) -> None:
    """Asks first, if anything would end with it."""
    require_gm(actor)
    lasting = Holding.objects.filter(character__campaign=actor.campaign_id, ended=False, ends__in=WITH_THE_SCENE)
    names = [
        f"{holding.character.name}’s {holding.name}" for holding in lasting.filter(IN_FORCE).select_related("character")
    ]
    names += [f"{one.character.name}’s {one.name}" for one in conditions_that_end(actor.campaign_id, WITH_THE_SCENE)]
    names += [f"the clock {clock.name}" for clock in clocks_for(actor) if not clock.lasting]
    if names:
        raise Unconfirmed(f"End the scene? That ends {listed(first_few(names))}.")


def _open(write: Writing, kind: str, title: str, once: Once | None = None) -> Entry:
    number = periods_for(write.seat).filter(kind=kind).count() + 1
    period = Period(
        campaign=write.campaign, kind=kind, number=number, title=text.line(title, "title", text.LONGEST_NAME)
    )
    period.opened = write.append(Period.DIVIDER, period.name, once=once)
    period.save()
    write.touch()
    return period.opened


def _close(write: Writing, words: str, *periods: Period, once: Once | None = None) -> Entry:
    entry = write.append(Period.DIVIDER, words, once=once)
    Period.objects.filter(pk__in=[period.pk for period in periods]).update(closed=entry)
    write.touch()
    return entry
