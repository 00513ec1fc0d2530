"""The known answers for contests and group rolls."""

from fractions import Fraction
from itertools import product

import icepool
import pytest

from rules.contests import DECISIVE_BY, DicePlusValue, NoDice, ThreeDice, Verdict, contest_odds, verdict
from rules.double import DoubleRoll
from rules.edge.rolls import EdgeRoll
from rules.groups import Need, group_chance, group_succeeds
from rules.three_d6.roll import Terms
from rules.two_sides.action import CoinRoll


def three_d6(*modifiers, **terms):
    return ThreeDice(Terms.of(*modifiers, **terms))


def double(value):
    return DicePlusValue(DoubleRoll(value, 10))


def edge(value):
    return DicePlusValue(EdgeRoll(value, 6))


@pytest.mark.parametrize(
    ("system", "a", "a_dice", "b", "b_dice", "expected"),
    [
        ("3d6", three_d6(1), (3, 4, 5), three_d6(0), (2, 3, 4), Verdict.DECISIVE_WIN),
        ("3d6", three_d6(0), (2, 3, 4), three_d6(0), (1, 3, 4), Verdict.WIN),
        ("3d6", three_d6(4, 1), (3, 3, 4), three_d6(0), (4, 5, 5), Verdict.STAND_OFF),
        ("3d6", three_d6(-3), (1, 1, 1), three_d6(4), (6, 6, 5), Verdict.DECISIVE_WIN),
        ("3d6", three_d6(4), (6, 6, 6), three_d6(-3), (1, 1, 2), Verdict.DECISIVE_LOSS),
        ("3d6", three_d6(4), (1, 1, 1), three_d6(0), (1, 1, 1), Verdict.STAND_OFF),
        ("3d6", three_d6(4), (6, 6, 6), three_d6(0), (6, 6, 6), Verdict.STAND_OFF),
        ("3d6", three_d6(0, cap=9), (5, 5, 5), ThreeDice(Terms(take=10)), (), Verdict.LOSS),
        ("double", double(4), (1, 4), double(5), (3, 3), Verdict.LOSS),
        ("edge", NoDice(5), (), NoDice(2), (), Verdict.DECISIVE_WIN),
    ],
)
def test_the_worked_contests(system, a, a_dice, b, b_dice, expected):
    assert verdict(a.score(a_dice), b.score(b_dice), DECISIVE_BY[system]) is expected
    assert verdict(b.score(b_dice), a.score(a_dice), DECISIVE_BY[system]) is expected.opposite


@pytest.mark.parametrize(
    ("system", "a", "b", "counts"),
    [
        ("3d6", three_d6(0), three_d6(0), [9642, 11520, 4332, 11520, 9642]),
        ("3d6", three_d6(1), three_d6(0), [6816, 10131, 4217, 12439, 13053]),
        ("3d6", three_d6(4), three_d6(-3), [570, 1318, 1109, 6647, 37012]),
        ("double", double(5), double(4), [206, 229, 140, 286, 435]),
        ("edge", edge(4), edge(2), [1, 5, 4, 11, 15]),
    ],
)
def test_the_worked_odds(system, a, b, counts):
    assert list(contest_odds(a, b, DECISIVE_BY[system]).counts.values()) == counts


def icepools_3d6(value):
    return (3 @ icepool.d6).map(lambda total: {3: 1000, 18: -1000}.get(total, total + value))


@pytest.mark.parametrize(
    ("system", "ours", "theirs", "values", "margin"),
    [
        ("3d6", three_d6, icepools_3d6, range(-3, 5), 4),
        ("double", double, lambda value: 2 @ icepool.d6 + value, range(0, 9, 2), 3),
        ("edge", edge, lambda value: icepool.d6 + value, range(7), 3),
        ("basic_edge", edge, lambda value: icepool.d6 + value, (0, 2, 4), 3),
        (
            "two_sides",
            lambda value: DicePlusValue(CoinRoll(value)),
            lambda value: 3 @ icepool.Die([0, 1]) + value,
            range(-1, 3),
            2,
        ),
    ],
)
def test_the_odds_agree_with_icepool(system, ours, theirs, values, margin):
    for a, b in product(values, repeat=2):
        odds, lead = contest_odds(ours(a), ours(b), DECISIVE_BY[system]), theirs(a) - theirs(b)
        bands = lead.map(lambda by: (by > 0) + (by >= margin) - (by < 0) - (by <= -margin))
        total = sum(odds.counts.values())
        assert [Fraction(count, total) for count in odds.counts.values()] == [
            bands.probability(band) for band in range(-2, 3)
        ]


@pytest.mark.parametrize(("need", "percent"), [(Need.ONE, 97.0), (Need.HALF, 73.1), (Need.ALL, 26.2)])
def test_the_worked_group(need, percent):
    succeeds = [icepools_3d6(net) >= 10 for net in (2, 0, -1)]
    chance = group_chance(need, [die.probability(True) for die in succeeds])
    assert round(float(chance) * 100, 1) == percent
    assert chance == sum(die.if_else(1, 0) for die in succeeds).probability(">=", need.of(3))


@pytest.mark.parametrize(
    ("need", "results", "expected"),
    [
        (Need.ONE, [False, None], None),
        (Need.ONE, [True, None], True),
        (Need.HALF, [True, False, None], None),
        (Need.HALF, [False, False, None], False),
        (Need.HALF, [True, True, None, None], True),
        (Need.ALL, [False, None], False),
        (Need.ALL, [], None),
    ],
)
def test_a_groups_verdict_shows_as_soon_as_it_is_certain(need, results, expected):
    assert group_succeeds(need, results) is expected
