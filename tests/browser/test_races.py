"""A write comes back twice, as its reply and on the stream, and either may be first."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_comforts import ask_to_roll, clear_inbox
from tests.browser.test_table import cards

GATES = """
    const gates = {reply: Promise.resolve(), stream: Promise.resolve()};
    window.release = {};
    window.hold = name => void (gates[name] = new Promise(resolve => (release[name] = resolve)));
    const send = fetch;
    window.fetch = async (url, request) => {
        const response = await send(url, request);
        if (request?.method === "POST") await gates.reply;
        if (String(url).includes("/updates/")) await gates.stream;
        return response;
    };
    window.EventSource = class extends EventSource {
        set onmessage(listener) { super.onmessage = event => gates.stream.then(() => listener(event)); }
    };
"""
"""Slows the network as the page sees it: `hold(name)` keeps the reply or the stream back until `release[name]()`."""


def seated_behind_gates(screens, demo, who):
    page = screens.seated(demo, who)
    page.add_init_script(GATES)
    page.reload()
    return page


@pytest.mark.parametrize("late", ["reply", "stream"])
def test_a_cards_menu_closes_after_each_of_its_tools_whichever_answer_is_late(screens, demo, late):
    demo.roll("player", "on the quiet", visibility="roller")
    gm = seated_behind_gates(screens, demo, "gm")
    card = cards(gm, "on the quiet")

    def use(button, outcome):
        gm.evaluate("name => hold(name)", late)
        card.get_by_role("button", name=button).click()
        if late == "reply":
            expect(card).to_contain_text(outcome)
        else:
            expect(card.locator(".menu[open]")).to_have_count(0)
            expect(card).not_to_contain_text(outcome)
        gm.evaluate("name => release[name]()", late)
        expect(card).to_contain_text(outcome)
        expect(card.locator(".menu[open]")).to_have_count(0)

    card.get_by_label("More for this roll").click()
    use("Reveal", "Revealed by the GM")
    card.get_by_label("More for this roll").click()
    card.get_by_label("Reason").fill("Still on the boat")
    use("Strike out", "Struck out by the GM")


def test_the_page_hears_that_a_write_was_saved_though_the_stream_took_its_whole_card_away(screens, demo):
    clear_inbox(demo)
    ask_to_roll(demo)
    page = seated_behind_gates(screens, demo, "player")
    page.evaluate("document.addEventListener('saved', () => (document.body.dataset.heard = 'saved')); hold('reply')")
    page.locator("#tray").get_by_role("button", name="Roll").click()
    expect(page.locator("#tray article")).to_have_count(0)
    page.evaluate("release.reply()")
    expect(page.locator("body")).to_have_attribute("data-heard", "saved")


def test_a_write_that_fails_leaves_its_menu_open_with_what_was_typed(screens, demo):
    demo.roll("player", "in the open")
    gm = screens.seated(demo, "gm")
    card = cards(gm, "in the open")
    gm.route("**/strike/", lambda route: route.fulfill(status=502, content_type="text/html", body="Bad gateway"))
    card.get_by_label("More for this roll").click()
    card.get_by_label("Reason").fill("Still on the boat")
    card.get_by_role("button", name="Strike out").click()
    expect(gm.get_by_text("nothing was done")).to_be_visible()
    expect(card.get_by_label("Reason")).to_be_visible()
    expect(card.get_by_label("Reason")).to_have_value("Still on the boat")
