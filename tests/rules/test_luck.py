from collections import Counter
from random import Random

import pytest

from rules.luck import Luck, Spread, chi_square_tail, ways


@pytest.mark.parametrize(
    ("statistic", "freedom", "tail"),
    [(3.841, 1, 0.05), (5.991, 2, 0.05), (15.086, 5, 0.01), (18.307, 10, 0.05), (37.697, 15, 0.001)],
)
def test_the_tail_matches_the_printed_critical_values(statistic, freedom, tail):
    assert chi_square_tail(statistic, freedom) == pytest.approx(tail, rel=0.002)


def thrown(seed, rolls, faces=(1, 2, 3, 4, 5, 6)):
    chance = Random(seed)
    return Spread("3d6", Counter(sum(chance.choices(faces, k=3)) for _ in range(rolls)))


def test_fair_dice_are_called_odd_about_once_in_twenty_and_loaded_ones_are_caught():
    assert 8 <= sum(thrown(seed, 100).p_value < 0.05 for seed in range(400)) <= 32
    assert "very rare" in thrown(0, 500, (1, 2, 3, 4, 5, 6, 6)).verdict
    assert Spread("3d6", ways("3d6")).p_value == 1


def test_a_small_sample_gets_no_verdict_however_it_fell():
    assert Spread("3d6", {18: 49}).verdict.startswith("Too few to say")
    assert Luck("Ilse", 9, 9, 0.9, 0.81).verdict == "too few rolls to say"
    verdicts = [Luck("Ilse", 100, successes, 50, 25).verdict for successes in (39, 40, 60, 61)]
    assert verdicts == ["unlucky, so far", "ordinary luck", "ordinary luck", "lucky, so far"]
