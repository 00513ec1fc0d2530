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
