"""Chromium, made to lack what an iPhone with iOS 15.4 lacks."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.test_games import live_to_ten, newest, pick
from tests.browser.test_story import open_the_menu
from tests.server import wait_for

AS_IOS_15_4 = """
    const lacking = [
        [AbortSignal, "timeout any"],
        [Array, "fromAsync"],
        [Array.prototype, "toSorted toReversed toSpliced with"],
        [Document, "parseHTMLUnsafe"],
        [Document.prototype, "startViewTransition adoptedStyleSheets"],
        [Element.prototype, "moveBefore setHTMLUnsafe requestFullscreen webkitRequestFullscreen"],
        [HTMLElement.prototype, "showPopover hidePopover togglePopover"],
        [HTMLFormElement.prototype, "requestSubmit"],
        [Iterator.prototype, "map filter find some every forEach flatMap reduce take drop toArray"],
        [Navigator.prototype, "userActivation vibrate wakeLock"],
        [Object, "groupBy"],
        [Promise, "withResolvers try"],
        [URL, "parse canParse"],
        [window, "navigation requestIdleCallback"],
    ];
    for (const [owner, names] of lacking) for (const name of names.split(" ")) delete owner[name];
    addEventListener("beforeunload", event => event.stopImmediatePropagation());
"""
LOSE_THE_NETWORK = "() => { window.fetch = () => Promise.reject(new TypeError('Load failed')); }"
"""Playwright's offline mode and its routes both let through what a page sends as it closes."""


def as_iphone(page):
    page.context.add_init_script(AS_IOS_15_4)
    page.reload()
    return page


@pytest.fixture
def sheet(screens, demo):
    page = as_iphone(screens.seated(demo, "player", PHONE))
    page.get_by_role("link", name="Whole sheet").click()
    page.get_by_role("link", name="Name, notes, XP and more").click()
    expect(page.get_by_label("Private notes")).to_be_visible()
    page.wait_for_load_state()
    return page


def notes_of(demo):
    return demo.character("player")["private_notes"]


def type_unsaved_notes(sheet, text):
    sheet.evaluate(LOSE_THE_NETWORK)
    sheet.get_by_label("Private notes").fill(text)
    expect(sheet.locator("#saving")).to_have_text("Not saved")


def close_and_open_again(page, meanwhile=lambda: None):
    context, url = page.context, page.url
    page.close()
    meanwhile()
    again = context.new_page()
    again.goto(url)
    return again


def test_typed_text_is_saved_and_a_roll_is_made_and_heard(sheet, demo):
    sheet.get_by_label("Private notes").fill("Afraid of heights")
    expect(sheet.locator("#saving")).to_have_text("Saved")
    assert notes_of(demo) == "Afraid of heights"
    sheet.goto(f"/c/{demo.id}/")
    pick(sheet, "Willpower")
    expect(sheet.locator("#roller h2")).to_contain_text("Willpower")
    sheet.locator("#roll-button").click()
    expect(newest(sheet)).to_contain_text("Willpower")
    demo.roll("other_player", "from across the table")
    expect(newest(sheet)).to_contain_text("from across the table")


def test_text_typed_just_before_leaving_is_sent(sheet, demo):
    sheet.clock.install(time=0)
    sheet.clock.pause_at(1000)  # So that the pause in typing never ends.
    sheet.get_by_label("Private notes").fill("A last thought")
    sheet.goto("/")
    wait_for(lambda: notes_of(demo) == "A last thought")


def test_text_that_could_not_be_sent_is_saved_when_the_sheet_is_next_opened(sheet, demo):
    type_unsaved_notes(sheet, "Typed in a tunnel")
    again = close_and_open_again(sheet)
    expect(again.get_by_label("Private notes")).to_have_value("Typed in a tunnel")
    expect(again.locator("#saving")).to_have_text("Saved")
    assert notes_of(demo) == "Typed in a tunnel"


