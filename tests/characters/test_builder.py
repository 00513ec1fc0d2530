from contextlib import suppress
from random import Random

import pytest
from bs4 import BeautifulSoup

from characters.actions import insanities, skills
from characters.actions.characters import change_character
from characters.models import Purchase
from libraries.actions.offers import save_skill
from rules.refusal import NotYours, Refusal
from rules.three_d6.requirements import Degree


@pytest.fixture
def draft(table):
    return table.build(table.player, "Wren", draft=True)


def test_a_draft_buys_and_undoes_and_keeps_what_it_does_not_spend(table, draft):
    table.set_rank(table.player, draft, "Law", 3)
    assert table.sheet(draft).xp == 0
    table.set_rank(table.player, draft, "Law", 1)
    change_character(table.player.seat, draft, state="playing")
    assert (table.sheet(draft).xp, table.ratings(draft)["Law"]) == (2, 1)


def test_a_refused_purchase_stores_nothing_and_is_shown_in_its_row(table, draft):
    skill = table.id_of("Xenopsychology")
    refused = table.player.click(f"characters/{draft}/skills/{skill}/", rank=2, at=skill, part="skills")
    assert refused.status_code == 422
    shown = BeautifulSoup(refused.text, "html.parser").find(id=f"refused-{skill}")
    assert "Rank 2 of Xenopsychology needs a Minor insanity" in shown.text and shown.a.text == "Go to insanities"
    assert not Purchase.objects.filter(character=draft).exists()


def test_a_lock_offers_the_click_that_lifts_it(table, draft):
    table.set_rank(table.player, draft, "Abyssal Lore", 1)
    table.set_rank(table.player, draft, "Xenopsychology", 1)
    page = table.player.read(f"characters/{draft}/build/skills/")
    assert all(button in page for button in ("Buy Ride Horse · 1 XP<", ">Raise Willpower<", ">Go to insanities<"))


def test_a_search_finds_skills_beyond_those_listed(table, draft):
    for number in range(40):
        save_skill(table.gm.seat, None, name=f"Zither {number}")
    usual = table.player.read(f"characters/{draft}/build/skills/")
    assert 'aria-label="Zither 39"' not in usual and 'aria-label="Law"' in usual
    found = table.player.read(f"characters/{draft}/build/skills/", search="ZITHER 39")
    assert 'aria-label="Zither 39"' in found and 'aria-label="Law"' not in found


def test_new_settings_reprice_a_draft_and_flag_it_and_leave_sheets_in_play_alone(table, draft):
    table.set_rank(table.player, draft, "Law", 3)
    table.settings(rank_cost="escalating", starting_xp=4)
    assert (table.sheet(draft).xp, table.ratings(draft)["Law"], table.sheet(table.ilse).xp) == (-2, 3, 0)
    assert "spent 2 XP too much" in table.player.read(f"characters/{draft}/")
    with pytest.raises(Refusal, match="2 XP too much"):
        change_character(table.player.seat, draft, state="playing")
    table.set_rank(table.player, draft, "Law", 2)
    change_character(table.player.seat, draft, state="playing")
    table.settings(rank_cost="flat", starting_xp=0)
    assert [(part.source, part.value) for part in table.sheet(draft).ledger] == [
        ("Starting XP", 4),
        ("Law 1", -1),
        ("Law 2", -2),
    ]


def test_a_rank_that_becomes_free_is_refunded_to_a_draft_and_cannot_be_undone(table, draft):
    table.set_rank(table.player, draft, "Pearl Diving", 1)
    table.set_rank(table.player, draft, "Swimming", 1)
    save_skill(table.gm.seat, table.id_of("Swimming"), starting=True)
    assert table.sheet(draft).xp == 3
    change_character(table.player.seat, draft, state="playing")
    assert table.sheet(draft).xp == 3
    with pytest.raises(Refusal, match="came free"):
        table.set_rank(table.gm, draft, "Swimming", 0)


def test_what_was_paid_for_a_rank_that_became_free_in_play_can_be_refunded(table):
    diver = table.build(table.player, "Diver", {"Pearl Diving": 1})
    table.set_rank(table.gm, diver, "Swimming", 1)
    table.set_rank(table.gm, diver, "Pearl Diving", 0)
    assert (table.sheet(diver).xp, table.ratings(diver)["Pearl Diving"]) == (2, 1)


def test_ranks_refunded_while_their_skill_was_minor_do_not_come_back_free(table, draft):
    table.set_rank(table.player, draft, "Law", 3)
    save_skill(table.gm.seat, table.id_of("Law"), minor_of="History")
    change_character(table.player.seat, draft, state="playing")
    save_skill(table.gm.seat, table.id_of("Law"), minor_of=None)
    assert (table.sheet(draft).xp, table.ratings(draft)["Law"]) == (2, 1)


