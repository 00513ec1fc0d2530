import pytest

from rules.refusal import Refusal
from rules.three_d6 import building
from rules.three_d6.attempts import Attempt, plan
from rules.three_d6.building import Budget
from rules.three_d6.moves import CoreMove
from rules.three_d6.roll import Outcome
from tests.rules.sheets import STARTER, library_of, sheet_of


def buy(sheet, name, rank, budget=None, xp=99):
    return sum(building.buy(sheet, sheet.library.skill(name), rank, budget or Budget(), xp).values())


def test_ranks_cost_one_each_or_their_own_number():
    assert [buy(sheet_of(), "Law", rank) for rank in (1, 2, 3, 4)] == [1, 2, 3, 4]
    assert [buy(sheet_of(), "Law", rank, Budget(escalating=True)) for rank in (1, 2, 3, 4)] == [1, 3, 6, 10]
    assert buy(sheet_of({"Law": 2}), "Law", 3, Budget(escalating=True)) == 3
    assert buy(sheet_of(), "Calligraphy", 1, Budget(escalating=True)) == 1


def test_a_starting_rank_is_not_charged_for():
    sheet = sheet_of(library=library_of({"name": "Swimming", "starting": True}))
    assert buy(sheet, "Swimming", 2, Budget(escalating=True)) == 2


@pytest.mark.parametrize(
    ("sheet", "skill", "rank", "refusal"),
    [
        (
            sheet_of(insanity="minor"),
            "Xenopsychology",
            3,
            "Rank 3 of Xenopsychology needs a Major insanity; Ilse has a Minor one.",
        ),
        (
            sheet_of(),
            "Abyssal Lore",
            4,
            "Rank 2 of Abyssal Lore needs a Minor insanity or Willpower +1; Ilse has no insanity and Willpower 0.",
        ),
        (
            sheet_of(traits={"Charisma": 1}),
            "Ride Pegasus",
            1,
            "Rank 1 of Ride Pegasus needs Ride Horse 1 and Charisma +1; Ilse has no Ride Horse.",
        ),
        (
            sheet_of({"Ride Horse": 1}, {"Charisma": 1}),
            "Ride Pegasus",
            2,
            "Rank 2 of Ride Pegasus needs Ride Horse 2; Ilse has Ride Horse 1.",
        ),
        (sheet_of(), "Calligraphy", 2, "Calligraphy is a minor skill: 1 holds it and 0 does not."),
        (sheet_of(), "Law", 5, "Law has ranks 1 to 4, or 0 for none."),
    ],
)
def test_a_locked_rank_says_what_it_needs_and_what_the_character_has(sheet, skill, rank, refusal):
    with pytest.raises(Refusal) as refused:
        buy(sheet, skill, rank)
    assert refused.value.message == refusal


def test_a_rank_that_costs_more_than_is_left_is_refused():
    with pytest.raises(Refusal, match="costs 3 XP, and Ilse has 2 left"):
        buy(sheet_of(), "Law", 3, xp=2)


def test_a_rank_may_rely_on_what_the_one_before_it_imposes():
    library = library_of({"name": "Odd", "imposes": {1: {"insanity": "minor"}}, "requires": {2: {"insanity": "minor"}}})
    assert buy(sheet_of(library=library), "Odd", 2) == 2


@pytest.mark.parametrize(
    ("traits", "value", "refusal"),
    [({}, 2, "at most \\+1"), ({"Willpower": -1, "Charisma": -1}, 3, "−1 to \\+2"), ({}, -2, "−1 to \\+2")],
)
def test_traits_at_creation_keep_to_their_range_and_sum(traits, value, refusal):
    with pytest.raises(Refusal, match=refusal):
        building.check_chosen_trait(sheet_of(traits=traits), STARTER.trait("Mighty"), value, Budget())


def test_a_draft_that_no_longer_fits_lists_its_faults_and_can_step_back():
    sheet = sheet_of(traits={"Mighty": 4})
    assert len(building.draft_faults(sheet, Budget(), xp=-1)) == 3
    building.check_chosen_trait(sheet, STARTER.trait("Mighty"), 3, Budget())


@pytest.mark.parametrize(
    ("attempt", "move", "modifiers"),
    [
        (Attempt("cooking"), CoreMove.USE_SKILL, [("Cooking", 2, "Journeyman")]),
        (Attempt("Law"), CoreMove.USE_SKILL, [("Law", -1, "untrained")]),
        (Attempt(move=CoreMove.USE_SKILL), CoreMove.USE_SKILL, [("Something untrained", -1, "no rank")]),
        (Attempt("Charisma"), CoreMove.TRAIT, [("Charisma", 1, "trait")]),
        (Attempt(move=CoreMove.BASIC), CoreMove.BASIC, []),
        (
            Attempt("Cooking", CoreMove.BASIC, "Charisma"),
            CoreMove.BASIC,
            [("Charisma", 1, "trait"), ("Cooking", 2, "Journeyman")],
        ),
    ],
)
def test_an_attempt_takes_its_modifiers_from_the_sheet(attempt, move, modifiers):
    planned = plan(sheet_of({"Cooking": 2}, {"Charisma": 1}), attempt)
    assert (planned.move, [(m.source, m.value, m.detail) for m in planned.modifiers]) == (move, modifiers)


@pytest.mark.parametrize(
    "attempt",
    [
        Attempt(),
        Attempt("Flying"),
        Attempt("Cooking", trait="Charisma"),
        Attempt("Mighty", CoreMove.BASIC, "Charisma"),
        Attempt("Cooking", CoreMove.BASIC, "Law"),
        Attempt("Mighty", CoreMove.USE_SKILL),
    ],
)
def test_an_attempt_cannot_pile_up_ratings_or_name_one_that_is_not_there(attempt):
    with pytest.raises(Refusal):
        plan(sheet_of({"Cooking": 2, "Law": 1}), attempt)


def test_the_rarer_outcomes_fall_back_on_strong_and_failure():
    says = CoreMove.USE_SKILL.says
    assert says(Outcome.FATES) == says(Outcome.REMARKABLE) == says(Outcome.STRONG) == "Faultless work."
    assert says(Outcome.DEVILS) == says(Outcome.DISMAL) == says(Outcome.FAILURE)
    assert "one flaw" in says(Outcome.WEAK)
