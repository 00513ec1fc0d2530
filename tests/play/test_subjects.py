"""Subjects as players type them, and asking to look one up."""

import pytest

from libraries.actions.lore import save_archive, save_subject
from play.actions.archives import tell
from play.actions.asks import ask_for_rolls
from play.actions.consulting import match_try, share
from play.actions.rolls import strike_roll
from play.models import Finding
from rules.refusal import Conflict, Refusal
from rules.three_d6.attempts import Attempt
from rules.three_d6.difficulty import Difficulty
from rules.three_d6.moves import CoreMove


@pytest.fixture
def court(table):
    return save_subject(table.gm.seat, None, name="The Old Courthouse", obscurity=2, fragments="Damp.", full="Bones.")


def test_an_iphones_apostrophe_neither_skips_obscurity_nor_gives_a_second_try(table):
    save_subject(table.gm.seat, None, name="The Widow's Reef", obscurity=2)
    assert table.card(table.player, table.consult(table.player, table.ilse, "The Widow’s Reef"))["net"] == -1
    with pytest.raises(Conflict, match="one try"):
        table.consult(table.player, table.ilse, "widow's reef")


def test_the_gm_matches_a_near_name_in_one_tap_and_it_is_the_one_try_with_its_obscurity(table, court):
    roll = table.consult(table.player, table.ilse, "the courthouse", faces=(4, 4, 5))
    assert table.card(table.gm, roll)["near_matches"] == [
        {"id": court.id, "name": court.name, "outcome": "weak", "result": 12}
    ]
    assert court.name in table.gm.read("screen/inbox/") and court.name not in table.player.read("")
    assert table.gm.click(f"log/{roll}/match/", subject=court.id).status_code == 204
    assert (table.journal(table.player), table.inbox(table.gm)) == (["Fragments"], [])
    with pytest.raises(Conflict, match="one try"):
        table.consult(table.player, table.ilse, "old courthouse")


def test_a_failure_is_matched_too_and_its_player_cannot_tell_that_it_waits(table, court):
    near, far = (table.consult(table.player, table.ilse, name, faces=(1, 2, 2)) for name in ("courthouse", "the sea"))
    assert table.inbox(table.gm) == [near]
    assert "The GM will tell you" not in table.player.read("")
    assert [table.card(table.player, roll)["near_matches"] for roll in (near, far)] == [[], []]
    match_try(table.gm.seat, near, court.id)
    assert table.journal(table.player) == table.inbox(table.gm) == []


def test_a_match_gives_no_second_try(table, court):
    guess = table.consult(table.player, table.ilse, "courthouse", faces=(6, 6, 5))
    exact = table.consult(table.player, table.ilse, court.name, faces=(1, 2, 2))
    with pytest.raises(Refusal, match="Strike out one of the two"):
        match_try(table.gm.seat, guess, court.id)
    strike_roll(table.gm.seat, exact, "Their second")
    match_try(table.gm.seat, guess, court.id)
    assert table.journal(table.player) == ["Fragments", "Full knowledge"]


def test_a_fact_that_is_learned_again_is_not_shared_again(table, court):
    tell(table.gm.seat, table.ilse, court.name, ["fragments"])
    share(table.player.seat, Finding.objects.get().pk)
    again = tell(table.gm.seat, table.ilse, "old courthouse", ["fragments"])
    with pytest.raises(Conflict):
        share(table.player.seat, again.findings.get().pk)


def test_a_player_asks_to_research_and_the_gms_answer_settles_it(table, court):
    asked = {"character": table.ilse, "pick": "consult_knowledge", "subject": "old courthouse", "deed": "research"}
    assert [table.player.click("roll/", **asked).status_code for _ in range(2)] == [204, 409]
    assert "asks to research" in table.gm.read("screen/inbox/") and "research <b>" not in table.other.read("")
    tell(table.gm.seat, table.ilse, court.name, ["fragments"], archive="The town hall")
    assert table.inbox(table.gm) == []


def test_research_is_offered_only_where_it_would_give_something(table, court):
    save_archive(table.gm.seat, None, name="Rolls", topics={court.name: 2})
    assert "Research it" not in table.gm.read("tell/", character=table.ilse, subject=court.name)
    save_subject(table.gm.seat, court.id, depths={0: "Built on a marsh."})
    assert "Research it" in table.gm.read("tell/", character=table.ilse, subject=court.name)


def test_points_of_difficulty_are_not_dropped_silently_under_depth_of_knowledge(table):
    table.settings(depth_of_knowledge=True)
    attempt = Attempt("History", CoreMove.CONSULT, difficulty=Difficulty(("Noise",)), subject="Tides")
    with pytest.raises(Refusal, match="takes no difficulty"):
        ask_for_rolls(table.gm.seat, [table.ilse], attempt)
