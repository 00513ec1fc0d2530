"""Group rolls, and lending a hand."""

import pytest

from characters.actions.characters import change_character
from play.actions.asks import ask_again, ask_for_rolls, roll_as_asked
from play.actions.careful import decide, repeat_roll
from play.actions.foes import add_foes
from play.actions.groups import call_group_roll, leave_out
from play.actions.hands import answer_hand, lend_a_hand
from play.actions.pleas import address, answer_plea
from play.actions.rolls import strike_roll
from rules.dice import loaded
from rules.feats import Feat
from rules.refusal import Conflict, Refusal
from rules.systems import Section
from rules.three_d6.attempts import Attempt
from rules.three_d6.difficulty import Difficulty, Help

GOOD, BAD = (5, 5, 5), (2, 2, 2)
SHORT_HANDED = Attempt("Cooking", difficulty=Difficulty(("Wet wood", "Dark"), help=Help.LACKING))


def together(table, need, tried=None, *others):
    entry = call_group_roll(table.gm.seat, [table.ilse, table.tomas, *others], tried or Attempt("Cooking"), need)
    return entry.pk, [member["request"] for member in table.card(table.gm, entry.pk)["members"]]


def roll(table, request, faces, **rest):
    return roll_as_asked(table.gm.seat, request, dice=loaded(*faces), **rest)[0].pk


def tally(table, group, person=None):
    card = table.card(person or table.player, group)
    return card["successes"], card["needed"], card["succeeded"]


def test_one_card_keeps_the_tally_and_the_chance_that_is_left(table):
    bram = table.build(table.gm, "Bram", traits={}, ranks={"Cooking": 1}, seat=table.other.seat.pk)
    group, (ilse, tomas, third) = together(table, "half", None, bram)
    chances = [member["chance"] for member in table.card(table.gm, group)["members"]]
    roll(table, ilse, GOOD)
    assert table.card(table.gm, group)["chance"] == pytest.approx(1 - (1 - chances[1]) * (1 - chances[2]))
    roll(table, third, GOOD)
    assert tally(table, group) == (2, 2, True) and table.inbox(table.other) == [tomas]
    roll(table, tomas, BAD)
    assert tally(table, group) == (2, 2, True) and len(table.gm.results("rolls/")) == 3


def test_the_group_is_counted_afresh_after_a_strike_and_after_somebody_is_left_out(table):
    group, (ilse, tomas) = together(table, "all")
    roll(table, ilse, GOOD)
    failed = roll(table, tomas, BAD)
    assert tally(table, group) == (1, 2, False)
    strike_roll(table.gm.seat, failed, "Cocked")
    assert tally(table, group)[2] is not False
    again, (ilse, _) = together(table, "all")
    roll(table, ilse, GOOD)
    leave_out(table.gm.seat, again, table.tomas)
    assert tally(table, again) == (1, 1, True)
    with pytest.raises(Conflict):
        leave_out(table.gm.seat, again, table.ilse)


def test_a_group_whose_last_member_leaves_ends_with_a_word(table):
    group, _ = together(table, "one")
    for character in (table.ilse, table.tomas):
        change_character(table.gm.seat, character, state="dead")
    assert table.card(table.gm, group)["members"] == table.inbox(table.player) == []
    assert "nobody is left to roll" in table.player.read("log/")


def test_stopping_is_a_failure(mixed):
    group, (ilse, _) = together(mixed, "all", Feat(Section.GRID, "Mental Ability"))
    begun = roll(mixed, ilse, (3,), chosen=Feat(Section.GRID, "Mental Ability", careful=True))
    assert tally(mixed, group) == (0, 2, None)
    decide(mixed.player.seat, begun, go_on=False)
    assert tally(mixed, group) == (0, 2, False)


