"""A fight of three rounds, with four players on phones. The GM's taps are counted."""

import re

from playwright.sync_api import expect

from tests.browser.conftest import SMALL_PHONE
from tests.browser.test_games import sound
from tests.browser.test_story import open_the_menu, tab


def taps(*controls):
    for control in controls:
        control.click()
    return len(controls)


def seat_four(screens, demo, gm):
    """Each takes a ready-made character."""
    gm.goto("/")
    gm.get_by_label("Name of the campaign").fill("The Quay")
    gm.get_by_role("button", name="Start it").click()
    demo.id = gm.url.split("/")[-3]
    (invitation,) = demo.call("gm", "GET", "invitations/")["results"]
    phones = {}
    for number in range(4):
        phone = screens.open(demo.server, SMALL_PHONE)
        phone.goto(f"/join/{invitation['code']}/")
        phone.get_by_label("Your name").fill(f"Player {demo.id[:4]}{number}")
        phone.get_by_label("Pick a password").fill("a few plain words")
        phone.get_by_role("button", name="Join the table").click()
        phone.get_by_role("link", name="Take a ready-made one").click()
        phone.get_by_role("button", name=re.compile("^Take ")).first.click()
        phones[phone.locator("#sheet h2").first.inner_text()] = phone
        tab(phone, "Log")
    gm.goto(f"/c/{demo.id}/")
    return phones


def end_the_round(gm, phones, number):
    for phone in phones.values():
        phone.get_by_role("button", name="Done").click()
        expect(phone.locator("#turn > *")).to_have_count(0)
    for guard in (1, 2, 3):
        expect(gm.locator("#party [aria-current]")).to_contain_text(f"Guard {guard}")
        gm.get_by_role("button", name="Next turn").click()
    expect(gm.locator("#round")).to_contain_text(f"Round {number + 1}")


def test_a_fight_of_three_rounds(screens, demo):
    gm = screens.seated(demo, "gm")
    phones = seat_four(screens, demo, gm)
    (hero, first), (_, second), *_ = phones.items()
    demo.call("gm", "POST", "standard-counters/", {"name": "Wounds", "maximum": 3, "give_now": True, "shown": True})
    ask, foes, newest = gm.locator("#ask"), gm.locator("#foes"), gm.locator("#cards > article:visible").first
    go = gm.get_by_role("button", name="Ask", exact=True)

    def chip(name):
        return ask.locator("label", has_text=name).first

    opened = taps(gm.get_by_text("+ Foe"))
    gm.keyboard.type("Guard")
    assert opened + taps(foes.get_by_text("3", exact=True), foes.get_by_role("button", name="Add")) == 3
    expect(gm.locator("#party > li")).to_have_count(7)
    gm.get_by_role("button", name="Take turns").click()
    gm.get_by_placeholder("Say something").fill("Steel comes out.")
    gm.keyboard.press("Enter")
    expect(first.locator("#cards")).to_contain_text("Steel comes out.")

    # Round 1: the party swims for it together, and a guard rolls.
    ask.get_by_label("Find anything to roll").fill("swim")
    taps(chip("Together"), ask.get_by_role("button", name="All"))
    expect(ask.locator(".in-all")).to_contain_text("that half succeed")
    for phone in list(phones.values())[:3]:
        phone.get_by_text(re.compile("^As Player")).click()
        phone.get_by_label("The GM").check()
        phone.get_by_placeholder(re.compile("Whisper|Say something")).fill("I look for a way out.")
        phone.keyboard.press("Enter")
    expect(gm.locator("#dues > *")).to_have_count(3)
    for whole in (gm.locator("#party > li").last, gm.locator("#dues > *").last, ask.locator(".in-all"), go):
        expect(whole).to_be_in_viewport(ratio=0.99)
    assert gm.evaluate("document.documentElement.scrollHeight <= innerHeight")
    go.click()
    for phone in phones.values():
        phone.locator("#tray").get_by_role("button", name="Roll").click()
    expect(gm.locator("#cards")).to_contain_text(re.compile("The group (succeeds|fails)"))
    guard = gm.locator("#party > li", has_text="Guard 1")
    assert taps(guard.locator("summary").first, guard.get_by_role("button", name="Roll at")) == 2
    expect(newest).to_contain_text("Guard 1")
    end_the_round(gm, phones, 1)

    # Round 2: a contest, from a page that has just been opened.
    gm.reload()
    assert taps(chip("Against"), chip(hero[:10]), chip("Guard 2"), chip("Swimming"), go) == 5
    contest = first.locator("#tray article", has_text="calls a contest")
    expect(contest).to_contain_text("Ready")
    sound(gm, first)
    contest.get_by_role("button", name="Roll").click()
    expect(second.locator("#cards")).to_contain_text(re.compile("wins|stand-off", re.I))
    guard.locator("summary").first.click()
    guard.get_by_role("button", name="Raise Wounds").click()
    expect(guard.locator(".meter")).to_contain_text("1/3")
    end_the_round(gm, phones, 2)

    # Round 3: everybody is asked, one lends a hand, and the scene ends with rolls still waiting.
    gm.reload()
    assert taps(ask.get_by_role("button", name="All"), chip("Swimming"), go) == 3
    theirs = second.locator("#cards article", has_text=f"asks {hero} to roll").first
    theirs.get_by_text("Lend a hand").click()
    theirs.get_by_role("textbox").fill("I throw a rope")
    second.keyboard.press("Enter")
    gm.locator("#dues article", has_text="I throw a rope").get_by_role("button", name="Accept").click()
    expect(first.locator("#tray")).to_contain_text("lends a hand")
    end_the_round(gm, phones, 3)
    open_the_menu(gm)
    gm.get_by_role("button", name="End the scene").click()
    expect(gm.locator("#party > li")).to_have_count(4)
    for phone in phones.values():
        expect(phone.locator("#tray article")).to_have_count(0)
