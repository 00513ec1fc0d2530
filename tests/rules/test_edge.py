from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.edge.basic import BasicEdge, BasicEdges
from rules.edge.edges import MORTAL_KINDS, Edge, Kind, worth_of
from rules.edge.life import MOST_PERIODS, Chapter, Life
from rules.edge.rolls import BasicRoll, EdgeRoll
from rules.feats import Feat
from rules.refusal import Refusal
from rules.systems import Section

WALT = BasicEdges("Walt", (BasicEdge("a", "Runs"), BasicEdge("b", "Flies", supernatural=True, from_gm=True)))
EDGES = [
    Edge("c", "Carbine", Kind.TOOL, core=True),
    Edge("s", "Shooting", Kind.SKILL),
    Edge("m", "Mechanics", Kind.SKILL, core=True),
    Edge("t", "Strength", Kind.TALENT, core=True),
    Edge("k", "Knife", Kind.TOOL),
    Edge("w", "War", Kind.DIVINE, core=True),
]


def faces_that(roll, outcome):
    return [face for face in range(1, 7) if roll.outcome((face,)) == outcome]


@pytest.mark.parametrize(("edge", "faces"), [("", [5, 6]), ("Runs", [3, 4, 5, 6]), ("flies", [1, 2, 3, 4, 5, 6])])
def test_basic_edges_succeed_2_4_and_6_times_in_6(edge, faces):
    assert faces_that(BasicRoll(WALT.worth(Feat(Section.BASIC_EDGES, edge)).value), "success") == faces


@pytest.mark.parametrize(("value", "fumbles"), [(0, [1]), (2, [1]), (4, [])])
def test_with_criticals_a_6_is_one_and_only_a_failed_1_fumbles(value, fumbles):
    roll = BasicRoll(value, criticals=True)
    assert (faces_that(roll, "critical"), faces_that(roll, "fumble")) == ([6], fumbles)
    assert roll.odds.success == BasicRoll(value).odds.success


