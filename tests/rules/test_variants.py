"""Checked against icepool, which shares no code with Thrice."""

from fractions import Fraction

import pytest
from icepool import Die, Reroll, d6
from icepool import map as each

from rules.contests import ThreeDice, contest_odds
from rules.systems import System
from rules.three_d6.knowledge import depth_counts, single_depth_counts
from rules.three_d6.odds import odds_of
from rules.three_d6.roll import Terms
from rules.variants import LEADS, MODIFIERS, Variant
from tests.cast import browser, refused_fields

HARSH = Variant(6, 11, 15, 17, -1, 2, "escalating", "reckless", 2)


def scores(modifier):
    """Under HARSH. Fates and Devils are far beyond any number."""
    return (3 @ d6).map(lambda total: {3: 1000, 18: -1000}.get(total, total + max(-1, min(2, modifier))))


def counts(odds):
    return {str(outcome): count for outcome, count in odds.counts.items() if count}


def test_a_variant_starts_as_the_rules_are_written():
    assert all(Variant().ladder(modifier).counts == odds_of(Terms.of(modifier)).counts for modifier in MODIFIERS)
    for lead in LEADS:
        assert Variant().contest(System.THREE_D6, lead) == contest_odds(
            ThreeDice(Terms.of(lead)), ThreeDice(Terms()), 4
        )
    assert (Variant().prices, HARSH.prices) == ({1: 1, 2: 2, 3: 3, 4: 4}, {1: 1, 2: 3, 3: 6, 4: 10})


def test_the_ladder():
    def outcome(score):
        rungs = {
            1000: "fates",
            17: "remarkable",
            15: "strong",
            11: "weak",
            6: "failure",
            -999: "dismal",
            -1000: "devils",
        }
        return next(name for lowest, name in rungs.items() if score >= lowest)

    for modifier in MODIFIERS:
        assert counts(HARSH.ladder(modifier)) == dict(scores(modifier).map(outcome).items())


def test_contests():
    def verdict(margin):
        return {-2: "decisive_loss", -1: "loss", 0: "stand_off", 1: "win", 2: "decisive_win"}[max(-2, min(2, margin))]

    for lead in LEADS:
        margins = {
            System.THREE_D6: scores(lead) - scores(0),
            System.DOUBLE: 2 @ d6 + lead - 2 @ d6,
            System.EDGE: d6 + lead - d6,
        }
        for system, margin in margins.items():
            assert counts(HARSH.contest(system, lead)) == dict(margin.map(verdict).items())


@pytest.mark.parametrize("blunder", ["careful", "reckless"])
@pytest.mark.parametrize(("value", "target"), [(3, 10), (5, 8), (1, 12)])
def test_each_point_at_which_a_player_would_stop(blunder, value, target):
    for policy in Variant(blunder=blunder).policies(value, target):
        way = "reckless" if policy.stops_on is None else "careful"

        def fate(first, second, way=way, stops_on=policy.stops_on or 0):
            blunders = first == 1 and way == blunder
            if first <= stops_on and not blunders:
                return "stopped"
            return "failure" if first + second + value < target else "stuck" if blunders else "success"

        tried = each(fate, d6, d6)
        for name in ("success", "stuck", "stopped", "failure"):
            assert getattr(policy, name) == tried.probability(name)
        assert policy.time == tried.map(lambda name, way=way: 1 if name == "stopped" or way == "reckless" else 2).mean()
        settled = Die([Reroll if name in ("stuck", "stopped") else name for name in tried], times=tried.quantities())
        assert policy.success_in_the_end == settled.probability("success")


def test_single_depths():
    for net in range(-3, 5):
        depth = (3 @ d6).map(lambda total, net=net: {3: 99, 18: -99}.get(total, total + net - 10))
        found = single_depth_counts(Terms.of(net))
        assert found == {level: depth.quantity(">=", level) for level in range(10)}
        assert depth_counts(Terms.of(net)).items() <= found.items()


def test_the_address_holds_the_comparison_and_nonsense_is_refused_beside_its_field(db):
    compared = browser().get("/api/v1/odds/what-if/", {"b-weak": 11, "b-lowest": "−2"}).json()
    assert [compared[side]["ladder"][5]["odds"]["counts"]["weak"] for side in "ab"] == [100, 73]
    assert Fraction(compared["a"]["double"][0]["success"]) == Fraction(21, 36)
    page = browser().get("/odds/what-if/", {"b-strong": 9, "a-highest": "many"})
    assert refused_fields(page) == ["a-highest", "b-strong"]
    assert (
        "Strong must begin above weak" in browser().get("/api/v1/odds/what-if/", {"b-strong": 9}).json()["b-strong"][0]
    )
