"""What is done by mistake can be put right, and what would end something asks first."""

import pytest

from characters.actions.characters import change_character
from characters.actions.holdings import give_effect
from characters.sections.grid.actions import move_gauge
from play.actions.asks import ask_again, ask_for_rolls, roll_as_asked
from play.actions.branches import untick_branch
from play.actions.outcomes import answer_choice
from play.actions.research import ask_to_research
from play.actions.rolls import strike_roll
from play.models import Choice, Visibility
from rules.dice import loaded
from rules.refusal import Conflict, Refusal
from rules.three_d6.attempts import Attempt
from rules.three_d6.difficulty import Difficulty


@pytest.fixture
def ticked(table):
    branch = {"if": "it rains", "then": "You are wet.", "tokens": {"count": "d6/2", "for": "scene"}, "pick": 1}
    written = {"name": "Wade", "when": "you wade", "then": "You cross.", "options": ["Quick", "Quiet"]}
    roll = table.make(table.write_move(**written, branches=[branch], for_everyone=True))
    choice = Choice.objects.get(roll=roll).pk
    answer_choice(table.player.seat, roll, choice, dice=loaded(1))
    return roll, choice


def test_unticking_a_branch_takes_back_what_it_gave_and_ticking_again_throws_no_new_die(table, ticked):
    roll, choice = ticked
    before = table.holdings(table.ilse), table.card(table.player, roll)["gave"]
    untick_branch(table.player.seat, roll, choice)
    card = table.card(table.player, roll)
    assert (table.holdings(table.ilse), card["gave"], len(card["choices"])) == ([], [], 1)
    answer_choice(table.player.seat, roll, choice, dice=loaded(6))
    assert (table.holdings(table.ilse), table.card(table.player, roll)["gave"]) == before


def test_after_another_roll_only_the_gm_unticks(table, ticked):
    table.roll(table.player, table.ilse)
    with pytest.raises(Refusal, match="has rolled since"):
        untick_branch(table.player.seat, *ticked)
    untick_branch(table.gm.seat, *ticked)
    assert table.holdings(table.ilse) == []


def test_a_requested_roll_that_is_struck_out_can_be_asked_for_again_once(table):
    attempt = Attempt("Cooking", difficulty=Difficulty(("Rain",)))
    (request,), _ = ask_for_rolls(table.gm.seat, [table.ilse], attempt, "Soup", Visibility.ROLLER)
    roll = roll_as_asked(table.player.seat, request.pk)[0].pk
    strike_roll(table.gm.seat, roll, "Cocked")
    assert "Ask for it again" in table.gm.read("") and "Ask for it again" not in table.player.read("")
    again = table.card(table.player, ask_again(table.gm.seat, roll).pk)
    assert (again["note"], again["difficulty"], again["public"], again["waits"]) == ("Soup", 1, False, True)
    with pytest.raises(Conflict):
        ask_again(table.gm.seat, roll)


@pytest.mark.parametrize("deed", ["end_scene", "start_scene"])
def test_ending_a_scene_asks_first_only_if_that_would_end_something(table, deed):
    assert table.gm.click("screen/time/", deed=deed, sure="no").status_code == 204
    give_effect(table.gm.seat, table.ilse, {"name": "Cold", "modifier": -1, "for": "scene"})
    asked = table.gm.click("screen/time/", deed=deed, sure="no")
    assert (asked.status_code, asked.text) == (428, "End the scene? That ends Ilse’s Cold.")
    assert table.gm.click("screen/time/", deed=deed, sure="yes").status_code == 204 and not table.holdings(table.ilse)


def test_a_player_cannot_untick_what_the_gm_ticked(table, ticked):
    untick_branch(table.player.seat, *ticked)
    assert table.last_news().startswith("Taken back for Ilse")
    answer_choice(table.gm.seat, *ticked)
    with pytest.raises(Refusal, match="The GM ticked"):
        untick_branch(table.player.seat, *ticked)


def test_a_wish_to_research_ends_with_its_character(table):
    ask_to_research(table.player.seat, table.ilse, "The bells")
    change_character(table.gm.seat, table.ilse, state="dead")
    assert table.inbox(table.gm) == []


def test_damage_stands_after_a_roll_in_any_system(mixed):
    move_gauge(mixed.player.seat, mixed.ilse, "Physical Power", -1)
    mixed.roll(mixed.player, mixed.ilse)
    with pytest.raises(Refusal, match="until your next roll"):
        move_gauge(mixed.player.seat, mixed.ilse, "Physical Power", 1)
