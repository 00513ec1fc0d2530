"""What a move's outcome does to sheets and clocks."""

import pytest

from characters.actions.belongings import add_belonging, change_belonging
from characters.actions.characters import change_character
from characters.actions.insanities import change_insanity
from play.actions.clocks import add_clock
from play.actions.consequences import answer_consequence
from play.actions.foes import add_foes
from play.actions.rolls import reveal_roll, strike_roll
from play.models import Visibility
from rules.refusal import Conflict, Refusal
from rules.three_d6.attempts import Attempt
from rules.three_d6.requirements import Degree
from tests.cast import form_at

WOUND = {"counter": "Wounds", "by": 2, "who": "target"}


def move(table, *changes, name="Strike"):
    return table.write_move(name=name, when="you strike", then="It lands.", changes=list(changes), for_everyone=True)


def waiting(table, roll):
    return [part["id"] for part in table.card(table.gm, roll)["consequences"] if part["state"] == "waiting"]


def state_of(table, character):
    (actor,) = (actor for actor in table.gm.api("GET", "scene/").json()["cast"] if actor["id"] == character)
    return [meter["value"] for meter in actor["meters"]], [condition["name"] for condition in actor["conditions"]]


@pytest.fixture
def wounded(table):
    terms = {"maximum": 3, "when_full": "Down", "effect": {"modifier": -2}}
    add_belonging(table.gm.seat, table.tomas, "counter", "Wounds", 2, **terms)
    return table


@pytest.mark.parametrize(("healed_to", "left"), [(None, 2), (0, 0)])
def test_the_worked_wound_and_its_striking_out(wounded, healed_to, left):
    table, gm = wounded, wounded.gm.seat
    roll = table.roll(table.player, table.ilse, Attempt(move=move(table, WOUND), aimed_at=table.tomas), ())
    assert (state_of(table, table.tomas), table.inbox(table.gm)) == (([2], []), [roll])
    (consequence,) = waiting(table, roll)
    answer_consequence(gm, roll, consequence, applied=True)
    assert (state_of(table, table.tomas), table.inbox(table.gm)) == (([3], ["Down"]), [])
    with pytest.raises(Conflict):
        answer_consequence(gm, roll, consequence, applied=True)
    if healed_to is not None:
        change_belonging(gm, table.tomas, table.sheet(table.tomas).counters[0].pk, value=healed_to)
    strike_roll(gm, roll, "Cocked")
    assert state_of(table, table.tomas) == ([left], [])


def test_a_target_is_named_before_the_roll(table):
    with pytest.raises(Refusal, match="target"):
        table.make(move(table, WOUND))


def test_the_gms_move_lands_at_once_unless_it_is_concealed(wounded):
    table, (guard,) = wounded, add_foes(wounded.gm.seat, "Guard", 1)
    blow = Attempt(move=move(table, WOUND | {"by": -1}), aimed_at=table.tomas)
    table.roll(table.gm, guard.pk, blow, (), visibility=Visibility.EVERYONE)
    concealed = table.roll(table.gm, guard.pk, blow, (), visibility=Visibility.GM)
    assert state_of(table, table.tomas) == ([1], [])
    reveal_roll(table.gm.seat, concealed)
    assert state_of(table, table.tomas) == ([0], [])


def test_a_clock_and_a_missing_counter_wait_for_the_gm(table):
    roll = table.make(move(table, {"clock": "Alarm", "by": 2}, {"counter": "Strain"}))
    clock, counter = waiting(table, roll)
    with pytest.raises(Refusal, match="no clock called Alarm"):
        answer_consequence(table.gm.seat, roll, clock, applied=True)
    add_clock(table.gm.seat, "Alarm", 4)
    for consequence in (clock, counter):
        answer_consequence(table.gm.seat, roll, consequence, applied=True)
    assert (table.gm.results("clocks/")[0]["filled"], state_of(table, table.ilse)) == (2, ([1], []))
    strike_roll(table.gm.seat, roll, "Cocked")
    assert table.gm.results("clocks/")[0]["filled"] == 0


