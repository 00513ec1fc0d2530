import re
from base64 import b64encode

import httpx
import pytest
from django.contrib.auth import get_user

from accounts import actions as accounts
from accounts.models import Policy, User
from campaigns import storage
from campaigns.actions.seats import set_gm
from campaigns.models import Campaign
from characters.actions import characters
from tests.cast import PASSWORD, browser, picture, refused_fields, value_of
from tests.server import PATIENCE, Server


@pytest.fixture
def owner(table):
    """The outsider, who has no seat."""
    User.objects.filter(pk=table.outsider.user.pk).update(is_owner=True)
    return table.outsider


def start(person, name="Another"):
    return person.api("POST", "/campaigns/", {"name": name})


def make_a_guest(person):
    User.objects.filter(pk=person.user.pk).update(password="!")
    person.user.refresh_from_db()


def test_anybody_starts_campaigns_until_the_owner_says_otherwise(table, owner):
    make_a_guest(table.player)
    people = (table.player, table.other, owner)
    assert [start(person).status_code for person in people] == [201, 201, 201]
    owner.post("/server/", who_starts="with_a_password", most_campaigns=50, quota_mb=500)
    assert [start(person).status_code for person in people] == [400, 201, 201]
    owner.api("PATCH", "/server/", {"who_starts": "chosen"})
    assert [start(person).status_code for person in people] == [400, 400, 201]
    assert "chooses who starts" in table.other.read("/") and "Start it" not in table.other.read("/")
    assert "chooses who starts" in table.other.post("/", name="Mine", preset="3d6").text
    owner.post(f"/server/accounts/{table.player.user.pk}/change/", may_start_campaigns="true")
    assert [start(person).status_code for person in people] == [201, 400, 201]


def test_a_limit_that_is_no_number_is_refused_beside_its_field(owner):
    refused = owner.post("/server/", who_starts="chosen", most_campaigns=0, quota_mb=77)
    assert refused_fields(refused) == ["most_campaigns"] and 'value="77"' in refused.text
    assert "quota_mb" in owner.api("PATCH", "/server/", {"quota_mb": -1}).json()
    assert Policy.in_force().who_starts == "anybody"


def test_campaigns_count_against_their_first_gm_and_deleting_one_makes_room(table, owner):
    owner.api("PATCH", "/server/", {"most_campaigns": 1})
    set_gm(table.gm.seat, table.player.seat.pk, True)
    assert "can have 1 campaign" in start(table.gm).json()["detail"]
    assert start(table.player).status_code == 201
    table.gm.api("DELETE", "")
    assert start(table.gm).status_code == 201


def test_tokens_and_characters_are_limited(table, monkeypatch):
    made = [table.player.api("POST", "/tokens/", {"name": "Bot"}).status_code for _ in range(accounts.MOST_TOKENS)]
    assert made == [201] * (accounts.MOST_TOKENS - 1) + [400]
    monkeypatch.setattr(characters, "MOST_OF_A_PLAYER", 2)
    monkeypatch.setattr(characters, "MOST_IN_A_CAMPAIGN", 6)
    asking = [table.player] * 2 + [table.gm] * 4
    made = [person.api("POST", "characters/", {"name": "Wren"}).status_code for person in asking]
    assert made == [201, 400, 201, 201, 201, 400]


