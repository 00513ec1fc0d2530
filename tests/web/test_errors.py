import pytest

from tests.cast import browser


def test_a_failure_is_a_page_a_sentence_or_json_as_suits_the_asker(table):
    assert "<h1>" in table.player.post("settings/archive/").text
    assert table.player.click("settings/archive/").text == "Only a GM can do that. Ask yours."
    assert "detail" in table.player.api("GET", "nowhere/").json()


def test_a_signed_out_click_is_told_so_and_stays_on_its_page(table):
    response = browser().post(f"/c/{table.id}/log/say/", {"text": "Aye"}, headers={"HX-Request": "true"})
    assert response.status_code == 401 and "signed out" in response.text


def test_a_post_from_another_site_is_refused(table):
    client = browser(enforce_csrf_checks=True)
    client.cookies = table.gm.client.cookies
    assert client.post(f"/c/{table.id}/settings/archive/", {"archived": "yes"}).status_code == 403
    assert client.delete(f"/api/v1/campaigns/{table.id}/").status_code == 403


@pytest.mark.parametrize("body", ["{", "[]", "null", "[" * 100_000], ids=len)
def test_a_body_that_is_not_a_json_object_is_refused(table, body):
    client = browser(headers={"Authorization": f"Bearer {table.gm.token}"})
    assert client.post(f"/api/v1/campaigns/{table.id}/rolls/", body, "application/json").status_code == 400


def test_pages_carry_a_strict_policy_and_are_never_cached(table):
    response = table.player.get("")
    assert (
        "default-src 'self'" in response["Content-Security-Policy"]
        and "unsafe" not in response["Content-Security-Policy"]
    )
    assert response["Cache-Control"] == "no-store"


def test_an_error_page_within_a_campaign_leads_back_to_its_table(table):
    assert f'href="/c/{table.id}/">To the table' in table.player.get("screen/").text
    assert "To the table" not in table.outsider.get("").text