def test_striking_out_removes_only_the_condition_that_it_added(table):
    trip = move(table, {"condition": "Prone", "effect": {"modifier": -1}})
    first, second = table.make(trip), table.make(trip)
    strike_roll(table.gm.seat, second, "Twice")
    assert state_of(table, table.ilse) == ([], ["Prone"])
    strike_roll(table.gm.seat, first, "Cocked")
    assert state_of(table, table.ilse) == ([], [])


def test_an_insanity_is_inflicted_then_worsened_and_restored_only_if_it_is_unchanged(table):
    def degrees():
        return [insanity.degree for insanity in table.sheet(table.ilse).character.insanities.all()]

    gaze = move(table, {"insanity": "Bells"})
    first, second = table.make(gaze), table.make(gaze)
    assert degrees() == [Degree.MAJOR]
    strike_roll(table.gm.seat, second, "Twice")
    assert degrees() == [Degree.MINOR]
    change_insanity(
        table.gm.seat, table.ilse, table.sheet(table.ilse).character.insanities.get().pk, degree=max(Degree)
    )
    strike_roll(table.gm.seat, first, "Cocked")
    assert degrees() == [max(Degree)]


def test_changes_survive_the_editor_and_the_library_file(table):
    changes = [WOUND, {"condition": "Prone", "effect": {"modifier": -1}}, {"insanity": "Bells", "degree": "major"}]
    changes.append({"clock": "Alarm", "by": -1})
    page = f"library/moves/{move(table, *changes)}/"
    assert table.gm.post(page, **form_at(table.gm, page, "form:has(#editor)")).status_code == 302
    (saved,) = (
        entry for entry in table.gm.api("GET", "library/file/json/").json()["moves"] if entry["name"] == "Strike"
    )
    assert saved["changes"] == changes


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"by": 1}, "one of the keys"),
        ({"counter": "Wounds", "by": 0}, "does nothing"),
        ({"counter": "Wounds", "who": "all"}, "falls on"),
        ({"insanity": "Bells", "degree": "awful"}, "degree is"),
    ],
)
def test_a_change_that_makes_no_sense_is_refused(table, change, why):
    with pytest.raises(Refusal, match=why):
        move(table, change)


def test_a_take_can_be_a_failure_and_the_editor_shows_a_moves_odds(table):
    doomed = table.write_move(name="Doom", when="you try", roll={"take": 9}, for_everyone=True, then="So.")
    assert table.card(table.gm, table.make(doomed))["outcome"] == "failure"
    assert "46.3%" in table.gm.read(f"library/moves/{table.move_id('Stand Your Ground')}/")


def test_a_foes_move_tells_players_of_no_clock_and_changes_nothing_while_it_is_concealed(table):
    (guard,) = add_foes(table.gm.seat, "Guard", 1)
    change_character(table.gm.seat, guard.pk, shown="numbers")
    add_clock(table.gm.seat, "The assassin", 4, secret=True)
    rage = Attempt(move=move(table, {"clock": "The assassin"}, {"condition": "Enraged"}))
    roll = table.roll(table.gm, guard.pk, rage, (), visibility=Visibility.GM)
    assert state_of(table, guard.pk) == ([], [])
    reveal_roll(table.gm.seat, roll)
    assert state_of(table, guard.pk) == ([], ["Enraged"]) and table.gm.results("clocks/")[0]["filled"] == 1
    assert "assassin" not in str(table.card(table.player, roll)) + table.player.read("tv/")


def test_a_condition_that_was_pencilled_in_gains_the_moves_effect_and_loses_only_that(table):
    def net():
        return table.card(table.gm, table.roll(table.player, table.ilse))["net"]

    add_belonging(table.player.seat, table.ilse, "condition", "Poisoned")
    roll = table.make(move(table, {"condition": "Poisoned", "effect": {"modifier": -2}}))
    assert net() == 0
    strike_roll(table.gm.seat, roll, "Cocked")
    assert (net(), state_of(table, table.ilse)) == (2, ([], ["Poisoned"]))
