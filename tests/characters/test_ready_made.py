import pytest

from campaigns.actions.seats import join
from campaigns.games import presets
from characters.actions.characters import change_character
from characters.actions.handing import take_character
from characters.actions.petitions import propose_skill
from characters.models import Character
from characters.ready_made.building import take_from_stock
from characters.ready_made.stock import stock_for, whole_stock
from characters.sections.villager.actions import move_in
from play.village.games import candidates

SHAPED = [
    {"preset": "grid", "compress": "rows"},
    {"preset": "grid", "compress": "columns", "descriptors": False},
    {"preset": "grid", "dropped_column": "spiritual", "dropped_row": "presence", "grid_sets": "rows"},
    {"preset": "grid", "lowest_attribute": 3, "highest_attribute": 4},
    {"preset": "edge", "period_years": 20, "low_fantasy": True},
    {"preset": "3d6", "starting_xp": 0, "trait_total": 0},
]


@pytest.mark.once
@pytest.mark.parametrize("settings", [{"preset": preset} for preset in presets()] + SHAPED, ids=str)
def test_each_of_the_stock_is_ready_to_play_in_every_game(table, settings):
    table.settings(**settings)
    for stock in whole_stock():
        sheet = table.sheet(take_from_stock(table.gm.seat, stock).pk)
        assert (sheet.character.state, list(sheet.faults)) == ("playing", []), stock


@pytest.mark.parametrize(
    ("settings", "ranks", "left"),
    [
        ({}, {"Sailing": 2, "Swimming": 1}, 0),
        ({"rank_cost": "escalating"}, {"Sailing": 2}, 0),
        ({"starting_xp": 12}, {"Sailing": 4, "Swimming": 2, "Carpentry": 2, "Cooking": 1, "Animal Lore": 1}, 2),
    ],
)
def test_it_buys_what_the_campaigns_xp_pays_for_and_no_more(table, settings, ranks, left):
    table.settings(**settings)
    assert "Ilse in play already" in table.player.api("POST", "ready-made/sailor/take/").json()["detail"]
    change_character(table.player.seat, table.ilse, state="retired")
    taken = table.player.api("POST", "ready-made/sailor/take/").json()
    assert {skill["name"]: skill["bought"] for skill in taken["skills"] if skill["name"] != "Pearl Diving"} == ranks
    assert (taken["xp"], taken["mine"]) == (left, True)


def test_one_that_is_taken_or_whose_trade_is_retired_is_not_offered_and_the_gm_can_switch_all_off(table):
    def offered():
        return {stock["id"] for stock in table.other.results("ready-made/")}

    Character.objects.update(state="retired")
    assert "/?character=" in table.player.post("characters/ready-made/", stock_id="sailor")["Location"]
    table.gm.post(f"library/retire/{table.id_of('Medicine')}/", retired="yes")
    assert whole_stock().keys() - offered() == {"sailor", "doctor"}
    late = table.other.post("characters/ready-made/", stock_id="sailor")
    assert late.status_code == 422 and "Pick another" in late.text
    assert [character["name"] for character in table.gm.results("characters/")] == ["Ilse", "Tomas", "Odile Marsh"]
    table.settings(ready_made=False)
    assert offered() == set() and "None is on offer" in table.other.read("characters/ready-made/")


def test_a_latecomer_takes_what_the_gm_has_made_to_offer_and_only_one_of_them_gets_it(table):
    bram = table.build(table.gm, "Bram", {"Medicine": 2}, draft=True, on_offer=True)
    table.outsider.seat, take = join(table.outsider.user, table.invitation), f"characters/{bram}/take/"
    assert table.outsider.api("POST", take).status_code == 404
    change_character(table.gm.seat, bram, state="playing")
    assert "Ilse in play already" in table.player.api("POST", take).json()["detail"]
    assert "Take Bram" in table.outsider.read("characters/ready-made/")
    assert [table.outsider.api("POST", take).json()["mine"] for _ in range(2)] == [True, True]
    assert table.last_news() == "Petra now plays Bram."
    change_character(table.player.seat, table.ilse, state="retired")
    assert table.player.api("POST", take).status_code == 409


def test_only_the_gm_offers_and_only_one_who_has_no_player(table):
    assert table.player.api("POST", "characters/", {"name": "Bram", "on_offer": True}).status_code == 403
    clerk = table.build(table.gm, "The clerk", npc=True)
    for character in (table.ilse, clerk):
        assert table.gm.api("PATCH", f"characters/{character}/", {"on_offer": True}).status_code == 400
    table.gm.post(f"people/{table.other.seat.pk}/remove/")
    table.gm.click(f"characters/{table.tomas}/change/", on_offer="true")
    assert "Take Tomas" in table.player.read("characters/ready-made/")


def test_no_night_role_is_dealt_to_one_who_waits_to_be_taken(table):
    table.settings(preset="after-dark")
    spare = move_in(table.gm.seat, "Spare", 2, "Judge", on_offer=True)
    assert spare.is_ready_made and {character.name for character in candidates(table.gm.seat)} == {"Ilse", "Tomas"}


def test_whoever_takes_a_ready_made_character_can_go_back_to_building_even_after_proposing_a_skill(table):
    change_character(table.player.seat, table.ilse, state="retired")
    take_character(table.player.seat, wren := table.build(table.gm, "Wren", on_offer=True))
    propose_skill(table.player.seat, wren, "Juggling")
    assert "Back to building" in table.player.read(f"characters/{wren}/")
    table.roll(table.player, wren)
    assert "Back to building" not in table.player.read(f"characters/{wren}/")


@pytest.mark.parametrize("rank_cost", ["flat", "escalating"])
def test_a_ready_made_card_lists_only_skills_that_the_character_gets(table, rank_cost):
    table.settings(rank_cost=rank_cost)
    for stock in stock_for(table.gm.seat):
        gist = stock.gist(table.gm.seat)
        assert gist and set(gist) <= set(table.ratings(take_from_stock(table.gm.seat, stock.id).pk))
