"""The journal, Home, goals, posts and feedback, on bad Wi-Fi and by keyboard."""

import pytest
from playwright.sync_api import expect

from tests.browser.bad_wifi import on_bad_wifi, set_network, tap, wait_for_quiet
from tests.browser.conftest import SMALL_PHONE
from tests.browser.test_comforts import tab_to


@pytest.mark.parametrize("fault", ["", "lost reply"])
def test_a_double_tap_on_slow_wifi_writes_each_thing_once(screens, demo, fault):
    gm = on_bad_wifi(screens.seated(demo, "gm"))

    def twice(name):
        expect(gm.get_by_role("button", name=name)).to_be_visible()
        wait_for_quiet(gm)
        set_network(gm, 300, fault)
        tap(gm, gm.get_by_role("button", name=name), times=2)

    def count(path, words):
        return sum(words in str(row) for row in demo.call("gm", "GET", path)["results"])

    gm.get_by_role("link", name="Plan", exact=True).click()
    twice("Bring in: Drowned sailor")
    wait_for_quiet(gm)
    expect(gm.locator("#party > li", has_text="Drowned sailor")).to_have_count(3)

    gm.goto(f"/c/{demo.id}/journal/pages/new/")
    gm.get_by_label("Title").fill("The Lighthouse")
    twice("Save")
    expect(gm.get_by_role("heading", level=1)).to_have_text("The Lighthouse")
    assert count("pages/", "The Lighthouse") == 1

    gm.goto(f"/c/{demo.id}/feedback/")
    gm.get_by_label("What did you notice?").fill("Too swingy")
    twice("Send")
    expect(gm.locator("main")).to_contain_text("The GM has your note")
    assert count("feedback/", "Too swingy") == 1

    demo.call("gm", "POST", "messages/", {"text": "The lamp is lit"})
    gm.goto(f"/c/{demo.id}/")
    gm.get_by_label("More for this message").first.click()
    twice("Keep in the journal")
    expect(gm.get_by_role("heading", level=1)).to_contain_text("The lamp is lit")
    assert count("pages/", "The lamp is lit") == 1

    xp = demo.character("player")["xp"]
    gm.goto(f"/c/{demo.id}/screen/end/")
    twice("End the session")
    expect(gm.locator("#last")).to_contain_text("Session 2")
    assert demo.character("player")["xp"] == xp + 1


def test_a_week_between_games_is_spent_by_keyboard_alone(screens, demo):
    page = screens.seated(demo, "player", SMALL_PHONE)
    tab_to(page, page.get_by_role("link", name="Home", exact=True))
    tab_to(page, page.get_by_role("button", name="Maybe"))
    expect(page.locator("#next .maybe", has_text="Noor")).to_be_visible()

    tab_to(page, page.get_by_role("link", name="Journal", exact=True))
    tab_to(page, page.get_by_role("link", name="Write a page"))
    tab_to(page, page.get_by_label("Title"), then="End")
    page.keyboard.type("Debts")
    tab_to(page, page.get_by_label("Picture"), then="Tab")
    expect(page.get_by_label("What it says")).to_be_focused()
    page.keyboard.type("I owe [[Captain Ro")
    expect(page.locator("#offers")).to_have_attribute("data-for", "Captain Ro")
    page.keyboard.press("Enter")
    tab_to(page, page.get_by_role("button", name="Save"))
    tab_to(page, page.locator(".written").get_by_role("link", name="Captain Roche"))
    expect(page.get_by_role("heading", level=1)).to_have_text("Captain Roche")

    page.goto(f"/c/{demo.id}/characters/{demo.character('player')['id']}/")
    tab_to(page, page.get_by_role("link", name="Grow").first)
    tab_to(page, page.get_by_role("link", name="Plan for it: Ride Pegasus"))
    tab_to(page, page.get_by_role("button", name="Pin as the goal"))
    expect(page.get_by_role("button", name="Unpin it")).to_be_visible()


def test_a_plan_is_prepared_from_lists_and_its_first_scene_starts_the_session(screens, demo):
    demo.call("gm", "POST", "periods/end/", {"kind": "session"})
    gm, phone = screens.seated(demo, "gm"), screens.seated(demo, "player", SMALL_PHONE)
    gm.goto(f"/c/{demo.id}/journal/sessions/3/plan/")
    gm.get_by_role("button", name="Scene").click()
    gm.keyboard.type("The quay")
    gm.get_by_label("Prepare a roll").select_option("Swimming")
    gm.get_by_role("button", name="Clock").click()
    gm.get_by_role("button", name="Save").click()

    gm.goto(f"/c/{demo.id}/#plan")
    gm.get_by_role("button", name="Start: The quay").click()
    expect(gm.locator("#scene header")).to_contain_text("Session 3")
    gm.get_by_role("button", name="Start: The tide comes in").click()
    expect(gm.locator("#timers")).to_contain_text("0 of 6")
    gm.get_by_role("button", name="Ask: Swimming").click()
    demo.roll("player", "in the dark")
    expect(gm.locator("#cards").get_by_text("in the dark")).to_be_in_viewport()

    demo.call("gm", "POST", "periods/end/", {"kind": "session"})
    phone.locator("#newest").get_by_text("Session 3 ends").click()
    expect(phone.locator("#last")).to_contain_text("Session 3")


def test_a_whisper_is_answered_by_a_whisper(screens, demo):
    demo.call("gm", "POST", "messages/", {"text": "/w Noor, you smell smoke"})
    phone = screens.seated(demo, "player", SMALL_PHONE)
    phone.goto(f"/c/{demo.id}/#log")
    phone.get_by_label("More for this message").first.click()
    phone.get_by_role("button", name="Whisper back").click()
    expect(phone.get_by_label("Message", exact=True)).to_be_focused()
    phone.keyboard.type("From where?\n")
    expect(phone.locator("#cards .chat", has_text="From where?")).to_contain_text("whispers to the GM")


def test_a_death_is_marked_from_the_table_and_reply_under_the_plan_leads_to_the_message_box(screens, demo):
    demo.call("gm", "POST", "messages/", {"text": "The lamp is lit"})
    gm = screens.seated(demo, "gm")
    gm.get_by_role("link", name="Plan", exact=True).click()
    gm.get_by_label("More for this message").first.click()
    gm.locator("#cards").get_by_role("button", name="Reply").click()
    expect(gm.get_by_label("Message", exact=True)).to_be_focused()

    ilse = gm.locator("#party > li", has_text="Ilse Varga")
    ilse.locator("summary.actor").click()
    ilse.get_by_role("button", name="Dies…").click()
    expect(ilse).to_have_count(0)
    assert demo.character("player")["state"] == "dead"
