from itertools import product

import pytest

from rules.feats import Feat
from rules.grid.shape import Column, Row, Shape
from rules.grid.sheet import Grid
from rules.refusal import Refusal
from rules.systems import Section

SHAPES = list(product(["", *Column], ["", *Row], ["", "rows", "columns"], ["columns", "rows"]))


def worth(grid, rating="", **tried):
    return grid.worth(Feat(Section.GRID, rating, **tried))


@pytest.mark.parametrize(
    ("scores", "faults"),
    [
        ((3, 4, 3), []),
        ((6, 3, 1), []),
        ((4, 4, 3), ["Take back 1 point in the Grid."]),
        ((7, 2, 1), ["Power 7 is over the limit of 6."]),
        ((3, 3, 3), ["Spend 1 more point in the Grid."]),
    ],
)
def test_the_table_of_sets(scores, faults):
    grid = Grid("Dana", Shape(only="rows"), dict(zip(Row, scores, strict=True)))
    assert [fault.message for fault in grid.faults] == faults


@pytest.mark.parametrize(("lowest", "highest"), [(1, 6), (0, 4), (3, 4), (3, 10)])
def test_every_shape_of_grid_can_be_completed_at_the_ends_of_the_settings(lowest, highest):
    for shaping in SHAPES:
        shape, scores = Shape(*shaping, lowest, highest), {}
        for point_set in shape.point_sets:
            spreads = product(range(lowest, highest + 1), repeat=len(point_set.attributes))
            spread = next(spread for spread in spreads if sum(spread) == point_set.points)
            scores |= {attribute.id: score for attribute, score in zip(point_set.attributes, spread, strict=True)}
        grid = Grid("Dana", shape, scores)
        assert (grid.faults, grid.tally, len(scores)) == ([], None, len(shape.attributes)), shaping
        assert all(worth(grid, name).value == score for name, score in scores.items())


@pytest.mark.parametrize(
    ("shape", "sets"),
    [
        (Shape(), {"Physical": 10, "Mental": 10, "Spiritual": 10}),
        (Shape(sets="rows"), {"Power": 10, "Ability": 10, "Presence": 10}),
        (Shape("spiritual"), {"Physical": 10, "Mental": 10}),
        (Shape("spiritual", sets="rows"), {"Power": 7, "Ability": 7, "Presence": 7}),
        (Shape("spiritual", "presence"), {"Physical": 7, "Mental": 7}),
        (Shape(only="rows", sets="rows"), {"the Grid": 10}),
        (Shape(only="columns"), {"the Grid": 10}),
    ],
)
def test_a_set_of_three_shares_10_points_and_a_set_of_two_7(shape, sets):
    assert {point_set.name: point_set.points for point_set in shape.point_sets} == sets


def test_physical_ability_4_with_tough_and_a_burned_point_is_6():
    grid = Grid("Dana", scores={"physical_ability": 4}, descriptors={"class": "Cop", "physical": "Tough"})
    tried = worth(grid, "Physical Ability", claim_word=True, burn=True)
    assert ([part.source for part in tried.parts], tried.value) == (["Physical Ability", "Tough", "Burned"], 6)
    assert tried.burns == "physical_power"


def test_power_rolls_use_the_gauge_except_in_the_single_row():
    assert worth(Grid("Dana", lost={"mental_power": 2}), "Mental Power").value == 1
    tried = worth(Grid("Dana", Shape(only="columns"), lost={"mental": 2}), "Mental", burn=True)
    assert (tried.value, tried.burns) == (4, "mental")


def test_a_second_wind_rolls_the_spiritual_gauge_and_costs_nothing():
    tried = worth(Grid("Dana", lost={"physical_power": 3, "spiritual_power": 1}), second_wind="Physical Power")
    assert (tried.value, tried.burns, tried.mends) == (2, "", "physical_power")


EMPTY = {"lost": {"physical_power": 3, "spiritual_power": 3}}
WIND = {"second_wind": "physical_power"}


@pytest.mark.parametrize(
    ("sheet", "tried", "why"),
    [
        (EMPTY, {"rating": "Physical Ability", "burn": True}, "gauge is empty"),
        ({}, {"rating": "Physical Presence", "burn": True}, "Only an Ability roll"),
        ({"shape": Shape(dropped_row="power")}, {"rating": "Physical Ability", "burn": True}, "Only an Ability roll"),
        ({}, {"rating": "Mental Ability", "claim_class": True}, "no class to claim"),
        ({"shape": Shape("spiritual")}, {"rating": "Spiritual Ability"}, "Pick an attribute"),
        ({}, WIND, "that is at 0"),
        (EMPTY, {"second_wind": "spiritual_power"}, "Physical or Mental gauge"),
        (EMPTY | {"winded": True}, WIND, "must reflect"),
        (EMPTY | {"second_wind": False}, WIND, "no second wind"),
        (EMPTY | {"shape": Shape("spiritual")}, WIND, "no second wind"),
        (EMPTY, WIND | {"target": 8}, "always 10"),
        (EMPTY, WIND | {"burn": True}, "never costs"),
    ],
)
def test_a_rule_that_does_not_apply_or_was_dropped_is_refused(sheet, tried, why):
    with pytest.raises(Refusal, match=why):
        worth(Grid("Dana", **sheet), **tried)