def test_over_the_quota_nothing_is_lost_play_goes_on_and_bulk_is_refused(table, owner):
    lore = "subjects:\n" + "".join(f"- {{name: S{number}, full: {'x' * 2000}}}\n" for number in range(500))
    table.gm.api("POST", "library/imports/", {"text": lore, "apply": True})
    assert 1_000_000 < storage.bytes_of(table.gm.user.pk) < 1_300_000
    owner.api("PATCH", "/server/", {"quota_mb": 1})
    additions = {
        "/campaigns/": {"name": "More"},
        "/shelf/": {"copy_of": "starter"},
        "library/shelve/": {},
        "library/imports/": {"text": "Knots", "apply": True},
        "skills/": {"name": "Knots"},
        "characters/": {"name": "Wren"},
        "handouts/": {"title": "A map"},
    }
    for path, body in additions.items():
        assert "used your 1 MB" in table.gm.api("POST", path, body).json()["detail"], path
    portrait = table.player.api("PUT", f"characters/{table.ilse}/portrait/", {"picture": b64encode(picture()).decode()})
    arrival = table.player.api("POST", "arrivals/", {"thrice_character": 1, "name": "Wren"})
    assert "Maren’s 1 MB" in portrait.json()["detail"] and "Maren’s 1 MB" in arrival.json()["detail"]
    assert table.player.api("POST", "rolls/", {"character": table.ilse, "rating": "Cooking"}).status_code == 201
    assert table.gm.api("PATCH", f"skills/{table.id_of('Law')}/", {"retired": True}).status_code == 200
    assert len(table.gm.results("subjects/")) == 500 and start(table.player).status_code == 201


def test_the_owner_sees_what_each_account_holds_and_each_sees_its_own(table, owner):
    table.gm.api("POST", "/shelf/", {"copy_of": "starter"})
    held = {account["name"]: account for account in owner.results("/server/holdings/")}
    maren = held["Maren"]
    assert [campaign["name"] for campaign in maren["campaigns"]] == ["The Drowned Coast"]
    assert maren["bytes"] == storage.bytes_of(table.gm.user.pk) > maren["campaigns"][0]["bytes"] > 0
    assert (held["Noor"]["seats"], held["Noor"]["characters"], held["Noor"]["bytes"]) == (1, 1, 0)
    assert table.gm.api("GET", "/me/holdings/").json() == maren
    assert "1 campaign · 1 on the shelf · 1 token" in owner.read("/server/")
    assert "of 500" in table.gm.read("/account/storage/")


def test_a_disabled_account_gets_in_by_no_way_and_comes_back_whole(table, owner):
    noor, account = table.player, f"/accounts/{table.player.user.pk}/"
    link = accounts.recovery_link(noor.user)
    assert noor.token and noor.client
    owner.api("PATCH", account, {"is_active": False})
    assert (noor.api("GET", "").status_code, noor.get("").status_code) == (401, 302)
    assert browser().get(link).status_code == 404 and owner.api("POST", f"{account}recovery-links/").status_code == 400
    assert "has disabled" in browser().post("/sign-in/", {"name": "noor", "password": PASSWORD}).text
    assert "has disabled" not in browser().post("/sign-in/", {"name": "noor", "password": "a guess"}).text
    owner.api("PATCH", account, {"is_active": True})
    assert (noor.api("GET", "").status_code, noor.get("").status_code) == (200, 200)


def test_the_owner_cannot_be_shut_out(owner):
    account = f"/accounts/{owner.user.pk}/"
    refused = [owner.api("PATCH", account, {"is_active": False}), owner.api("DELETE", account)]
    assert [answer.status_code for answer in refused] == [400, 400]


def test_somebody_deletes_their_account_and_their_rolls_stay(table):
    roll = table.roll(table.player, table.ilse)
    before, alone = table.card(table.other, roll), start(table.player, "Just mine").json()["id"]
    table.player.api("POST", "/shelf/", {"name": "Mine"})
    assert "Just mine" in table.player.read("/account/delete/")
    assert table.player.post("/account/delete/", current_password="a guess").status_code == 422
    assert table.player.post("/account/delete/", current_password=PASSWORD).status_code == 302
    assert not get_user(table.player.client).is_authenticated and table.player.api("GET", "/me/").status_code == 401
    assert not User.objects.filter(name="Noor").exists() and not Campaign.objects.filter(pk=alone).exists()
    assert table.card(table.other, roll) == before
    assert "Noor" in [seat["name"] for seat in table.gm.results("seats/")]
    assert accounts.create_account("Noor")


def test_a_guest_needs_no_password_to_go(table):
    make_a_guest(table.player)
    assert table.player.post("/account/delete/").status_code == 302 and User.objects.count() == 3


