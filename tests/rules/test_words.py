import pytest

from rules.three_d6.knowledge import Subject, near_matches, subject_called
from rules.words import name_key, search_key, sort_key


@pytest.mark.parametrize(
    ("one", "other"),
    [("Widow’s Reef", "widow's  reef"), ("“Chef”", '"chef"'), ("Jack–of—all", "jack-of--all"), ("O´Neil", "OʼNeil")],
)
def test_apostrophes_quotes_and_dashes_of_any_style_are_one(one, other):
    assert name_key(one) == name_key(other)


@pytest.mark.parametrize(("name", "typed"), [("Électricité", "electricite"), ("Копьё", "копье"), ("Øl", "ol")])
def test_a_search_ignores_accents_though_two_names_may_differ_by_one(name, typed):
    assert search_key(name) == search_key(typed) and name_key(name) != name_key(typed)


def test_names_are_sorted_as_a_person_would():
    assert sorted(["Zoology", "Rank 10", "Ärzte", "rank 2"], key=sort_key) == ["Ärzte", "rank 2", "Rank 10", "Zoology"]


SUBJECTS = [Subject(name, name) for name in ("The Widow's Reef", "The Old Courthouse", "Résumé", "Resume")]


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("widow’s reef", "The Widow's Reef"),
        ("Widows Reef", "The Widow's Reef"),
        ("résumé", "Résumé"),
        ("resume", "Resume"),
    ],
)
def test_a_subject_is_found_as_it_is_typed(typed, found):
    assert subject_called(typed, SUBJECTS).name == found


@pytest.mark.parametrize(
    ("typed", "near"),
    [("the courthouse", ["The Old Courthouse"]), ("widows reaf", ["The Widow's Reef"]), ("the", []), ("Old Tom", [])],
)
def test_near_matches_hold_the_words_or_are_spelt_alike(typed, near):
    assert [subject.name for subject in near_matches(typed, SUBJECTS)] == near
