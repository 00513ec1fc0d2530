"""Slips of the finger, and typing while the network is slow."""

import pytest
from playwright.sync_api import expect

from tests.browser.bad_wifi import on_bad_wifi, set_network, tap, wait_for_quiet
from tests.browser.conftest import PHONE, STICKING_OUT, open_step
from tests.browser.test_story import open_the_menu
from tests.browser.test_table import cards


def test_a_skill_tapped_while_offline_is_not_rolled_under_the_last_ones_name(screens, demo):
    page = screens.seated(demo, "player")
    page.locator("#sheet").get_by_role("link", name="Charisma").click()
    expect(page.locator("#roller h2")).to_have_text("Charisma")
    before = demo.call("gm", "GET", "rolls/")["results"]
    page.context.set_offline(True)
    page.locator("#sheet").get_by_role("link", name="Willpower").click()
    expect(page.locator("#toast")).to_contain_text("catch up by itself")
    page.context.set_offline(False)
    tap(page, page.locator("#roll-button"))
    expect(page.locator("#roller h2")).to_have_text("Willpower")
    expect(page.locator("#toast")).to_be_hidden()
    assert demo.call("gm", "GET", "rolls/")["results"] == before


@pytest.mark.parametrize("delay", [0, 400])
def test_a_double_tap_buys_a_rank_once_and_removes_one_insanity(screens, demo, delay):
    draft = demo.call("player", "POST", "characters/", {"name": "Wren"})["id"]
    for name in ("Bells", "Moths"):
        demo.call("player", "POST", f"characters/{draft}/insanities/", {"name": name, "degree": "minor"})
    page = on_bad_wifi(screens.seated(demo, "player"))
    page.goto(f"/c/{demo.id}/characters/{draft}/")
    for step, control in (
        ("Skills", page.get_by_role("group", name="Architecture").get_by_role("button")),
        ("Traits", page.get_by_role("button", name="Remove", exact=True)),
    ):
        open_step(page, step)
        page.wait_for_load_state()
        set_network(page, delay)
        tap(page, control.first, times=2, apart_ms=250)
        wait_for_quiet(page)
    sheet = demo.call("player", "GET", f"characters/{draft}/")
    assert "Architecture" in [skill["name"] for skill in sheet["skills"]] and len(sheet["insanities"]) == 1


def test_seen_by_outlasts_the_journal_and_is_in_view_on_a_phone(screens, demo):
    phone = screens.seated(demo, "player", PHONE)
    phone.get_by_role("link", name="Willpower").click()
    phone.get_by_label("GM alone").check()
    phone.goto(f"/c/{demo.id}/journal/")
    phone.goto(f"/c/{demo.id}/#roll")
    expect(phone.get_by_label("GM alone")).to_be_checked()
    row, bar = (phone.locator(part).bounding_box() for part in ("#choice-visibility", "#launch"))
    assert row["y"] + row["height"] <= bar["y"]


def test_enter_presses_the_button_beside_its_field(screens, demo):
    ilse = demo.character("player")["id"]
    demo.call("gm", "PATCH", "", {"settings": {"real_dice": True}})
    demo.roll("player", "", move="consult_knowledge", rating="Swimming", subject="Eels", dice=[1, 1, 2])
    gm, player = screens.seated(demo, "gm"), screens.seated(demo, "player")
    gm.goto(f"/c/{demo.id}/tell/?character={ilse}&subject=Eels")
    gm.get_by_label("Or add to the result").fill("1")
    gm.keyboard.press("Enter")
    expect(cards(player, "raises Ilse Varga’s result on Eels")).to_be_visible()


def test_the_move_editor_keeps_what_is_typed_during_a_change_and_after_back(screens, demo):
    gm = on_bad_wifi(screens.seated(demo, "gm"))
    gm.goto(f"/c/{demo.id}/library/moves/")
    gm.goto(f"/c/{demo.id}/library/moves/new/")
    set_network(gm, 300)
    gm.get_by_role("button", name="+ Option").click()
    name = gm.get_by_label("Name", exact=True)
    option = gm.locator("[name='m.options.0.text']")
    name.press_sequentially("Ride the Swell", delay=60)
    expect(option).to_be_visible()
    expect(name).to_have_value("Ride the Swell")
    expect(name).to_be_focused()
    option.fill("Stay dry")
    gm.go_back()
    gm.go_forward()
    expect(gm.get_by_text("What you typed is back")).to_be_visible()
    expect(name).to_have_value("Ride the Swell")
    expect(option).to_have_value("Stay dry")
    gm.get_by_role("button", name="Discard it").click()
    expect(name).to_be_empty()