def test_the_only_gm_cannot_walk_out_on_players_and_the_owner_takes_over_on_deleting_them(table, owner):
    alone = start(table.gm).json()["id"]
    refused = table.gm.api("POST", "/me/deletion/", {"current_password": PASSWORD})
    assert "only GM of The Drowned Coast" in refused.json()["detail"]
    assert table.gm.api("GET", f"/campaigns/{alone}/").status_code == 200
    assert owner.post(f"/server/accounts/{table.gm.user.pk}/delete/").status_code == 302
    assert [seat["name"] for seat in table.player.results("seats/") if seat["is_gm"]] == ["Petra"]


def test_a_disabled_gm_lets_nobody_in_and_does_not_stand_in_for_a_deleted_one(table, owner):
    set_gm(table.gm.seat, table.other.seat.pk, True)
    for gm, status in ((table.other, 200), (table.gm, 404)):
        owner.api("PATCH", f"/accounts/{gm.user.pk}/", {"is_active": False})
        assert browser().get(table.invitation.path).status_code == status
    owner.api("DELETE", f"/accounts/{table.gm.user.pk}/")
    assert [seat["name"] for seat in table.player.results("seats/") if seat["is_gm"]] == ["Jonas", "Petra"]


def test_a_deleted_gms_seat_cannot_be_handed_on_and_the_heir_gets_what_waited_for_them(table):
    User.objects.filter(pk=table.player.user.pk).update(is_owner=True)
    table.gm.api("POST", "requests/", {"characters": [table.ilse], "rating": "Cooking"})
    (request,) = table.inbox(table.player)
    table.player.api("DELETE", f"/accounts/{table.gm.user.pk}/")
    assert [seat["name"] for seat in table.player.results("seats/")] == ["Noor", "Jonas"]
    assert table.inbox(table.player) == [request]


def test_recovery_revokes_tokens_and_a_new_password_offers_to(table):
    assert table.gm.api("GET", "/me/").status_code == 200
    browser().post(accounts.recovery_link(table.gm.user), {"password": "other words"})
    assert table.gm.api("GET", "/me/").status_code == 401
    assert table.other.token and "Revoke my API tokens" in table.other.read("/account/")
    change = {"which": "password", "current_password": PASSWORD, "password": PASSWORD}
    table.other.post("/account/", **change)
    assert table.other.api("GET", "/me/").status_code == 200
    table.other.post("/account/", **change, revoke_tokens="on")
    assert table.other.api("GET", "/me/").status_code == 401


def test_reloading_the_page_of_a_recovery_link_shows_the_same_link_even_after_replacing_it(table, owner):
    def shown(**fields):
        page = owner.post(f"/server/accounts/{table.player.user.pk}/recovery-link/", **fields)
        return value_of(page, "replacing"), re.search(r"/welcome/\w+/", page.text)[0]

    first_id, first = shown()
    assert shown() == (first_id, first) and browser().get(first).status_code == 200
    _, second = shown(replacing=first_id)
    assert shown(replacing=first_id)[1] == second
    assert [browser().get(link).status_code for link in (first, second)] == [404, 200]


@pytest.mark.once
def test_the_stream_of_a_disabled_account_ends(laptop):
    with Server(laptop) as server, httpx.Client(base_url=server.url, timeout=PATIENCE, trust_env=False) as owner:
        demo, link = server.demo("one-shot"), re.search(r"/welcome/\w+/", server.printed)[0]
        owner.get(link)
        owner.headers["X-CSRFToken"] = owner.cookies["thrice_csrf"]
        owner.post(link, data={"name": "Owner", "password": PASSWORD})
        owner.headers["X-CSRFToken"] = owner.cookies["thrice_csrf"]
        player = demo.call("player", "GET", f"{server.url}/api/v1/me/")["id"]
        with demo.listening("player") as events:
            assert owner.patch(f"/api/v1/accounts/{player}/", json={"is_active": False}).status_code == 200
            demo.call("gm", "POST", "messages/", {"text": "Afterwards"})
            assert "Afterwards" not in str(list(events))
