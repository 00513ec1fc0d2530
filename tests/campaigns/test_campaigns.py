import pytest
from django.apps import apps

from campaigns.actions import seats
from campaigns.models import Campaign, Entry, Seat
from characters.actions.petitions import ask_for_rank
from hosting.purging import purge_a_little
from play.actions.chat import say
from rules.refusal import NotYours, Refusal
from tests.cast import PASSWORD, browser

SETTINGS = {
    "name": "Renamed",
    "starting_xp": 5,
    "rank_cost": "escalating",
    "trait_total": 2,
    "extreme_rolls": "gm_only",
    "language_test": "d6",
}


def test_a_new_campaign_opens_on_its_invitation(table):
    made = table.outsider.post("/", name="Second", preset="3d6")
    assert "/join/" in table.outsider.read(made.url)
    assert [(c["name"], c["is_gm"]) for c in table.outsider.results("/campaigns/")] == [("Second", True)]


def test_a_newcomer_picks_a_name_and_a_password_and_is_at_the_table(table):
    phone = browser()
    landed = phone.post(table.invitation.path, {"name": "Yusuf", "password": PASSWORD}, follow=True)
    assert "Build your character" in landed.text and "Yusuf joins the table." in landed.text
    assert phone.get(table.invitation.path).url == f"/c/{table.id}/"


def test_somebody_with_an_account_joins_only_by_saying_so(table):
    assert "signed in as" in table.outsider.read(table.invitation.path)
    assert table.outsider.get("").status_code == 404
    table.outsider.post(table.invitation.path)
    assert table.outsider.get("").status_code == 200


def test_a_revoked_invitation_lets_nobody_in_and_a_new_one_does(table):
    table.gm.post(f"invitations/{table.invitation.pk}/revoke/")
    assert browser().post(table.invitation.path, {"name": "Yusuf", "password": PASSWORD}).status_code == 404
    code = table.gm.api("POST", "invitations/", {}).json()["code"]
    assert table.outsider.api("POST", f"/join/{code}/").json()["id"] == table.id


def test_a_seat_without_an_account_is_built_for_rolled_for_and_handed_over_once(table):
    sam = seats.add_seat(table.gm.seat, "Sam")
    bram = table.build(table.gm, "Bram", {"Cooking": 1}, seat=sam.pk)
    assert table.last_news() == "Bram enters play, built by the GM for Sam."
    table.roll(table.gm, bram)
    assert "Rolled by Maren (GM) for Sam" in table.player.read("")
    link = seats.invite(table.gm.seat, sam.pk).path
    table.outsider.post(link)
    assert [c["name"] for c in table.outsider.results("characters/") if c["mine"]] == ["Bram"]
    assert browser().get(link).status_code == 404


def test_a_member_who_opens_a_handover_link_keeps_their_own_seat(table):
    sam = seats.add_seat(table.gm.seat, "Sam")
    assert seats.join(table.player.user, seats.invite(table.gm.seat, sam.pk)) == table.player.seat


def test_a_co_gm_can_do_what_the_gm_can_and_the_last_gm_cannot_step_down(table):
    with pytest.raises(Refusal, match="needs a GM"):
        seats.remove_seat(table.gm.seat, table.gm.seat.pk)
    table.gm.post(f"people/{table.player.seat.pk}/gm/", is_gm="yes")
    assert table.player.api("PATCH", f"seats/{table.gm.seat.pk}/", {"is_gm": False}).status_code == 200
    assert table.player.api("PATCH", f"seats/{table.player.seat.pk}/", {"is_gm": False}).status_code == 400


def test_an_action_reads_the_actors_seat_afresh(table):
    seats.set_gm(table.gm.seat, table.player.seat.pk, True)
    seats.set_gm(table.player.seat, table.gm.seat.pk, False)
    assert table.gm.seat.is_gm
    with pytest.raises(NotYours):
        seats.add_seat(table.gm.seat, "Sam")


def test_a_removed_member_is_shut_out_and_their_character_and_rolls_stay(table):
    table.roll(table.player, table.ilse, note="the last supper")
    table.gm.post(f"people/{table.player.seat.pk}/remove/", revoke_invitations="on")
    assert table.player.get("").status_code == table.player.get(table.invitation.path).status_code == 404
    assert "the last supper" in table.other.read("")
    table.gm.click(f"characters/{table.ilse}/change/", seat=table.other.seat.pk)
    assert [c["name"] for c in table.other.results("characters/") if c["mine"]] == ["Ilse", "Tomas"]


def test_the_settings_page_saves_and_keeps_what_was_typed_beside_an_error(table):
    refused = table.gm.post("settings/", **SETTINGS | {"starting_xp": -1})
    assert (
        refused.status_code == 422 and 'id="id_starting_xp_error"' in refused.text and 'value="Renamed"' in refused.text
    )
    assert Campaign.objects.get().name == "The Drowned Coast"
    table.gm.post("settings/", **SETTINGS, real_dice="on")
    saved = table.player.api("GET", "").json()
    assert ({"name": saved["name"]} | saved["settings"]).items() >= (
        SETTINGS | {"real_dice": True, "open_sheets": False}
    ).items()


def test_an_archived_campaign_is_read_and_not_played_until_it_is_brought_back(table):
    table.gm.post("settings/archive/", archived="yes")
    assert "is archived" in table.player.read("")
    assert browser().get(table.invitation.path).status_code == 404
    for act in (lambda: table.roll(table.player, table.ilse), lambda: say(table.gm.seat, "Hello")):
        with pytest.raises(Refusal, match="archived"):
            act()
    table.gm.post("settings/archive/", archived="no")
    assert table.roll(table.player, table.ilse)


def test_deleting_a_campaign_takes_its_name_and_leaves_nothing_of_it(table):
    table.roll(table.player, table.ilse)
    say(table.gm.seat, "Psst", to=[table.player.seat.pk])
    ask_for_rank(table.other.seat, table.tomas, "Law", 1, "Read it")
    assert table.gm.post("settings/delete/", confirmation="Another").status_code == 422
    assert Entry.objects.exists() and Seat.objects.exists()
    table.gm.post("settings/delete/", confirmation="the drowned coast")
    while purge_a_little():
        pass
    ours = [m for m in apps.get_models() if m._meta.app_label in ("campaigns", "libraries", "characters", "play")]
    assert [model for model in ours if model.objects.exists()] == []


def test_the_api_sets_some_settings_and_leaves_the_rest(table):
    made = table.gm.api("POST", "/campaigns/", {"name": "Second", "settings": {"starting_xp": 7}}).json()
    changed = table.gm.api("PATCH", f"/campaigns/{made['id']}/", {"settings": {"real_dice": True}}).json()
    assert changed["settings"] == made["settings"] | {"starting_xp": 7, "real_dice": True}
    for settings in ({"starting_xp": -1}, {"colour": "red"}):
        assert table.gm.api("PATCH", "", {"settings": settings}).json()["detail"].startswith("settings.")