@pytest.mark.parametrize("seed", range(6))
def test_no_run_of_purchases_settings_and_library_edits_makes_xp_or_ranks_from_nothing(table, draft, seed):
    dice, gm, awarded = Random(seed), table.gm.seat, 0
    names = ["Law", "Swimming", "Pearl Diving", "Calligraphy", "Writing"]
    steps = [
        *[lambda: table.set_rank(table.gm, draft, dice.choice(names), dice.randrange(5))] * 4,
        lambda: table.settings(rank_cost=dice.choice(["flat", "escalating"])),
        lambda: save_skill(gm, table.id_of("Law"), minor_of=dice.choice([None, "History"])),
        lambda: save_skill(gm, table.id_of(dice.choice(names)), retired=dice.random() < 0.3),
        lambda: change_character(gm, draft, state=dice.choice(["draft", "playing", "playing"])),
    ]
    for step in range(50):
        if step % 10 == 0:
            skills.award_xp(gm, [draft], 2)
            awarded += 2
        with suppress(Refusal):
            dice.choice(steps)()
        sheet = table.sheet(draft)
        assert sheet.xp == sum(part.value for part in sheet.ledger) == 3 + awarded - sum(sheet.paid.values())
        assert sheet.xp >= 0 or sheet.character.is_draft
        for skill in sheet.skill_sheet.skills:
            bought = range(sheet.skill_sheet.free_rank(skill) + 1, sheet.skill_sheet.bought_rank(skill) + 1)
            assert all(sheet.paid.get((skill.id, rank), 0) > 0 for rank in bought)


def test_in_play_only_the_gm_changes_a_sheet(table):
    seat, mighty = table.other.seat, table.id_of("Mighty")
    bells = insanities.add_insanity(table.gm.seat, table.tomas, "Bells", Degree.MINOR).pk
    for act in (
        lambda: table.set_rank(table.other, table.tomas, "Law", 1),
        lambda: table.set_rank(table.other, table.tomas, "Sailing", 0),
        lambda: skills.set_trait(seat, table.tomas, mighty, 1),
        lambda: skills.award_xp(seat, [table.tomas], 1),
        lambda: insanities.add_insanity(seat, table.tomas, "More", Degree.MINOR),
        lambda: insanities.change_insanity(seat, table.tomas, bells, degree=Degree.RULING),
        lambda: insanities.cure_insanity(seat, table.tomas, bells),
    ):
        with pytest.raises(NotYours):
            act()


def test_ranks_go_dormant_with_a_cure_and_come_back_free(table, draft):
    bells = insanities.add_insanity(table.player.seat, draft, "Bells", Degree.MAJOR).pk
    table.set_rank(table.player, draft, "Xenopsychology", 3)
    change_character(table.player.seat, draft, state="playing")
    seen = []
    for method, path, body in [
        ("PATCH", f"{bells}/", {"degree": "minor"}),
        ("DELETE", f"{bells}/", None),
        ("POST", "", {"name": "Tides", "degree": "ruling"}),
    ]:
        table.gm.api(method, f"characters/{draft}/insanities/{path}", body)
        (held,) = table.player.api("GET", f"characters/{draft}/").json()["skills"]
        seen.append((held["bought"], held["effective"]))
    assert (seen, table.sheet(draft).xp) == ([(3, 2), (3, 1), (3, 3)], 0)


def test_an_imposed_insanity_has_no_cure(table):
    wren = table.build(table.player, "Wren", {"Xenopsychology by Immersion": 2})
    page = table.gm.read(f"characters/{wren}/")
    assert "It cannot be cured." in page and "/cure/" not in page


def test_the_gm_moves_a_trait_within_its_range_and_the_sheet_says_so(table):
    charisma = table.id_of("Charisma")
    skills.set_trait(table.gm.seat, table.ilse, charisma, 4)
    assert table.last_news() == "Ilse’s Charisma goes from +1 to +4."
    with pytest.raises(Refusal, match="−3 to \\+4"):
        skills.step_trait(table.gm.seat, table.ilse, charisma, 1)
    rating = next(
        r for r in table.player.api("GET", f"characters/{table.ilse}/").json()["ratings"] if r["id"] == charisma
    )
    assert rating["parts"] == [
        {"source": "Chosen at creation", "value": 1},
        {"source": "Changed by the GM", "value": 3},
    ]


def test_an_award_reaches_all_or_none(table):
    table.gm.post("characters/award/", characters=[table.ilse, table.tomas], xp=2, reason="The heist")
    assert (table.sheet(table.ilse).xp, table.sheet(table.tomas).xp) == (2, 3)
    refused = table.gm.post("characters/award/", characters=[table.tomas, table.ilse], xp=-3)
    assert "Ilse has 2 XP unspent" in refused.text
    assert (table.sheet(table.ilse).xp, table.sheet(table.tomas).xp) == (2, 3)


def test_the_gm_takes_a_rank_back_for_what_was_paid(table):
    table.settings(rank_cost="escalating")
    table.set_rank(table.gm, table.ilse, "Cooking", 0)
    assert table.sheet(table.ilse).xp == 2 and "refunds 2 XP" in table.last_news()


def test_the_gm_reopens_a_sheet_without_doubling_its_starting_xp(table):
    skills.award_xp(table.gm.seat, [table.ilse], 1)
    change_character(table.gm.seat, table.ilse, state="draft")
    table.set_rank(table.player, table.ilse, "History", 0)
    change_character(table.player.seat, table.ilse, state="playing")
    assert table.sheet(table.ilse).xp == 2
