import icepool
import pytest

from rules.double import DoubleRoll, Way

RECKLESS, CAREFUL = Way


@pytest.mark.parametrize(
    ("way", "dice", "outcome", "time"),
    [
        (RECKLESS, (4, 3), "well", 1),
        (RECKLESS, (1, 5), "just", 1),
        (RECKLESS, (2, 3), "just_failed", 1),
        (RECKLESS, (2, 2), "screw_up", 1),
        (CAREFUL, (2,), "stopped", 1),
        (CAREFUL, (5, 2), "well", 2),
        (CAREFUL, (1, 6), "stuck", 2),
        (CAREFUL, (1, 4), "just_failed", 2),
    ],
)
def test_the_table_for_value_4_against_10(way, dice, outcome, time):
    roll = DoubleRoll(4, 10, way)
    assert (roll.outcome(dice), roll.time(dice)) == (outcome, time)


def test_in_the_variant_the_blunder_hits_reckless_rolls_alone():
    assert [DoubleRoll(4, 10, way, RECKLESS).outcome((1, 6)) for way in Way] == ["stuck", "well"]


@pytest.mark.parametrize(("way", "just", "stuck"), [(RECKLESS, 6, 0), (CAREFUL, 5, 1)])
def test_value_3_against_10_out_of_36_throws(way, just, stuck):
    counts = DoubleRoll(3, 10, way).odds.counts
    assert counts == {"well": 15, "just": just, "stuck": stuck, "just_failed": 5, "screw_up": 10}


@pytest.mark.parametrize("target", [8, 10, 12, 15])
def test_the_odds_before_and_after_the_first_die_agree_with_icepool(target):
    for value in range(-3, 15):
        roll = DoubleRoll(value, target)
        assert roll.odds.success == (2 @ icepool.d6 + value).probability(">=", target)
        assert roll.odds_after((4,)).success == (icepool.d6 + 4 + value).probability(">=", target)
