"""Villagers between games, and the library's roles."""

from importlib import import_module

from django.apps import apps

from characters.actions.characters import change_character
from libraries.models import Role


def role_id(table, name):
    return next(role["id"] for role in table.gm.results("roles/") if role["name"] == name)


def test_one_form_makes_a_villager_and_offers_only_roles_that_are_free(hamlet):
    page = hamlet.player.read("characters/new/")
    assert "Pedlar" in page and "Doctor" not in page and "Werewolf" not in page
    refused = hamlet.player.post("characters/new/", name="Una", status=1, role=role_id(hamlet, "Mayor"))
    assert refused.status_code == 422 and "just taken that role" in refused.text and 'value="Una"' in refused.text
    hamlet.player.post("characters/new/", name="Una", status=1, role=role_id(hamlet, "Pedlar"))
    una = hamlet.other.results("characters/")[-1]
    assert (una["state"], [(rating["name"], rating["value"]) for rating in una["ratings"]]) == (
        "playing",
        [("Status", 1), ("Power", 3)],
    )


def test_no_two_share_a_village_role_but_the_retired_give_theirs_up(hamlet):
    path = f"characters/{hamlet.ilse}/villager/"
    for wrong in ({"role": "Farmer"}, {"role": "Seer"}, {"status": 0}, {"status": 4}):
        assert wrong.keys() < hamlet.player.api("PATCH", path, wrong).json().keys()
    change_character(hamlet.other.seat, hamlet.tomas, state="retired")
    assert hamlet.player.api("PATCH", path, {"role": "farmer"}).json()["role"]["name"] == "Farmer"
    assert hamlet.sheet(hamlet.tomas).faults == ["Pick a village role for Tomas."]


def test_a_sheet_is_fixed_while_its_game_lasts(hamlet):
    hamlet.begin()
    sheet = f"characters/{hamlet.ilse}/"
    tries = [(f"{sheet}villager/", {"status": 3}), (sheet, {"state": "retired"}), (sheet, {"name": "Tomas"})]
    assert all("must wait until" in hamlet.player.api("PATCH", *change).json()["detail"] for change in tries)
    hamlet.step("end")
    assert all(hamlet.player.api("PATCH", *change).status_code == 200 for change in tries)


def test_there_is_no_roll_and_the_refusal_says_what_to_do_instead(hamlet):
    refused = hamlet.player.api("POST", "rolls/", {"character": hamlet.ilse, "rating": "Power"})
    assert refused.status_code == 400 and "Start a fight by day" in refused.json()["detail"]


def test_the_gm_writes_a_role_that_joins_a_team_as_it_is_already_spelt(hamlet):
    written = {"name": "Wolf Cub", "kind": "night", "effect": "watch", "team": "the werewolves"}
    assert hamlet.gm.post("library/roles/new/", **written).status_code == 302
    hamlet.begin({"Ilse": "Wolf Cub", "Tomas": "Werewolf"})
    assert hamlet.seen(hamlet.player)["Ilse"]["secrets"]["allies"] == ["Tomas"]
    for field, wrong in (("name", {"name": "seer"}), ("ability", {"ability": "Howl"}), ("team", {"kind": "village"})):
        assert field in hamlet.gm.api("POST", "roles/", written | {"name": "Other"} | wrong).json()


def test_a_game_keeps_its_roles_and_its_damage_rule_as_they_were(hamlet):
    hamlet.begin()
    hamlet.gm.api("PATCH", f"roles/{role_id(hamlet, 'Werewolf')}/", {"name": "Lamb", "team": "", "retired": True})
    hamlet.settings(damage_rule="levels", destiny=3)
    tomas = hamlet.villager("Tomas")
    assert (tomas.night_role.name, tomas.team, tomas.damage_rule, tomas.destiny) == (
        "Werewolf",
        "Werewolves",
        "power",
        10,
    )


def test_a_library_from_before_there_were_roles_is_stocked_by_its_migration(table):
    stocked = [role | {"id": ""} for role in table.gm.results("roles/")]
    Role.objects.all().delete()
    for _ in range(2):
        import_module("libraries.migrations.0003_stock_roles").stock(apps, None)
    assert [role | {"id": ""} for role in table.gm.results("roles/")] == stocked != []
