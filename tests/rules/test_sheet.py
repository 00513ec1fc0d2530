import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.refusal import Refusal
from rules.three_d6.requirements import Degree
from tests.rules.sheets import STARTER, effective, library_of, sheet_of, value


@pytest.mark.parametrize(
    ("skill", "sheet", "rank"),
    [
        ("Xenopsychology", sheet_of({"Xenopsychology": 3}, insanity="major"), 3),
        ("Xenopsychology", sheet_of({"Xenopsychology": 3}, insanity="minor"), 2),
        ("Xenopsychology", sheet_of({"Xenopsychology": 3}), 1),
        ("Xenopsychology", sheet_of({"Xenopsychology": 3}, insanity="ruling"), 3),
        ("Abyssal Lore", sheet_of({"Abyssal Lore": 4}, {"Willpower": 1}), 4),
        ("Abyssal Lore", sheet_of({"Abyssal Lore": 4}, {"Willpower": 0}, "minor"), 2),
        ("Telekinesis", sheet_of({"Telekinesis": 4}, {"Willpower": 1}), 4),
        ("Telekinesis", sheet_of({"Telekinesis": 4}, insanity="major"), 3),
        ("Ride Pegasus", sheet_of({"Ride Pegasus": 2, "Ride Horse": 2}, {"Charisma": 0}), 0),
        ("Ride Pegasus", sheet_of({"Ride Pegasus": 2, "Ride Horse": 2}, {"Charisma": 1}), 2),
        ("Ride Pegasus", sheet_of({"Ride Pegasus": 3, "Ride Horse": 1}, {"Charisma": 1}), 1),
    ],
)
def test_the_worked_effective_ranks(skill, sheet, rank):
    assert effective(sheet, skill) == rank
    assert value(sheet, skill) == (rank or -1)


def test_a_rank_whose_own_requirement_is_met_is_still_dormant_above_one_that_is_not():
    library = library_of({"name": "Odd", "requires": {2: {"insanity": "minor"}}})
    assert effective(sheet_of({"Odd": 4}, library=library), "Odd") == 1


def test_only_the_effective_rank_meets_another_skills_requirement():
    library = library_of(
        {"name": "First", "requires": {2: {"insanity": "minor"}}},
        {"name": "Second", "requires": {1: {"skill": "First", "at_least": 2}}},
    )
    ranks = {"First": 2, "Second": 1}
    assert effective(sheet_of(ranks, library=library), "Second") == 0
    assert effective(sheet_of(ranks, insanity="minor", library=library), "Second") == 1


def test_the_sheet_shows_the_note_of_the_path_in_use():
    lore = STARTER.skill("Abyssal Lore")
    assert "unasked" in sheet_of({"Abyssal Lore": 2}, insanity="minor").path_note(lore)
    assert "shut the book" in sheet_of({"Abyssal Lore": 2}, {"Willpower": 1}).path_note(lore)
    assert sheet_of({"Abyssal Lore": 1}, {"Willpower": 1}).path_note(lore) == ""


def test_a_note_on_a_lower_rank_follows_the_path_that_carries_the_highest():
    by_study = {"trait": "Willpower", "at_least": 1}
    ranks = {
        2: {"any": [{"insanity": "minor", "note": "In dreams."}, by_study | {"note": "By study."}]},
        3: {"any": [{"insanity": "major"}, by_study]},
    }
    library = library_of({"name": "Lore", "requires": ranks})
    assert sheet_of({"Lore": 3}, {"Willpower": 1}, "minor", library).path_note(library.skill("Lore")) == "By study."


def test_ranks_impose_one_insanity_at_its_worst_degree_which_opens_other_ranks():
    sheet = sheet_of({"Xenopsychology by Immersion": 3, "Xenopsychology": 4})
    (imposed,) = sheet.insanities
    assert (imposed.degree, imposed.imposed_by) == (Degree.MAJOR, "Xenopsychology by Immersion 3")
    assert effective(sheet, "Xenopsychology") == 3


