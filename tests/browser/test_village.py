"""After Dark and Two-Sides, from making the campaign to the end."""

import re
import secrets

from playwright.sync_api import expect

from tests.browser.conftest import LAPTOP, PHONE, SMALL_PHONE
from tests.browser.test_games import newest, pick, sound
from tests.browser.test_story import tab
from tests.server import Demo

VILLAGERS = {
    "Ann": ("Status 2", "Doctor"),
    "Bo": ("Status 1", "Farmer"),
    "Cy": ("Status 3", "Mayor"),
    "Di": ("Status 2", "Priest"),
    "Ed": ("Status 2", "Pedlar"),
}


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def radio(within, name):
    return within.get_by_role("radio", name=re.compile(rf"^\s*{name}"))


def uncover(phone, phase):
    expect(phone.locator("#phase h2")).to_have_text(phase)
    tab(phone, "Now")
    expect(phone.locator(".night-role")).to_be_hidden()
    phone.locator(".cover > summary").click()
    return phone.locator(".cover")


def declare(cover, act, target=None):
    radio(cover, act).check()
    if target:
        radio(cover, target).check()
    button(cover, "Declare").click()
    expect(cover).to_contain_text("Declared: ")


def move_in(screens, server, code, name):
    phone = screens.open(server, SMALL_PHONE if name == "Bo" else PHONE, reduced_motion="reduce")
    phone.goto(f"/join/{code}/")
    phone.get_by_label("Your name").fill(f"Guest {secrets.token_hex(3)}")
    button(phone, "Join the table").click()
    phone.get_by_role("link", name="Build your character").click()
    phone.get_by_label("Character’s name").fill(name)
    for choice in VILLAGERS[name]:
        radio(phone, choice).check()
    button(phone, "Move in").click()
    return phone


