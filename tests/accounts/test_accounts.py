import re
from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

from accounts import actions
from accounts.models import OneUseLink, Token, User
from rules.refusal import Refusal
from tests.cast import PASSWORD, browser

pytestmark = pytest.mark.django_db


def sign_in(name, password=PASSWORD, query=""):
    return browser().post(f"/sign-in/{query}", {"name": name, "password": password})


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("Élodie", "éLODIE"),
        ("Élodie", "E\u0301lodie"),
        ("Дмитрий К", " дмитрий  к"),
        ("Straße", "STRASSE"),
        ("美咲", "美咲"),
        ("Ｊｏ", "j\u200bo"),
    ],
)
def test_a_name_in_any_script_signs_in_in_any_case_and_cannot_be_taken_twice(name, typed):
    assert actions.create_account(name, PASSWORD).name == name
    assert sign_in(typed).status_code == 302
    with pytest.raises(Refusal, match="already called"):
        actions.create_account(typed, PASSWORD)


@pytest.mark.parametrize("name", ["", "  ", "\u200b", "a\0b", "two\nlines", "x" * 81, "\ud800"])
def test_an_empty_or_unprintable_name_is_refused(name):
    with pytest.raises(Refusal) as refused:
        actions.create_account(name, PASSWORD)
    assert refused.value.field == "name"


def test_the_owners_link_works_once_and_spends_those_of_earlier_starts():
    earlier, link = actions.owner_link(), actions.owner_link()
    short = browser().post(link, {"name": "Maren", "password": "short"})
    assert "at least 8" in short.text and 'value="Maren"' in short.text
    assert browser().post(link, {"name": "Maren", "password": PASSWORD}).url == "/"
    assert User.objects.get().is_owner
    assert browser().get(link).status_code == browser().get(earlier).status_code == 404


def test_a_taken_name_does_not_spend_a_link():
    actions.create_account("Maren", PASSWORD)
    link = actions.owner_link()
    assert "already called" in browser().post(link, {"name": "maren", "password": PASSWORD}).text
    assert browser().get(link).status_code == 200


def test_the_owner_issues_a_recovery_link_that_sets_a_password_once_and_signs_other_devices_out(table):
    User.objects.filter(pk=table.gm.user.pk).update(is_owner=True)
    assert table.player.get("").status_code == 200
    shown = table.gm.post(f"/server/accounts/{table.player.user.pk}/recovery-link/").text
    link = re.search(r"/welcome/\w+/", shown)[0]
    assert browser().post(link, {"password": "something new"}).status_code == 302
    assert (sign_in("Noor", "something new").status_code, sign_in("Noor").status_code) == (302, 422)
    assert table.player.get("").status_code == 302
    assert browser().get(link).status_code == 404


def test_the_owner_can_let_another_gm_make_an_account(table):
    User.objects.filter(pk=table.gm.user.pk).update(is_owner=True)
    link = table.gm.api("POST", "/newcomer-links/").json()["url"]
    browser().post(link, {"name": "Yusuf", "password": PASSWORD})
    assert {a["name"]: a["is_owner"] for a in table.gm.results("/accounts/")}["Yusuf"] is False


def test_a_link_grows_old_and_a_newer_one_replaces_it(table):
    first, second = actions.recovery_link(table.player.user), actions.recovery_link(table.player.user)
    assert (browser().get(first).status_code, browser().get(second).status_code) == (404, 200)
    OneUseLink.objects.update(expires_at=timezone.now())
    assert browser().get(second).status_code == 404


def test_a_sign_in_lasts_for_months_and_starts_again_with_each_days_use(table):
    cookie = sign_in("Noor").cookies["thrice_session"]
    assert cookie["max-age"] > timedelta(days=180).total_seconds()
    client = table.player.client
    session = client.session
    session["day"] = "2001-01-01"
    session.save()
    Session.objects.update(expire_date=timezone.now() + timedelta(days=1))
    client.get("/")
    assert Session.objects.get(pk=session.session_key).expire_date > timezone.now() + timedelta(days=180)


def test_wrong_passwords_lock_out_one_name_and_not_the_table_and_recovery_lifts_it(table):
    statuses = [sign_in("NOOR" if attempt % 2 else "noor", "wrong").status_code for attempt in range(10)]
    assert statuses == [422] * 9 + [429]
    assert (sign_in("Noor").status_code, sign_in("Jonas").status_code) == (429, 302)
    browser().post(actions.recovery_link(table.player.user), {"password": PASSWORD})
    assert sign_in("Noor").status_code == 302


@pytest.mark.parametrize(("onward", "lands"), [("/account/", "/account/"), ("//example.org/", "/"), ("account", "/")])
def test_signing_in_goes_on_only_within_the_server(table, onward, lands):
    assert sign_in("Noor", query=f"?next={onward}").url == lands


def test_the_account_page_changes_the_name_and_the_password(table):
    assert "already called" in table.player.post("/account/", which="name", name="jonas").text
    table.player.post("/account/", which="name", name="Noor H")
    assert (
        "not your present"
        in table.player.post("/account/", which="password", current_password="x", password="y" * 8).text
    )
    table.player.post("/account/", which="password", current_password=PASSWORD, password="y" * 8)
    assert sign_in("noor h", "y" * 8).status_code == 302
    assert table.player.get("/account/").status_code == 200


def test_a_token_is_shown_once_stored_as_a_digest_and_can_be_revoked(table):
    secret = re.search(r"thrice_\w{40}", table.player.post("/account/", which="token", name="Bot").text)[0]
    assert secret not in table.player.read("/account/") + str(Token.objects.values())

    def me():
        return browser().get("/api/v1/me/", headers={"Authorization": f"Bearer {secret}"})

    assert me().json()["name"] == "Noor"
    table.player.post(f"/account/tokens/{Token.objects.get().pk}/revoke/")
    assert me().status_code == 401
