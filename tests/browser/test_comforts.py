"""What makes an evening easy, in any game."""

import re
import secrets

from playwright.sync_api import expect

from tests.browser.conftest import LAPTOP, SMALL_PHONE
from tests.cast import picture

KEYBOARD_UP = {"width": 360, "height": 340}
IS_ON_TOP = """element => { const {left, top, width, height} = element.getBoundingClientRect();
    const at = down => document.elementFromPoint(left + width / 2, top + down);
    return element.contains(at(2)) && element.contains(at(height - 2)); }"""


def ask_to_roll(demo):
    demo.call("gm", "POST", "requests/", {"characters": [demo.character("player")["id"]], "rating": "Swimming"})


def clear_inbox(demo):
    for entry in demo.call("player", "GET", "inbox/")["results"]:
        choice = entry["choices"][0]
        demo.call("player", "POST", f"rolls/{entry['id']}/picks/", {"choice": choice["id"], "picked": [0]})


def invited(screens, demo):
    (invitation,) = demo.call("gm", "GET", "invitations/")["results"]
    phone = screens.open(demo.server, SMALL_PHONE)
    phone.goto(f"/join/{invitation['code']}/")
    return phone


def test_a_latecomer_rolls_five_taps_after_the_invitation_and_adds_a_portrait(screens, demo):
    phone, gm = invited(screens, demo), screens.seated(demo, "gm")
    gm.get_by_role("link", name="Table", exact=True).click()
    phone.get_by_label("Your name").fill(f"Yusuf {secrets.token_hex(3)}")
    phone.get_by_label("Pick a password").fill("a few plain words")
    phone.get_by_role("button", name="Join the table").click()
    phone.get_by_role("link", name="Take a ready-made one").click()
    phone.get_by_role("button", name="Take Odile Marsh").click()
    phone.get_by_role("link", name=re.compile("^Sailing")).click()
    expect(phone.locator("#roller h2")).to_contain_text("Sailing")
    phone.locator("#roll-button").click()
    expect(gm.locator("#cards .entry").first).to_contain_text("Odile Marsh · ")

    phone.get_by_role("link", name="Sheet", exact=True).click()
    phone.get_by_role("link", name="Whole sheet").click()
    phone.get_by_label("Add a portrait").set_input_files({"name": "me.png", "mimeType": "image/png", "buffer": b"No"})
    expect(phone.locator("#portrait .refusal")).to_contain_text("not a picture")
    phone.get_by_label("Add a portrait").set_input_files(
        {"name": "me.png", "mimeType": "image/png", "buffer": picture()}
    )
    expect(gm.locator("#party > li", has_text="Odile Marsh").locator("img")).to_have_js_property("naturalWidth", 384)


def test_a_word_of_the_rules_explains_itself_where_it_stands(screens, demo):
    phone = screens.seated(demo, "player", SMALL_PHONE)
    phone.get_by_role("link", name=re.compile("^Log")).click()
    phone.locator("#cards").get_by_role("link", name="Devils").click()
    expect(phone.locator("#meaning")).to_contain_text("Three sixes")
    assert phone.url.endswith("#log")
    phone.keyboard.press("Escape")
    expect(phone.locator("#meaning")).to_be_hidden()


def test_a_background_tabs_title_says_that_something_waits_on_any_page(screens, demo):
    clear_inbox(demo)
    table = screens.seated(demo, "player", SMALL_PHONE)
    sheet = table.context.new_page()
    sheet.goto(f"/c/{demo.id}/characters/{demo.character('player')['id']}/")
    for tab in (table, sheet):
        tab.evaluate("""Object.defineProperty(document, "hidden", {value: true});
            document.dispatchEvent(new Event("visibilitychange"))""")
    expect(table).to_have_title("The Drowned Coast · Thrice")
    ask_to_roll(demo)
    expect(table).to_have_title("(1) Waiting for you · The Drowned Coast · Thrice")
    expect(sheet.get_by_role("link", name="The GM asks you to roll")).to_be_visible()
    demo.call("gm", "PATCH", f"characters/{demo.character('player')['id']}/", {"description": "Soaked."})
    expect(sheet.locator("header .story.lines")).to_have_text("Soaked.")
    expect(sheet).to_have_title("(1) Waiting for you · Ilse Varga · Thrice")
    (request,) = demo.call("player", "GET", "inbox/")["results"]
    demo.call("player", "POST", f"requests/{request['id']}/roll/", {})
    expect(sheet).to_have_title("Ilse Varga · Thrice")


def test_eight_tabs_of_one_browser_all_roll_and_hear(screens, demo):
    tabs = [screens.seated(demo, "player")]
    for _ in range(7):
        tabs.append(tabs[0].context.new_page())
        tabs[-1].goto(f"/c/{demo.id}/")
    tabs[0].get_by_label("What are you trying?").fill("from the oldest tab")
    tabs[0].locator("#roll-button").click()
    for tab in tabs:
        expect(tab.locator("#cards").get_by_text("from the oldest tab")).to_have_count(1)


