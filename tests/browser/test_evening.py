import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import LAPTOP, PHONE, open_step
from tests.cast import AWKWARD, PASSWORD
from tests.server import Server


def make_account(page, link, name, button):
    page.goto(link)
    page.get_by_label("Your name").fill(name)
    page.get_by_label("Pick a password").fill(PASSWORD)
    page.get_by_role("button", name=button).click()


def build(page, name, skill, rank):
    page.get_by_role("link", name="Build your character").click()
    page.get_by_label("Character’s name").fill(name)
    page.get_by_role("button", name="Start building").click()
    page.get_by_role("button", name="Raise Charisma").click()
    page.get_by_role("link", name="Next: Skills").click()
    page.get_by_role("group", name=skill, exact=True).get_by_role("button", name=rank).click()
    open_step(page, "Review")
    page.get_by_role("button", name="Ready to play").click()
    expect(page.locator("#sheet h2")).to_have_text(name)


@pytest.mark.evening
def test_a_group_is_invited_builds_rolls_and_finds_it_all_again_after_a_restart(screens, home):
    with Server(home) as server:
        gm = screens.open(server, LAPTOP)
        make_account(gm, re.search(r"/welcome/\w+/", server.printed)[0], "Maren", "Make my account")
        gm.get_by_label("Name of the campaign").fill("The Drowned Coast")
        gm.get_by_role("button", name="Start it").click()
        expect(gm.get_by_role("img", name="QR code")).to_be_visible()
        invitation = gm.get_by_label("Invitation link").input_value()

        noor, dmitri = screens.open(server, PHONE), screens.open(server, PHONE)
        make_account(noor, invitation, "Noor", "Join the table")
        make_account(dmitri, invitation, "Дмитрий", "Join the table")
        assert noor.evaluate("isSecureContext") is False
        expect(gm.locator("#page")).to_contain_text("Дмитрий")
        gm.get_by_role("link", name="To the table").click()
        build(noor, AWKWARD, "Cooking", "Journeyman")
        build(dmitri, "Tomas", "Sailing", "Apprentice")

        noor.get_by_role("link", name="Cooking").click()
        expect(noor.locator("#odds")).to_contain_text("83.8% to succeed")
        noor.get_by_label("Name a point of difficulty").fill("A camp fire")
        noor.get_by_role("button", name="Add a point").click()
        expect(noor.locator("#odds")).to_contain_text("74.1% to succeed")
        roll = noor.get_by_role("button", name="Roll 3d6 + 1")
        expect(roll).to_be_in_viewport(ratio=1)
        roll.click()

        card = gm.locator("#cards .entry").first
        expect(card).to_contain_text(f"{AWKWARD} · Cooking")
        expect(card).to_contain_text("A camp fire")
        dice = card.locator(".dice").get_attribute("aria-label")
        for phone in (noor, dmitri):
            expect(phone.locator("#newest").get_by_role("img", name=dice)).to_be_in_viewport()
        expect(noor.locator("#odds")).to_contain_text("83.8% to succeed")

        server.stop()
        expect(dmitri.locator("#live")).to_contain_text("Offline")
        server.start()
        assert "/welcome/" not in server.printed
        noor.reload()
        expect(noor.locator("#newest").get_by_role("img", name=dice)).to_be_visible()
        noor.get_by_role("button", name="Roll 3d6 + 2").click()
        for screen in (gm, noor, dmitri):
            expect(screen.locator("#cards .entry")).to_have_count(2)
            expect(screen.locator("#live")).to_be_hidden()