def test_text_that_comes_back_does_not_replace_what_the_gm_wrote_meanwhile(sheet, demo):
    type_unsaved_notes(sheet, "From the phone")
    ilse = f"characters/{demo.character('player')['id']}/"
    again = close_and_open_again(sheet, lambda: demo.call("gm", "PATCH", ilse, {"private_notes": "From the GM"}))
    expect(again.get_by_label("Private notes")).to_have_value("From the GM\n\nFrom the phone")
    wait_for(lambda: notes_of(demo) == "From the GM\n\nFrom the phone")


def test_unsent_text_is_not_offered_to_another_person_and_goes_on_signing_out(sheet, demo):
    stored = notes_of(demo)
    type_unsaved_notes(sheet, "For my eyes only")
    gm = {"name": "thrice_session", "value": demo.printed["sessions"]["gm"], "domain": demo.server.name, "path": "/"}
    context = sheet.context
    again = close_and_open_again(sheet, lambda: context.add_cookies([gm]))
    expect(again.get_by_label("Private notes")).to_have_value(stored)
    assert "For my eyes only" in again.evaluate("JSON.stringify(localStorage)")
    again.get_by_role("navigation", name="Pages").get_by_text("More").click()
    again.get_by_role("button", name="Sign out").click()
    expect(again.get_by_role("button", name="Sign in")).to_be_visible()
    assert "For my eyes only" not in again.evaluate("JSON.stringify(localStorage)")


def test_an_unsaved_period_comes_back_and_is_forgotten_once_it_is_saved(start):
    gm, phone = start("Edge")
    phone.get_by_role("button", name="Start building").click()
    live_to_ten(phone)
    phone.get_by_role("button", name="Ready to play").click()
    expect(phone.locator("main.table")).to_be_visible()
    open_the_menu(gm)
    gm.get_by_text("Years pass").click()
    gm.get_by_role("textbox", name="years").fill("8")
    gm.get_by_role("button", name="Age them").click()
    as_iphone(phone).get_by_role("link", name="Open the sheet").click()
    phone.wait_for_load_state()
    phone.get_by_label("Name of the Edge").fill("Lying")
    phone.get_by_label("Talent:").check()

    again = close_and_open_again(phone)
    expect(again.locator("#toast")).to_contain_text("What you typed is back")
    expect(again.get_by_label("Name of the Edge")).to_have_value("Lying")
    expect(again.get_by_label("Talent:")).to_be_checked()
    again.get_by_role("button", name="Save").click()
    expect(newest(gm)).to_contain_text("Wren, at 15: Lying")
    expect(again.locator("#held")).to_contain_text("Lying")
    assert "Lying" not in again.evaluate("JSON.stringify(localStorage)")


def test_the_tv_says_what_to_do_in_place_of_a_full_screen_button_that_cannot_work(screens, demo):
    tv = screens.seated(demo, "gm", PHONE)
    tv.goto(f"/c/{demo.id}/tv/")
    button, advice = tv.get_by_role("button", name="Full screen"), tv.get_by_text("Screen Mirroring")
    expect(button).to_be_visible()
    expect(advice).to_be_hidden()
    as_iphone(tv)
    demo.roll("player", "in the open")
    expect(tv.locator("#shown > :first-child")).to_contain_text("in the open")
    expect(button).to_be_hidden()
    expect(advice).to_be_visible()


def test_only_an_older_browser_is_told_that_it_is_too_old_even_if_it_can_run_no_other_script(sheet):
    notice = sheet.get_by_role("alert").filter(has_text="too old")
    expect(notice).to_have_count(0)
    sheet.add_init_script("CSS.supports = condition => !condition.includes(':has(')")
    sheet.route(re.compile(r"(?<!too-old)\.js$"), lambda route: route.abort())
    sheet.reload()
    expect(notice).to_contain_text("iOS 15.4 or later")
    notice.get_by_role("button", name="Dismiss").click()
    expect(notice).to_have_count(0)
