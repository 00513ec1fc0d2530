import pytest

from tests.cast import browser


def test_anybody_gets_the_odds():
    assert browser().get("/api/v1/odds/?system=3d6&modifier=1").json() == {
        "out_of": 216,
        "counts": {"devils": 1, "dismal": 0, "failure": 55, "weak": 104, "strong": 52, "remarkable": 3, "fates": 1},
    }


def test_the_odds_take_a_shift_a_floor_and_a_cap():
    counts = browser().get("/api/v1/odds/?modifier=9&shift=-1&floor=4&cap=13").json()["counts"]
    assert (counts["failure"], counts["weak"]) == (80, 134)


@pytest.mark.parametrize(
    ("query", "field"), [("modifier=x", "modifier"), ("system=d20", "system"), ("bonus=1", "bonus")]
)
def test_a_bad_question_about_odds_names_its_field(query, field):
    response = browser().get(f"/api/v1/odds/?{query}")
    assert (response.status_code, list(response.json())) == (400, [field, "detail"])


@pytest.mark.parametrize(
    ("query", "out_of", "counts"),
    [
        ("system=double&value=3&target=10", 36, {"well": 15, "just": 6, "just_failed": 5, "screw_up": 10}),
        ("system=double&value=4&way=careful&first=1", 6, {"stuck": 2, "just_failed": 1, "screw_up": 3}),
        ("system=edge&value=2", 6, {"success": 3, "failure": 3}),
        ("system=basic_edge&value=2&criticals=true", 6, {"critical": 1, "success": 3, "failure": 1, "fumble": 1}),
    ],
)
def test_the_odds_of_the_other_systems_are_public(query, out_of, counts):
    odds = browser().get(f"/api/v1/odds/?{query}").json()
    assert (odds["out_of"], {outcome: n for outcome, n in odds["counts"].items() if n}) == (out_of, counts)


@pytest.mark.parametrize("query", ["system=d20", "system=double&modifier=1", "system=edge&way=careful", "value=1"])
def test_a_field_of_another_system_is_refused(query):
    assert browser().get(f"/api/v1/odds/?{query}").status_code == 400
