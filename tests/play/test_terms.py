"""A roll or a purchase is made on the terms that were on the screen, or not at all."""

import pytest

from characters.actions.petitions import answer_petition, ask_for_rank
from characters.actions.skills import award_xp, set_trait
from play.actions.asks import ask_for_rolls, set_terms
from rules.refusal import Outdated
from rules.three_d6.attempts import Attempt
from tests.cast import form_at, panel_fields


def test_a_roll_whose_panel_has_not_caught_up_with_a_tap_is_refused_and_the_panel_is_drawn_again(table):
    shown = panel_fields(table.player, pick=table.id_of("Cooking"))
    answer = table.player.click("roll/", **shown | {"pick": table.id_of("Willpower")})
    assert answer.status_code == 422 and "nothing was rolled" in answer.text and "Willpower" in answer.text
    assert table.player.results("rolls/") == []
    assert table.player.click("roll/", **shown).status_code == 204


def test_a_roll_is_refused_if_the_sheet_has_changed_under_it(table):
    shown = panel_fields(table.player, pick=table.id_of("Charisma"))
    set_trait(table.gm.seat, table.ilse, table.id_of("Charisma"), -1)
    assert table.player.click("roll/", **shown).status_code == 422


def test_a_program_may_send_the_terms_of_a_preview_or_none(table):
    body = {"character": table.ilse, "rating": "Cooking"}
    terms = table.player.api("POST", "rolls/preview/", body).json()["terms"]
    sent = (body | {"terms": terms, "difficulty": 1}, body | {"terms": terms}, body | {"difficulty": 1})
    assert [table.player.api("POST", "rolls/", each).status_code for each in sent] == [409, 201, 201]


@pytest.mark.parametrize("who", ["player", "gm"])
def test_a_subjects_obscurity_does_not_outdate_a_roll(table, who):
    table.prepare_the_customs_house()
    person = getattr(table, who)
    shown = panel_fields(person, character=table.ilse, pick="consult_knowledge", subject="The Customs House")
    assert person.click("roll/", **shown).status_code == 204


def test_a_request_that_the_gm_has_just_made_harder_is_not_rolled_unseen(table):
    (request,), _ = ask_for_rolls(table.gm.seat, [table.ilse], Attempt("Cooking"))
    shown = form_at(table.player, "", "#tray form")
    set_terms(table.gm.seat, request.pk, point="Rain")
    path = f"log/{request.pk}/roll/"
    assert table.player.click(path, **shown).status_code == 409
    assert table.player.click(path, **form_at(table.player, "", "#tray form")).status_code == 204


def test_a_petition_never_charges_more_than_it_reads(table):
    award_xp(table.gm.seat, [table.ilse], 9)
    petition = ask_for_rank(table.player.seat, table.ilse, "Cooking", 3, "Practice")
    table.settings(rank_cost="escalating")
    with pytest.raises(Outdated, match="at 1 XP, and now costs 3"):
        answer_petition(table.gm.seat, petition.pk, "accepted")
    with pytest.raises(Outdated, match="now costs 2 XP"):
        ask_for_rank(table.player.seat, table.ilse, "History", 2, "Reading", xp=1)
    bought = table.gm.api("PUT", f"characters/{table.ilse}/skills/{table.id_of('History')}/", {"rank": 2, "xp": 1})
    assert (bought.status_code, table.sheet(table.ilse).xp) == (409, 9)