def test_a_foes_numbers_keep_the_groups_chance_from_players_and_a_hidden_one_cannot_join(table):
    (guard,), (lurker,) = add_foes(table.gm.seat, "Guard", 2), add_foes(table.gm.seat, "Lurker", 2, hidden=True)
    group, _ = together(table, "half", None, guard.pk)
    seen = table.card(table.player, group)
    assert (seen["chance"], seen["members"][2]["chance"]) == (None, None) and table.card(table.gm, group)["chance"]
    with pytest.raises(Refusal, match="hidden"):
        together(table, "half", None, lurker.pk)


def helped(table, tried):
    (request,), _ = ask_for_rolls(table.gm.seat, [table.ilse], tried)
    before = table.card(table.player, request.pk)["plan"]
    lend_a_hand(table.other.seat, request.pk, how="I hold it")
    assert table.card(table.player, request.pk)["plan"] == before and request.pk in table.inbox(table.gm)
    (hand,) = table.card(table.gm, request.pk)["hands"]
    answer_hand(table.gm.seat, request.pk, hand["id"], accepted=True)
    return request.pk, before, table.card(table.player, request.pk)["plan"]


def test_in_3d6_a_hand_and_found_help_count_once_together(table):
    (request,), _ = ask_for_rolls(table.gm.seat, [table.ilse], SHORT_HANDED)
    address(table.player.seat, request.pk, "help", "I call the cook")
    lend_a_hand(table.gm.seat, request.pk, table.tomas)
    assert table.card(table.gm, request.pk)["plan"]["net"] == 0
    answer_plea(table.gm.seat, request.pk, table.card(table.gm, request.pk)["pleas"][0]["id"], accepted=True)
    card = table.card(table.gm, request.pk)
    assert (card["plan"]["net"], card["help_changes_nothing"]) == (0, True)


@pytest.mark.parametrize(("section", "rating"), [(Section.GRID, "Mental Ability"), (Section.TIMELINE, "Mechanics")])
def test_in_edge_and_double_a_hand_lowers_the_target_and_a_second_is_only_named(mixed, section, rating):
    request, before, after = helped(mixed, Feat(section, rating, target=9))
    lend_a_hand(mixed.gm.seat, request, add_foes(mixed.gm.seat, "Bram", 2)[0].pk)
    card = mixed.card(mixed.player, request)
    assert (before["target"], after["target"], card["plan"]["target"]) == (9, 8, 8)
    assert [hand["character_name"] for hand in card["hands"]] == ["Tomas", "Bram"]


def test_nobody_lends_a_hand_twice_to_themselves_or_too_late(table):
    request, before, after = helped(table, SHORT_HANDED)
    assert after["net"] == before["net"] + 1
    with pytest.raises(Conflict, match="already"):
        lend_a_hand(table.other.seat, request, how="Again")
    with pytest.raises(Refusal, match="own roll"):
        lend_a_hand(table.player.seat, request, table.ilse, "Myself")
    roll(table, request, GOOD)
    with pytest.raises(Conflict, match="too late"):
        lend_a_hand(table.other.seat, request, how="Now")


def test_help_still_counts_once_when_the_roll_is_asked_for_again(table):
    request, _, after = helped(table, SHORT_HANDED)
    strike_roll(table.gm.seat, struck := roll(table, request, GOOD), "Cocked")
    again = ask_again(table.gm.seat, struck).pk
    lend_a_hand(table.gm.seat, again, table.build(table.other, "Bram"))
    assert table.card(table.gm, again)["plan"]["net"] == after["net"]


def test_somebody_who_is_stuck_stays_open_until_their_repeat_whatever_they_roll_for_another_group(mixed):
    think = Feat(Section.GRID, "Mental Ability")
    (first, (in_first, _)), (_, (in_second, _)) = (together(mixed, "one", think) for _ in range(2))
    stuck = roll(mixed, in_first, (1, 6), chosen=Feat(Section.GRID, "Mental Ability", careful=True))
    roll(mixed, in_second, (5, 5))
    assert tally(mixed, first) == (0, 1, None)
    repeat_roll(mixed.player.seat, stuck, dice=loaded(5, 5))
    assert tally(mixed, first) == (1, 1, True)
