import re

import pytest

from rules.three_d6.knowledge import Subject, depth_counts, tier_reached
from rules.three_d6.roll import Terms, resolve
from tests.cast import browser

DEPTHS = {
    -1: [108, 56, 20, 4, 1],
    0: [135, 81, 35, 10, 1],
    1: [160, 108, 56, 20, 4],
    2: [181, 135, 81, 35, 10],
    3: [196, 160, 108, 56, 20],
    4: [206, 181, 135, 81, 35],
}


@pytest.mark.parametrize("net", DEPTHS)
def test_the_table_of_depths(net):
    assert list(depth_counts(Terms.of(net)).values()) == DEPTHS[net]


def test_an_apprentice_of_history_who_rolls_14_learns_three_tiers():
    subject = Subject("", "A house", depths={tier: f"Facts {tier}" for tier in (0, 2, 4, 6, 8)})
    earned = subject.earned(resolve((4, 5, 5), Terms.of(1)), by_depth=True)
    assert [piece.label for piece in earned] == ["Depth 0–1", "Depth 2–3", "Depth 4–5"]


@pytest.mark.parametrize(
    ("dice", "tier"), [((1, 1, 1), 8), ((6, 6, 5), 8), ((6, 6, 6), None), ((1, 2, 2), None), ((2, 2, 2), 0)]
)
def test_fates_and_depths_past_9_reach_the_last_tier_and_failures_none(dice, tier):
    assert tier_reached(resolve(dice, Terms.of(4))) == tier


def test_the_odds_page_is_public_and_finds_that_an_adept_fails_half_the_time_at_4(db):
    page = browser().get("/odds/").text
    assert "Difficulty 4" in page and "74.1%" in page and ">206<" in page
    assert "Difficulty 3" in browser().get("/odds/?rank=4&wish=flawless&percent=25").text
    assert "from 0 to 100" in browser().get("/odds/?percent=half").text


def test_the_api_gives_depths_and_difficulties(db):
    assert browser().get("/api/v1/odds/depths/?modifier=1").json()["counts"]["4"] == 56
    assert browser().get("/api/v1/odds/difficulty/?rank=2&percent=40").json()["difficulty"] == 2


def test_the_rules_reference_marks_house_rules_and_its_links_lead_somewhere(db):
    page = browser().get("/rules/").text
    assert "House:" in page and "<table>" in page and ".md" not in page
    assert all(f'id="{anchor}"' in page for anchor in re.findall(r'<a [^>]*href="#([\w-]+)"', page))
