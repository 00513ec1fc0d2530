import pytest

from characters.actions.characters import change_character
from characters.actions.languages import grant_language, refund_dead_language
from characters.actions.skills import award_xp
from play.actions.flips import settle_flip, use_language
from rules.dice import loaded
from rules.refusal import Conflict, NotYours, Refusal
from rules.three_d6.languages import Use

OLD = "The Old Tongue"


@pytest.fixture
def old(table):
    """Tomas has paid his last XP for Passing."""
    table.set_rank(table.gm, table.tomas, OLD, 1)
    return table.id_of(OLD)


def speak(table, language=OLD, use=Use.SPEAK, faces=(), **rest):
    return use_language(table.other.seat, table.tomas, language, use, dice=loaded(*faces), **rest)[0].pk


@pytest.mark.parametrize(("language", "use"), [("Common Speech", Use.SPEAK), (OLD, Use.TALK_THROUGH)])
def test_fluent_or_with_time_and_goodwill_there_is_no_flip(table, old, language, use):
    assert "understood" in table.card(table.other, speak(table, language, use))["needless"]


@pytest.mark.parametrize(("language", "use"), [(OLD, Use.SPEAK), ("Common Speech", Use.EAVESDROP)])
@pytest.mark.parametrize(("face", "heads"), [(1, True), (2, False)])
def test_passing_and_eavesdropping_take_a_coin_that_only_the_gm_sees(table, old, language, use, face, heads):
    flip = speak(table, language, use, [face])
    assert [table.card(person, flip)["passed"] for person in (table.gm, table.other)] == [heads, None]
    assert table.inbox(table.gm) == [flip] and len(table.player.results("flips/")) == (use is Use.SPEAK)


def test_without_a_rank_there_is_nothing_to_try(table):
    with pytest.raises(Refusal, match="nothing to try"):
        speak(table)


@pytest.mark.parametrize(("face", "passed"), [(3, False), (4, True)])
def test_a_d6_waits_for_the_gms_target(table, old, face, passed):
    table.settings(language_test="d6")
    with pytest.raises(NotYours):
        speak(table, target=2)
    flip = speak(table)
    for wrong in (None, 1, 7):
        with pytest.raises(Refusal):
            settle_flip(table.gm.seat, flip, wrong)
    settle_flip(table.gm.seat, flip, 4, loaded(face))
    with pytest.raises(Conflict):
        settle_flip(table.gm.seat, flip, 2)
    assert table.card(table.gm, flip)["passed"] is passed


def test_a_dead_language_is_refunded_once_for_what_was_paid_and_its_ranks_stay(table, old):
    grant_language(table.gm.seat, table.tomas, old, 2)
    refund_dead_language(table.gm.seat, table.tomas, old)
    with pytest.raises(Conflict, match="once already"):
        refund_dead_language(table.gm.seat, table.tomas, old)
    sheet = table.sheet(table.tomas)
    assert (sheet.xp, sheet.skill_sheet.effective_rank(sheet.library.skills[old])) == (1, 2)
    assert [(line.value, line.detail) for line in sheet.ledger[-2:]] == [(-1, ""), (1, "a dead language")]
    with pytest.raises(Refusal, match="paid nothing"):
        refund_dead_language(table.gm.seat, table.tomas, table.id_of("Common Speech"))


def test_a_free_rank_is_never_taken_back_nor_charged_for_even_by_way_of_a_draft(table):
    grant_language(table.gm.seat, table.tomas, table.id_of(OLD), 1)
    for state in ("playing", "draft", "playing"):
        change_character(table.gm.seat, table.tomas, state=state)
        with pytest.raises(Refusal, match="never taken back"):
            table.set_rank(table.gm, table.tomas, OLD, 0)
        assert table.sheet(table.tomas).xp == 1


def test_languages_cost_what_skills_do_and_stop_at_fluent(table):
    table.settings(rank_cost="escalating")
    award_xp(table.gm.seat, [table.ilse], 9)
    table.set_rank(table.gm, table.ilse, OLD, 2)
    with pytest.raises(Refusal, match="ranks 1 to 2"):
        table.set_rank(table.gm, table.ilse, OLD, 3)
    assert table.sheet(table.ilse).xp == 6 and OLD not in table.ratings(table.ilse)