def lived(age, pace=5):
    """Each promotion takes the oldest Minor Edge."""
    chapters = {n: Chapter(name=f"Edge {n}", promotes=None if n % 2 else n // 2) for n in range(1, MOST_PERIODS + 1)}
    return Life("Ruth", age, pace, chapters)


def counts(life):
    return sum(edge.core for edge in life.edges), sum(not edge.core for edge in life.edges)


@pytest.mark.parametrize(
    ("age", "core", "minor"),
    [(4, 0, 0), (5, 0, 1), (10, 1, 1), (15, 1, 2), (20, 2, 2), (25, 2, 3), (34, 3, 3), (70, 7, 7)],
)
def test_the_table_of_ages(age, core, minor):
    assert (counts(lived(age)), lived(age).faults) == ((core, minor), [])


def test_pace_changes_the_count_and_a_life_has_at_most_40_periods():
    assert (counts(lived(20, pace=4)), counts(lived(900)), lived(900).next_at) == ((2, 3), (20, 20), None)


def test_the_table_of_kinds():
    assert [(kind.as_core, kind.as_minor) for kind in MORTAL_KINDS] == [("4/4", "2/2"), ("6/2", "3/1"), ("6/2", "3/1")]
    assert Kind.DIVINE.as_core == "6/6"


@pytest.mark.parametrize(
    ("minor", "kind", "core", "turned", "forms"),
    [
        ("Body Building", Kind.SKILL, "Strength", Kind.TALENT, ["Body Building 2/2", "Strength 6/2"]),
        ("Strength", Kind.TALENT, "Body Building", Kind.SKILL, ["Strength 3/1", "Body Building 4/4"]),
    ],
)
def test_a_promotion_can_rename_and_turn_an_edge_and_the_timeline_keeps_both_forms(minor, kind, core, turned, forms):
    chapters = {
        1: Chapter(name=minor, kind=kind),
        2: Chapter(name="Other", promotes=1, core_name=core, core_kind=turned),
    }
    first, second = Life("Ruth", 10, 5, chapters).periods
    assert [f"{edge.name} {edge.written}" for edge in (first.arrived, second.promoted)] == forms


@pytest.mark.parametrize(
    ("number", "chapter", "faults"),
    [
        (1, Chapter(), {"arrival-1": "name the Minor Edge", "promotion-2": "no Edge from age 5"}),
        (2, Chapter(name="Edge 2"), {"promotion-2": "pick a Minor Edge"}),
        (2, Chapter(name="Edge 2", promotes=2), {"promotion-2": "no Edge from age 10"}),
        (2, Chapter(name="Edge 2", promotes=1, core_kind=Kind.TOOL), {"promotion-2": "nothing turns into a Tool"}),
        (3, Chapter(name="EDGE 1"), {"arrival-3": "already an Edge called"}),
        (3, Chapter(name="Bite", supernatural=True), {"arrival-3": "come from the GM"}),
        (4, Chapter(name="Edge 4", promotes=1), {"promotion-4": "Core already"}),
        (4, Chapter(name="Edge 4", promotes=2, core_name="Edge 3"), {"promotion-4": "already an Edge called"}),
    ],
)
def test_a_fault_is_marked_at_its_period_and_the_rest_still_counts(number, chapter, faults):
    life = Life("Ruth", 25, 5, lived(25).chapters | {number: chapter})
    assert [fault.place for fault in life.faults] == list(faults)
    assert all(faults[fault.place] in fault.message for fault in life.faults)
    assert life.lists("Edge 5")


def test_a_tool_stays_a_tool():
    chapters = {1: Chapter(name="Axe", kind=Kind.TOOL), 2: Chapter(name="B", promotes=1, core_kind=Kind.SKILL)}
    assert [fault.place for fault in Life("Ruth", 10, 5, chapters).faults] == ["promotion-2"]


@given(st.data())
def test_any_sequence_of_legal_edits_leaves_the_right_count_of_core_and_minor_edges(data):
    """After each edit, what the life points at is mended, with only the choices that it offers."""
    age, pace, chapters, names = 0, 5, {}, (f"Edge {n}" for n in range(10_000))

    def write(period):
        promotes = data.draw(st.sampled_from(list(period.candidates))) if period.promotes else None
        may_turn = promotes and period.candidates[promotes].kind is not Kind.TOOL
        chapters[period.number] = Chapter(
            name=next(names),
            kind=data.draw(st.sampled_from(MORTAL_KINDS)),
            promotes=promotes,
            core_name=next(names) if promotes and data.draw(st.booleans()) else "",
            core_kind=data.draw(st.sampled_from([None, Kind.SKILL, Kind.TALENT])) if may_turn else None,
        )

    for edit in data.draw(st.lists(st.sampled_from(["age", "age", "pace", "rewrite"]), max_size=8)):
        periods = Life("Ruth", age, pace, chapters).periods
        if edit == "age":
            age = data.draw(st.integers(0, 90))
        elif edit == "pace":
            pace = data.draw(st.integers(2, 9))
        elif periods:
            write(data.draw(st.sampled_from(periods)))
        while faulty := [period for period in Life("Ruth", age, pace, chapters).periods if period.faults]:
            write(faulty[0])
        completed = min(40, age // pace)
        assert counts(Life("Ruth", age, pace, chapters)) == (completed // 2, completed - completed // 2)


@pytest.mark.parametrize(
    ("tried", "value"),
    [
        ({"rating": "Shooting", "tool": "Carbine"}, 8),
        ({"rating": "Shooting", "tool": "Carbine", "tool_use": "similar"}, 4),
        ({"rating": "Shooting"}, 2),
        ({"rating": "Mechanics", "tool": "Carbine", "tool_use": "maintenance"}, 6),
        ({"rating": "Carbine", "tool_use": "maintenance"}, 2),
        ({"rating": "Mechanics", "tool": "Carbine", "theory": True}, 6),
        ({"rating": "Strength"}, 6),
        ({"rating": "Strength", "theory": True}, 2),
        ({"rating": "War", "divine_use": "sense"}, 6),
        ({"rating": "Shooting", "tool": "Carbine", "divine": "War"}, 14),
        ({}, 0),
    ],
)
def test_the_table_of_actions(tried, value):
    assert worth_of(EDGES, Feat(Section.TIMELINE, **tried)).value == value


@pytest.mark.parametrize(
    ("tried", "why"),
    [
        ({"rating": "Carbine", "theory": True}, "only on top of a Skill"),
        ({"rating": "Strength", "tool": "Carbine", "theory": True}, "only on top of a Skill"),
        ({"rating": "Knife", "tool": "Carbine"}, "at most one Tool"),
        ({"rating": "Shooting", "tool": "Strength"}, "does not go there"),
        ({"rating": "War", "divine_use": "destroy"}, "never destroy"),
        ({"rating": "Shooting", "tool_use": "similar"}, "Add a Tool"),
        ({"rating": "Shooting", "burn": True}, "no part in a roll on the life timeline"),
        ({"rating": "Flying"}, "no Edge called"),
    ],
)
def test_an_action_that_the_rules_do_not_allow_is_refused(tried, why):
    with pytest.raises(Refusal, match=why):
        worth_of(EDGES, Feat(Section.TIMELINE, **tried))


@pytest.mark.parametrize(("value", "target", "sixths"), [(0, 6, 1), (2, 6, 3), (5, 6, 6), (5, 8, 4), (0, 7, 0)])
def test_the_edge_roll(value, target, sixths):
    assert EdgeRoll(value, target).odds.success == Fraction(sixths, 6)