def test_five_players_play_through_two_nights_to_the_end_and_begin_a_rematch(screens, server):
    accounts = server.demo("one-shot")
    gm = screens.open(server, LAPTOP, color_scheme="dark")
    gm.goto("/")
    gm.get_by_label("Your name").fill(accounts.printed["logins"]["gm"]["name"])
    gm.get_by_label("Password").fill(accounts.printed["logins"]["gm"]["password"])
    button(gm, "Sign in").click()
    gm.get_by_label("Name of the campaign").fill("Hollow Wick")
    radio(gm, "After Dark").check()
    gm.get_by_role("button", name="Start it").click()
    tonight = Demo(server, accounts.printed | {"campaigns": {"3d6": gm.url.split("/")[-3]}})
    code = tonight.call("gm", "GET", "invitations/")["results"][0]["code"]
    gm.get_by_role("link", name="To the table").click()
    ann, bo, cy, di, ed = phones = [move_in(screens, server, code, name) for name in VILLAGERS]

    gm.get_by_text("Assign roles yourself").click()
    expect(gm.locator("#assigning select")).to_have_count(5)
    for name, role in (("Ann", "Seer"), ("Bo", "Werewolf")):
        gm.locator("#assigning label", has_text=re.compile(rf"^\s*{name}")).get_by_role("combobox").select_option(
            label=role
        )
        gm.locator("#deck label", has_text=re.compile(rf"^\s*{role}")).get_by_role("textbox").fill("0")
    button(gm, "Deal and begin").click()
    expect(uncover(bo, "Day 1").locator(".night-role")).to_have_text("Werewolf")

    button(gm, "Let night fall").click()
    button(gm, "Set").click()
    expect(cy.locator("#countdown")).to_have_text(re.compile(r"[45]:\d\d left"))
    den = uncover(bo, "Night 1")
    radio(den, "Attack").check()
    radio(den, "Cy").check()
    den.get_by_label("Message to the Werewolves").fill("Just me, then")
    button(den, "Send").click()
    expect(den).to_contain_text("Just me, then")
    button(den, "Declare").click()  # What was ticked has outlasted the update.
    expect(den).to_contain_text("Declared: Attack Cy")
    declare(uncover(ann, "Night 1"), "Inspect", "Bo")
    declare(uncover(ed, "Night 1"), "Visit as the Pedlar", "Di")
    expect(gm.locator("#declarations h2")).to_have_text("Waiting for Cy and Di")
    sound(bo, gm)
    tab(bo, "Log")
    assert "Werewol" not in bo.inner_text("body") and "Just me" not in bo.inner_text("body")
    button(gm, "Close the night").click()
    expect(gm.locator("#amend")).to_contain_text("Overkill: Cy takes 4")
    sound(gm)
    gm.get_by_label("What Ed is told").fill("The note is delivered.")
    button(gm, "Call the dawn").click()

    expect(di.locator("#report")).to_contain_text("Cy is dead.")
    expect(uncover(ann, "Day 2")).to_contain_text("Bo is with the Werewolves.")
    expect(uncover(ed, "Day 2")).to_contain_text("The note is delivered.")
    cy.get_by_role("link", name="Talk with the dead").click()
    cy.get_by_placeholder("Say something to the dead").fill("It was Bo")
    button(cy, "Send").click()
    expect(newest(gm)).to_contain_text("to the dead")
    ann.get_by_text("Start a fight").click()
    radio(ann, "Bo").check()
    radio(ann, "With bids").check()
    ann.get_by_label("Sealed bid").fill("5")
    button(ann, "Attack").click()
    bo.get_by_role("link", name="A fight waits for you").click()
    bo.locator("#now article").get_by_label("Sealed bid").fill("3")
    button(gm, "Call a vote").click()
    button(ann, "Bo").click()
    expect(bo.locator("#vote")).to_contain_text("2 of 4 needed")
    sound(bo)
    button(bo.locator("#now"), "Seal the bid").click()
    expect(di.locator("#latest")).to_contain_text("Bo takes 1 damage")
    gm.get_by_role("button", name="Close the vote: nobody").click()

    expect(button(gm, "Call a vote")).to_be_visible()
    button(gm, "Let night fall").click()
    declare(uncover(bo, "Night 2"), "Attack", "Ed")
    declare(uncover(ann, "Night 2"), "Protect", "Ed")
    button(gm, "Close the night").click()
    button(gm, "Call the dawn").click()
    expect(di.locator("#report")).to_contain_text("Nobody came to harm.")
    button(gm, "Call a vote").click()
    for phone in (ann, di):
        button(phone, "Bo").click()
    gm.get_by_role("button", name="Close the vote: Bo").click()
    expect(gm.locator("#last-team")).to_contain_text("One team is left: the village.")
    expect(di.locator("#latest")).to_contain_text("Bo turns out to be a Werewolf")
    assert all("It was Bo" not in phone.content() and "team is left:" not in phone.content() for phone in (ann, di, ed))
    button(gm, "End the game").click()

    di.locator("#now").get_by_role("link", name="The whole story").click()
    expect(di.locator("h1")).to_have_text("The village wins.")
    expect(di.locator("#night-2")).to_contain_text("Bo attacks Ed, who is protected")
    sound(di)
    di.go_back()
    button(gm, "Deal and begin").click()
    for phone in phones:
        expect(phone.locator("#phase h2")).to_have_text("Day 1")


def test_a_returning_player_sees_where_the_unread_part_begins_and_a_reload_marks_nothing(screens, demo):
    page = screens.seated(demo, "player")
    demo.call("gm", "POST", "messages/", {"text": "Seen"})
    expect(newest(page)).to_contain_text("Seen")
    page.reload()
    expect(page.locator("#bookmark")).to_be_hidden()
    page.goto("/rules/")
    for number in range(32):
        demo.call("gm", "POST", "messages/", {"text": f"Missed {number}"})
    phone = screens.seated(demo, "player", PHONE)
    expect(phone.locator("#unread")).to_contain_text("32")
    tab(phone, "Log")
    phone.locator("#bookmark").click()
    expect(phone.locator("#unread-line")).to_be_in_viewport()
    expect(phone.locator("#unread-line + article")).to_contain_text("Seen")


def test_a_hexagram_is_cast_toss_by_toss_and_then_acts(start):
    gm, phone = start("Two-Sides")
    button(phone, "Start building").click()
    for line in range(1, 7):
        button(phone, f"Toss for line {line}").click()
        expect(phone.locator(".pairs .uncast")).to_have_count(6 - line)
    expect(newest(gm)).to_contain_text("Wren is hexagram")
    sound(phone)
    button(phone, "Ready to play").click()
    pick(phone, r"(Rush|Wait) \+1")
    expect(phone.locator("#odds")).to_contain_text("7 of 8")
    button(phone, "Toss three coins").click()
    expect(newest(gm).locator(".piece")).to_have_count(3)
    sound(phone, gm)
