"""Ways back to a seat."""

import pytest

from accounts.actions import change_password, create_account
from accounts.models import User
from campaigns.actions.seats import add_seat, invite, join, vacate_seat
from play.actions.chat import say
from play.starting import start_campaign
from rules.refusal import Refusal
from tests.cast import PASSWORD, browser, refused_fields, value_of


def test_somebody_with_a_seat_kept_for_them_is_sent_for_its_link(table):
    add_seat(table.gm.seat, "Sam")
    page = browser().post(table.invitation.path, {"name": "sam", "password": PASSWORD})
    assert refused_fields(page) == ["name"] and "ask the GM for its own link" in page.text
    assert User.objects.called("Sam") is None


def test_a_seated_player_who_follows_a_hand_over_link_has_the_two_seats_made_one(table):
    kept = add_seat(table.gm.seat, "Noor without a phone")
    wren = table.build(table.gm, "Wren", seat=kept.pk)
    say(table.gm.seat, "To both", to=[kept.pk, table.player.seat.pk])
    say(table.gm.seat, "To the one", to=[kept.pk])
    link = invite(table.gm.seat, kept.pk).path
    assert table.gm.post(link).status_code == 302 and table.campaign.seats.count() == 4
    assert table.player.get(link).status_code == 200 and table.player.post(link).status_code == 302
    assert table.campaign.seats.count() == 3 and table.player.api("GET", f"characters/{wren}/").json()["mine"]
    assert "To the one" in table.player.read("")


def test_passing_a_seat_on_offers_no_name_that_would_be_refused(table):
    assert 'value="Noor"' not in browser().get(vacate_seat(table.gm.seat, table.player.seat.pk).path).text


@pytest.fixture
def guest(table):
    return join(create_account("Sam"), table.invitation)


def test_the_gm_gets_a_guest_back_in_under_their_own_name_and_never_into_the_old_account(table, guest):
    link, phone = invite(table.gm.seat, guest.pk).path, browser()
    assert value_of(phone.get(link), "name") == "Sam"
    phone.post(link, {"name": "Sam"})
    now = table.campaign.seats.get(pk=guest.pk).user
    assert (now.name, phone.session["_auth_user_id"]) == ("Sam", now.pk) and now != guest.user
    assert browser().get(link).status_code == 404


def test_the_link_moves_that_seat_alone(table, guest):
    elsewhere = start_campaign(guest.user, "Their own")
    link = invite(table.gm.seat, guest.pk).path
    assert refused_fields(browser().post(link, {"name": "Sam"})) == ["name"]
    browser().post(link, {"name": "Sam B"})
    assert [seat.pk for seat in User.objects.called("Sam").seats.all()] == [elsewhere.pk]


def test_there_is_no_such_link_for_somebody_with_a_password(table, guest):
    link = invite(table.gm.seat, guest.pk).path
    change_password(guest.user, PASSWORD)
    assert browser().get(link).status_code == 404
    with pytest.raises(Refusal):
        invite(table.gm.seat, guest.pk)


def test_a_link_that_is_meant_for_another_does_not_give_a_seated_player_that_seat(table):
    link = vacate_seat(table.gm.seat, table.other.seat.pk).path
    assert table.player.post(link).status_code == 409
    assert not table.player.api("GET", f"characters/{table.tomas}/").json()["mine"]


def test_a_guest_who_joined_afresh_gets_their_old_character_by_the_link(table, guest):
    wren, phone = table.build(table.gm, "Wren", seat=guest.pk), browser()
    phone.post(invite(table.gm.seat, guests=True).path, {"name": "Sam K"})
    phone.post(invite(table.gm.seat, guest.pk).path)
    assert table.sheet(wren).character.seat.name == "Sam K"
