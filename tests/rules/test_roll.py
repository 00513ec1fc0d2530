from fractions import Fraction

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.dice import server_dice
from rules.three_d6.difficulty import Difficulty, Help, Time, Wish, nearest_difficulty
from rules.three_d6.odds import Extreme, odds_of
from rules.three_d6.roll import Outcome, Terms, resolve


@pytest.mark.parametrize(
    ("dice", "terms", "result", "outcome"),
    [
        ((3, 4, 4), Terms.of(1), 12, "weak"),
        ((6, 6, 5), Terms.of(4, 2), 21, "remarkable"),
        ((2, 3, 4), Terms.of(4, 2, -1), 13, "weak"),
        ((1, 2, 3), Terms.of(-1, -4), 3, "dismal"),
        ((1, 1, 1), Terms.of(-3, cap=9), None, "fates"),
        ((6, 6, 6), Terms.of(4, floor=14), None, "devils"),
        ((3, 4, 4), Terms.of(0, shift=1), 14, "strong"),
        ((5, 5, 6), Terms.of(0, shift=-1), 13, "weak"),
        ((3, 4, 4), Terms.of(0, shift=1, cap=13), 13, "weak"),
    ],
)
def test_the_worked_rolls(dice, terms, result, outcome):
    resolution = resolve(dice, terms)
    assert (resolution.result, resolution.outcome) == (result, outcome)


@pytest.mark.parametrize(
    ("result", "outcome"),
    [
        (3, "dismal"),
        (4, "failure"),
        (9, "failure"),
        (10, "weak"),
        (13, "weak"),
        (14, "strong"),
        (17, "strong"),
        (18, "remarkable"),
    ],
)
def test_the_rungs_of_the_ladder_meet_where_the_rules_say(result, outcome):
    assert resolve((3, 4, 4), Terms.of(floor=result, cap=result)).outcome == outcome


def test_shifts_stop_at_the_ends_of_the_ladder():
    assert resolve((6, 6, 5), Terms.of(4, shift=2)).result == 21
    assert resolve((1, 1, 2), Terms.of(-3, shift=-1)).result == 1
    assert resolve((3, 4, 4), Terms.of(shift=9)).result == 18


def test_the_highest_floor_and_the_lowest_cap_count_and_the_cap_comes_last():
    assert resolve((1, 2, 3), Terms(floors=(10, 14))).result == 14
    assert resolve((5, 5, 6), Terms(caps=(13, 9))).result == 9
    assert resolve((3, 4, 4), Terms(floors=(14,), caps=(9,))).result == 9


@pytest.mark.parametrize(
    ("net", "counts", "fails"),
    [
        (-3, [1, 19, 140, 52, 3, 0, 1], "74.1%"),
        (-2, [1, 9, 125, 71, 9, 0, 1], "62.5%"),
        (-1, [1, 3, 104, 88, 19, 0, 1], "50.0%"),
        (0, [1, 0, 80, 100, 34, 0, 1], "37.5%"),
        (1, [1, 0, 55, 104, 52, 3, 1], "25.9%"),
        (2, [1, 0, 34, 100, 71, 9, 1], "16.2%"),
        (3, [1, 0, 19, 88, 88, 19, 1], "9.3%"),
        (4, [1, 0, 9, 71, 100, 34, 1], "4.6%"),
    ],
)
def test_the_table_of_odds(net, counts, fails):
    odds = odds_of(Terms.of(net))
    assert list(odds.counts.values()) == counts
    assert f"{float(odds.failure):.1%}" == fails


def icepool_counts(modifier, shift, floor, cap):
    """The rules written a second time, over icepool's distribution of 3d6."""
    names = ["dismal", "failure", "weak", "strong", "remarkable"]
    starts = [-99, 4, 10, 14, 18, 99]

    def rung(result):
        return max(place for place, start in enumerate(starts) if result >= start)

    def outcome(total):
        if total in (3, 18):
            return "fates" if total == 3 else "devils"
        result = total + sorted([-3, modifier, 4])[1]
        for _ in range(abs(shift)):
            if shift > 0 and rung(result) < 4:
                result = starts[rung(result) + 1]
            elif shift < 0 and rung(result) > 0:
                result = starts[rung(result)] - 1
        result = result if floor is None else max(result, floor)
        return names[rung(result if cap is None else min(result, cap))]

    die = (3 @ icepool.d6).map(outcome)
    return {name: die.probability(name) * 216 for name in Outcome}


@given(st.integers(-6, 7), st.integers(-3, 3), st.none() | st.integers(1, 22), st.none() | st.integers(1, 22))
def test_the_odds_agree_with_icepool(modifier, shift, floor, cap):
    ours = odds_of(Terms.of(modifier, shift=shift, floor=floor, cap=cap)).counts
    assert ours == icepool_counts(modifier, shift, floor, cap)


def test_trivial_and_prohibitive_follow_the_net_modifier():
    extremes = [odds_of(Terms.of(net)).extreme for net in range(-3, 5)]
    assert extremes == [Extreme.PROHIBITIVE] * 2 + [None] * 4 + [Extreme.TRIVIAL] * 2


def test_with_a_shift_cap_or_floor_the_actual_odds_decide_what_is_extreme():
    assert odds_of(Terms.of(-3, floor=10)).extreme is Extreme.TRIVIAL
    assert odds_of(Terms.of(4, cap=9)).extreme is Extreme.PROHIBITIVE
    assert odds_of(Terms.of(4, shift=-1)).extreme is None


def test_the_cook_talks_her_difficulty_down():
    def net(difficulty):
        return Terms.of(2, *(part.value for part in difficulty.modifiers())).net

    points = ("Strange ingredients", "A camp fire", "A fussy guest")
    assert net(Difficulty(points)) == -1
    assert net(Difficulty(points, help=Help.USEFUL)) == 0
    assert net(Difficulty(("Strange ingredients", "A fussy guest"), help=Help.USEFUL)) == 1


@pytest.mark.parametrize(
    ("difficulty", "total", "words"),
    [
        (Difficulty(time=Time.TOO_LITTLE, help=Help.LACKING), 2, "too little time, no help"),
        (Difficulty(("Fog",), 2, Time.PLENTY, Help.USEFUL), 1, "Fog, 2 points; plenty of time and help waive 2"),
        (Difficulty(("Fog",), 0, Time.PLENTY, Help.USEFUL), 0, "Fog; plenty of time and help waive 1"),
        (Difficulty(time=Time.PLENTY), 0, "nothing for plenty of time to waive"),
    ],
)
def test_time_and_help_add_or_waive_a_point_and_never_give_a_bonus(difficulty, total, words):
    (line,) = difficulty.modifiers()
    assert (line.value, line.detail) == (-total, words)


@pytest.mark.parametrize(
    ("rank", "measure", "chance", "difficulty"),
    [
        (4, "flawless", Fraction(25, 100), 3),
        (3, "fail", Fraction(1, 2), 4),
        (2, "fail", Fraction(40, 100), 2),
        (1, "fail_more", Fraction(15, 100), 1),
    ],
)
def test_the_worked_checks_of_a_difficulty(rank, measure, chance, difficulty):
    assert nearest_difficulty(rank, Wish(measure), chance) == difficulty


def test_the_servers_dice_show_every_face_and_no_other():
    assert set(server_dice(1000)) == {1, 2, 3, 4, 5, 6}