def test_a_form_that_was_saved_does_not_come_back_as_a_draft(screens, demo):
    gm = screens.seated(demo, "gm")
    gm.goto(new_skill := f"/c/{demo.id}/library/skills/new/")
    gm.get_by_label("Name", exact=True).fill("Knots")
    gm.get_by_role("button", name="Save").click()
    expect(gm.get_by_text("Knots is saved")).to_be_visible()
    gm.goto(new_skill)
    gm.wait_for_function("() => !Object.keys(localStorage).some(key => key.startsWith('thrice-draft'))")
    expect(gm.get_by_label("Name", exact=True)).to_be_empty()


def test_a_period_that_is_typed_offline_is_saved_when_the_network_is_back(screens, server):
    demo = server.demo("edge")
    draft = demo.call("player", "POST", "characters/", {"name": "Wren"})["id"]
    demo.call("player", "PATCH", f"characters/{draft}/timeline/", {"age": 5})
    page = screens.seated(demo, "player")
    page.goto(f"/c/{demo.id}/characters/{draft}/")
    page.context.set_offline(True)
    page.get_by_label("Name of the Edge").fill("Knots")
    expect(page.locator("#toast")).to_contain_text("Checking")
    page.context.set_offline(False)
    expect(page.locator("#purse")).to_contain_text("Nothing is missing")


def test_the_deal_keeps_the_gms_numbers_when_another_villager_joins(screens, server):
    demo = server.demo("after-dark")
    demo.call("gm", "POST", "village/steps/", {"step": "end"})
    gm = screens.seated(demo, "gm")
    werewolves = gm.locator("#deck label", has_text="Werewolf").locator("input").first
    werewolves.fill("7")
    gm.locator("#begin h2").click()
    for villager in demo.call("gm", "GET", "characters/")["results"][2:]:
        demo.call("gm", "PATCH", f"characters/{villager['id']}/", {"state": "away"})
    expect(gm.locator("#begin")).to_contain_text("2 villagers are ready")
    expect(werewolves).to_have_value("7")


def test_ending_a_scene_asks_before_it_ends_something(screens, demo):
    effect = {"effect": {"name": "Cold", "modifier": -1, "for": "scene"}}
    demo.call("gm", "POST", f"characters/{demo.character('player')['id']}/effects/", effect)
    gm, asked = screens.seated(demo, "gm"), []
    gm.goto(f"/c/{demo.id}/screen/")
    gm.on("dialog", lambda dialog: asked.append(dialog.message))
    open_the_menu(gm)
    gm.get_by_role("button", name="End the scene").click()
    expect(cards(gm, "Time runs out for Ilse Varga")).to_contain_text("Cold")
    assert len(asked) == 1 and "Ilse Varga’s Cold" in asked[0]


@pytest.mark.parametrize("game", ["3d6", "grid", "edge", "two-sides", "after-dark"])
def test_with_large_text_no_page_is_wider_than_a_phone(screens, server, game):
    demo = server.demo(game)
    draft = demo.call("player", "POST", "characters/", {"name": "Wren"})["id"]
    too_wide = []
    for who in ("player", "gm"):
        page = screens.seated(demo, who, PHONE)
        page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 24}})
        for path in (
            "",
            "#roll",
            "#log",
            "characters/",
            f"characters/{draft}/",
            f"characters/{demo.character('player')['id']}/",
        ):
            page.goto(f"/c/{demo.id}/{path}")
            assert page.evaluate("getComputedStyle(document.documentElement).fontSize") == "24px"
            if page.evaluate("document.documentElement.scrollWidth") > PHONE["width"]:
                too_wide.append((who, path, page.evaluate(STICKING_OUT)))
    assert too_wide == [], "\n".join(map(str, too_wide))


def test_messages_sent_faster_than_the_network_stay_apart_and_in_order(screens, demo):
    page = on_bad_wifi(screens.seated(demo, "player"))
    set_network(page, delay=600)
    for words in ("wait", "no", "ok go"):
        page.get_by_label("Message", exact=True).press_sequentially(f"{words}\n")
    expect(page.locator("#cards .chat").first).to_contain_text("ok go")
    assert [entry["text"] for entry in demo.call("gm", "GET", "log/")["results"][:3]] == ["ok go", "no", "wait"]