def test_the_tv_shows_only_what_everyone_may_see_though_the_gm_opened_it(screens, demo):
    gm = screens.seated(demo, "gm")
    gm.get_by_text("More", exact=True).click()
    gm.get_by_role("link", name="Show on a TV").click()
    with gm.context.expect_page() as opened:
        gm.get_by_role("link", name="Open it in a new tab").click()
    tv = opened.value
    tv.wait_for_load_state()
    demo.roll("player", "on the quiet", visibility="roller")
    demo.roll("player", "in the open")
    expect(tv.locator("#shown > :first-child")).to_contain_text("in the open")
    for secret in ("on the quiet", "pocket the ledger key", "thing in the cellar", "Strike out"):
        assert secret not in tv.content()
    tv.get_by_role("button", name="Full screen").click()
    expect(tv.get_by_role("button", name="Full screen")).to_be_hidden()


def test_times_are_in_the_viewers_zone_and_a_chosen_theme_outlasts_the_page(screens, demo):
    page = screens.seated(demo, "player", timezone_id="Asia/Kathmandu", locale="en-GB", color_scheme="light")
    minute = int(demo.roll("player", "what time is it")["created_at"][14:16])
    expect(page.locator("#cards time").first).to_have_text(re.compile(rf"^\d\d:{(minute + 45) % 60:02}$"))
    page.get_by_text("More", exact=True).click()
    page.get_by_role("button", name="Switch to dark").click()
    page.goto(f"/c/{demo.id}/history/")
    expect(page.locator("body")).to_have_css("background-color", "rgb(26, 22, 18)")
    assert " UTC" not in page.inner_text("main")


def test_dice_tumble_unless_motion_is_reduced(screens, demo):
    for motion, animation in (("no-preference", "tumble"), ("reduce", "none")):
        page = screens.seated(demo, "player", reduced_motion=motion)
        demo.roll("other_player", motion)
        expect(page.locator("#cards .fresh .die").first).to_have_css("animation-name", animation)


def test_with_the_keyboard_up_no_field_is_covered(screens, demo):
    phone = screens.seated(demo, "player", KEYBOARD_UP)
    for path in ("#roll", "#log", f"characters/{demo.character('player')['id']}/"):
        phone.goto(f"/c/{demo.id}/{path}")
        fields = phone.locator("input:is([type=search], :not([type])):visible, textarea:visible").all()
        assert fields
        for field in fields:
            field.focus()
            assert field.evaluate(IS_ON_TOP), (path, field.get_attribute("name"))


def tab_to(page, target, then="Enter"):
    for _ in range(200):
        if target.evaluate("element => element === document.activeElement"):
            expect(page.locator("[data-resting], .behind")).to_have_count(0)
            assert target.evaluate(IS_ON_TOP)
            return page.keyboard.press(then)
        page.keyboard.press("Tab")
    raise AssertionError(f"The Tab key never reaches {target}")


def test_building_and_rolling_work_by_keyboard_alone_and_the_roll_is_announced(screens, demo):
    phone = invited(screens, demo)
    tab_to(phone, phone.get_by_label("Your name"), then="End")
    phone.keyboard.type(f"Yusuf {secrets.token_hex(3)}")
    phone.keyboard.press("Tab")
    phone.keyboard.type("a few plain words\n")
    tab_to(phone, phone.get_by_role("link", name="Build your character"))
    expect(phone.get_by_label("Character’s name")).to_be_focused()
    phone.keyboard.type("Wren\n")
    lower = phone.get_by_role("button", name="Lower Mighty")
    tab_to(phone, lower)
    expect(lower).to_be_disabled()
    expect(phone.get_by_role("group", name="Mighty")).to_be_focused()
    tab_to(phone, phone.get_by_role("link", name="Next: Skills"))
    rank = phone.get_by_role("group", name="Architecture").get_by_role("button").nth(1)
    tab_to(phone, rank)
    expect(rank).to_have_attribute("aria-label", re.compile("bought"))
    expect(rank).to_be_focused()
    tab_to(phone, phone.locator(".steps").get_by_role("link", name="Review"))
    tab_to(phone, phone.get_by_role("button", name="Ready to play"))
    tab_to(phone, phone.get_by_role("link", name=re.compile("^Architecture")))
    expect(phone.locator("#roll")).to_be_focused()
    expect(phone.locator("#roller h2")).to_contain_text("Architecture")
    tab_to(phone, phone.locator("#roll-button"))
    expect(phone.locator("#announced")).to_contain_text("Wren · Architecture")
    expect(phone.locator("#roll-button")).to_be_focused()


def test_focus_stays_near_a_card_that_goes_when_it_is_answered(screens, demo):
    clear_inbox(demo)
    ask_to_roll(demo)
    page = screens.seated(demo, "player", LAPTOP)
    tab_to(page, page.locator("#tray").get_by_role("button", name=re.compile("^Roll")))
    expect(page.locator("#tray article")).to_have_count(0)
    expect(page.locator("#log")).to_be_focused()