def test_what_a_rank_imposes_stays_while_the_rank_is_dormant():
    library = library_of(
        {"name": "Odd", "requires": {1: {"trait": "Charisma"}}, "imposes": {1: {"trait": "Charisma", "change": -1}}}
    )
    sheet = sheet_of({"Odd": 1}, {"Charisma": 1}, library=library)
    assert (effective(sheet, "Odd"), sheet.trait_value(library.trait("Charisma").id)) == (0, 0)


def test_a_trait_shows_where_it_comes_from_and_is_held_within_its_range():
    rating = sheet_of({"Grave Speaking": 3}, {"Charisma": -3}).trait_rating(STARTER.trait("Charisma"))
    assert [(part.source, part.value) for part in rating.parts] == [
        ("Chosen at creation", -3),
        ("Imposed by Grave Speaking 3", -1),
        ("Held within −3 to +4", 1),
    ]


def test_a_minor_skill_rolls_with_its_related_skill_or_at_nothing():
    assert value(sheet_of({"Calligraphy": 1, "Writing": 3}), "Calligraphy") == 3
    assert value(sheet_of({"Calligraphy": 1}), "Calligraphy") == 0
    assert value(sheet_of({"Writing": 3}), "Calligraphy") == -1


def test_a_free_minor_skill_comes_with_its_related_skill():
    assert value(sheet_of({"Swimming": 2}), "Pearl Diving") == 2
    assert sheet_of().skills == []


def test_everyone_holds_a_starting_skill():
    library = library_of(
        {"name": "Swimming", "starting": True}, {"name": "Law"}, {"name": "Oaths", "minor_of": "Law", "starting": True}
    )
    ratings = {rating.name: rating.value for rating in sheet_of(library=library).ratings() if rating.kind == "skill"}
    assert ratings == {"Swimming": 1, "Oaths": 0}


@pytest.mark.parametrize(
    "skills",
    [
        [{"name": "A", "requires": {1: {"skill": "B"}}}, {"name": "B", "requires": {1: {"any": [{"skill": "A"}]}}}],
        [{"name": "A", "limited_to": "B"}, {"name": "B", "limited_to": "C"}, {"name": "C", "limited_to": "A"}],
        [{"name": "A", "requires": {1: {"skill": "A", "at_least": 3}}}],
        [{"name": "A", "requires": {1: {"skill": "B"}}}, {"name": "B", "minor_of": "A", "free": True}],
    ],
)
def test_requirements_that_go_round_in_a_circle_are_refused(skills):
    with pytest.raises(Refusal, match=r"circle: \w \d needs"):
        library_of(*skills)


def test_two_skills_may_lean_on_each_others_lower_ranks():
    library = library_of({"name": "A", "requires": {2: {"skill": "B"}}}, {"name": "B", "requires": {2: {"skill": "A"}}})
    assert effective(sheet_of({"A": 2, "B": 2}, library=library), "A") == 2


def test_a_very_long_chain_of_requirements_is_followed():
    chain = [{"name": "S0"}] + [{"name": f"S{n}", "requires": {1: {"skill": f"S{n - 1}"}}} for n in range(1, 1200)]
    library = library_of(*chain)
    assert effective(sheet_of(dict.fromkeys(library.skills, 1), library=library), "S1199") == 1


@given(
    st.dictionaries(st.sampled_from([skill.name for skill in STARTER.skills.values()][20:]), st.integers(1, 4)),
    st.dictionaries(st.sampled_from(["Willpower", "Charisma"]), st.integers(-1, 2)),
    st.sampled_from([None, "minor", "major", "ruling"]),
)
def test_the_effective_rank_is_the_highest_that_breaks_no_rule(ranks, traits, insanity):
    sheet = sheet_of(ranks, traits, insanity)
    for skill in STARTER.skills.values():
        limit = sheet.effective_rank(STARTER.skills[skill.limited_to]) if skill.limited_to else 4
        allowed = [
            r <= min(limit, sheet.bought_rank(skill)) and skill.requirement(r).met_by(sheet) for r in range(1, 5)
        ]
        assert sheet.effective_rank(skill) == [*allowed, False].index(False)
