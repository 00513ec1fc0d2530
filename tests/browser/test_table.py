import re

from playwright.sync_api import expect

from tests.browser.conftest import PHONE, SMALL_PHONE
from tests.postgres import free_port
from tests.proxies import nginx
from tests.server import Demo


def cards(page, words):
    return page.locator("#cards > article", has_text=words)


def order(page):
    return page.locator("#cards > article").evaluate_all("cards => cards.map(card => card.dataset.entry)")


def rolls_noted(demo, note):
    return [roll for roll in demo.call("gm", "GET", "rolls/")["results"] if roll["note"] == note]


def test_the_gm_reveals_a_roll_into_its_place_and_strikes_it_out(screens, demo):
    gm, other = screens.seated(demo, "gm"), screens.seated(demo, "other_player")
    demo.roll("player", "on the quiet", visibility="roller")
    demo.roll("player", "in the open")
    expect(cards(other, "in the open")).to_be_visible()
    assert "on the quiet" not in other.content()
    hidden = cards(gm, "on the quiet")
    hidden.get_by_label("More for this roll").click()
    other.route("**/log/?through=*", lambda route: route.abort(), times=1)  # It must try again by itself.
    hidden.get_by_role("button", name="Reveal").click()
    expect(cards(other, "on the quiet")).to_contain_text("Revealed by the GM")
    shown = order(other)
    assert shown == [entry["id"] for entry in demo.call("other_player", "GET", "log/")["results"]][: len(shown)]
    expect(hidden.get_by_label("Reason")).to_be_hidden()
    hidden.get_by_label("More for this roll").click()
    hidden.get_by_label("Reason").fill("Still on the boat")
    hidden.get_by_role("button", name="Strike out").click()
    expect(cards(other, "on the quiet")).to_contain_text("Struck out by the GM: Still on the boat")


def test_chat_whispers_and_removal(screens, demo):
    gm, player, other = (screens.seated(demo, who) for who in ("gm", "player", "other_player"))
    gm.locator("[data-voice]").click()
    gm.get_by_role("group", name="Heard by").get_by_label("Noor").check()
    gm.get_by_label("Message", exact=True).fill("He is lying")
    gm.keyboard.press("Enter")
    expect(cards(player, "He is lying")).to_contain_text("whispers to Noor")
    player.locator("[data-voice]").click()
    player.get_by_role("group", name="Speak as").get_by_label("Ilse Varga").check()
    player.get_by_label("Message", exact=True).fill("You are lying")
    player.get_by_role("button", name="Send").click()
    expect(cards(other, "You are lying")).to_contain_text("Ilse Varga")
    expect(player.get_by_label("Message", exact=True)).to_be_empty()
    assert "He is lying" not in other.content()
    cards(gm, "You are lying").locator("summary").click()
    gm.get_by_role("button", name="Remove for everyone").click()
    expect(cards(other, "You are lying")).to_have_count(0)


def test_a_sheet_and_its_odds_follow_the_gm_without_wiping_what_is_typed_or_ticked(screens, demo):
    player, ilse = screens.seated(demo, "player"), demo.character("player")
    player.get_by_role("link", name="Abyssal Lore").click()
    expect(player.locator("#odds")).to_contain_text("83.8%")
    player.locator("[data-voice]").click()
    player.get_by_role("group", name="Heard by").get_by_label("the GM").check()
    player.get_by_role("group", name="Speak as").get_by_label("Ilse Varga").check()
    player.get_by_label("Message", exact=True).fill("Half a thought")
    player.get_by_label("What are you trying?").fill("Listen to the")
    demo.call("gm", "DELETE", f"characters/{ilse['id']}/insanities/{ilse['insanities'][0]['id']}/")
    expect(player.locator("#odds")).to_contain_text("74.1%")
    player.keyboard.type(" bells")
    expect(player.get_by_label("What are you trying?")).to_have_value("Listen to the bells")
    expect(player.get_by_label("Message", exact=True)).to_have_value("Half a thought")
    expect(player.locator("[data-voice]")).to_have_text("As Ilse Varga · whisper to the GM")


def test_older_entries_load_on_scrolling_with_no_repeats_or_gaps(screens, demo):
    with demo.api("gm") as api:
        for number in range(70):
            api.post("messages/", json={"text": f"Line {number}"})
    player = screens.seated(demo, "player")
    demo.roll("gm", "meanwhile")
    expect(cards(player, "meanwhile")).to_be_visible()
    while not player.locator("#beginning").count():
        shown = len(order(player))
        player.evaluate("scrollTo(0, document.body.scrollHeight)")
        expect(player.locator("#cards > article")).not_to_have_count(shown)
    assert order(player) == [entry["id"] for entry in demo.call("player", "GET", "log/?limit=500")["results"]]


def test_a_phone_says_when_it_is_offline_keeps_what_was_typed_and_catches_up(screens, demo):
    phone = screens.seated(demo, "player", PHONE)
    phone.get_by_role("link", name="Log", exact=True).click()
    phone.context.set_offline(True)
    expect(phone.locator("#live")).to_contain_text("Offline")
    phone.get_by_label("Message", exact=True).fill("Anybody there?")
    phone.get_by_role("button", name="Send").click()
    expect(phone.locator("#toast")).to_contain_text("Checking whether that got through")
    demo.roll("other_player", "while you slept")
    phone.context.set_offline(False)
    expect(cards(phone, "while you slept")).to_be_visible()
    expect(phone.locator("#live")).to_be_hidden()
    expect(phone.locator("#chat .refusal")).to_contain_text("nothing was done")
    expect(phone.locator("#toast")).to_be_hidden()
    phone.get_by_role("button", name="Send").click()
    expect(cards(phone, "Anybody there?")).to_have_count(1)


def test_play_goes_on_behind_a_proxy_that_buffers_streams(screens, demo, tmp_path):
    buffering = "proxy_ignore_headers X-Accel-Buffering; gzip on; gzip_types text/event-stream;"
    with nginx(tmp_path, demo.server, free_port(), more=buffering) as proxy:
        page = screens.seated(Demo(proxy, demo.printed), "player", PHONE)
        with page.expect_request("**/updates/*"):
            demo.roll("other_player", "through a tunnel")
        expect(cards(page, "through a tunnel")).to_have_count(1)
        demo.roll("other_player", "and again")
        expect(cards(page, "and again")).to_have_count(1)


def test_a_double_tap_rolls_once_and_after_a_lost_answer_the_next_like_roll_counts(screens, demo):
    page = screens.seated(demo, "player")
    roll = page.get_by_role("button", name="Roll 3d6")
    page.get_by_label("What are you trying?").fill("twice")
    before = len(demo.call("gm", "GET", "rolls/")["results"])
    roll.dblclick(delay=60)
    expect(cards(page, "twice")).to_have_count(1)

    def lose_the_answer(route):
        url = route.request.url.replace(demo.server.name, "127.0.0.1")
        route.fetch(url=url, headers=route.request.all_headers() | {"origin": demo.server.url})
        route.fulfill(status=502, content_type="text/html", body="<h1>Bad gateway</h1>")

    page.route("**/roll/", lose_the_answer, times=1)
    page.get_by_label("What are you trying?").fill("lost")
    roll.click()
    expect(page.get_by_label("What are you trying?")).to_be_empty()
    expect(page.locator("#roller .refusal")).to_have_count(0)
    page.get_by_label("What are you trying?").fill("lost")
    roll.click()
    expect(cards(page, "lost")).to_have_count(2)
    assert len(demo.call("gm", "GET", "rolls/")["results"]) == before + 3


def test_the_basic_move_something_untrained_and_real_dice(screens, demo):
    demo.call("gm", "PATCH", "", {"settings": {"real_dice": True}})
    page = screens.seated(demo, "player", PHONE)
    page.get_by_role("link", name="Something untrained").click()
    page.get_by_label("Which skill").select_option(label="Law")
    expect(page.locator("#roller h2")).to_have_text("Law")
    expect(page.locator("#odds")).to_contain_text("50.0%")
    page.go_back()
    page.get_by_role("link", name=re.compile("^Basic Move")).click()
    page.get_by_label("A trait that helps").select_option(label="Charisma +2")
    page.get_by_label("A skill that helps").select_option(label="History +1")
    page.get_by_label("Too little").check()
    page.get_by_text("I threw real dice").click()
    for place, face in enumerate("345", 1):
        page.get_by_label(f"Die {place}").fill(face)
    page.get_by_role("button", name="Use my dice + 2").click()
    expect(page.locator("#newest")).to_contain_text("14 · Strong success")
    expect(page.get_by_label("Die 1")).to_be_empty()
    expect(page.get_by_label("Enough")).to_be_checked()


def test_a_whisper_and_a_private_roll_stay_so_through_a_reload_or_a_hearer_leaving(screens, demo):
    gm = screens.seated(demo, "gm")
    gm.goto(f"/c/{demo.id}/?character={demo.character('player')['id']}")
    gm.get_by_label("Player and GM").check()
    gm.locator("[data-voice]").click()
    gm.get_by_role("group", name="Heard by").get_by_label("Noor").check()
    gm.get_by_label("Message", exact=True).fill("He is lying")
    gm.reload()
    expect(gm.get_by_label("Player and GM")).to_be_checked()
    expect(gm.locator("[data-voice]")).to_have_text(re.compile("As Maren.* · whisper to Noor"))
    demo.call("player", "DELETE", f"seats/{demo.call('player', 'GET', '')['seat']}/")
    expect(gm.locator("[data-voice]")).to_contain_text("whisper to nobody")
    gm.get_by_role("button", name="Send").click()
    expect(gm.locator("#chat .refusal")).to_contain_text("Nobody is ticked")
    expect(gm.get_by_label("Message", exact=True)).to_have_value("He is lying")


def test_on_a_small_phone_the_odds_a_warning_and_a_failure_are_in_view_above_the_button(screens, demo):
    def uncovered(locator):
        expect(locator).to_be_in_viewport(ratio=1)
        return locator.evaluate(
            "it => { const box = it.getBoundingClientRect();"
            " return it.contains(document.elementFromPoint(box.left + 20, box.bottom - 2)); }"
        )

    phone = screens.seated(demo, "player", SMALL_PHONE)
    phone.get_by_role("link", name="Mighty").click()
    phone.get_by_role("button", name="Add a point").click()
    expect(phone.locator("#launch .note")).to_contain_text("prohibitive")
    phone.route("**/roll/", lambda route: route.abort())
    phone.wait_for_timeout(600)  # Playwright scrolls the page to retry a button that is resting.
    phone.get_by_role("button", name="Roll 3d6").click()
    expect(phone.locator("#launch .refusal")).to_be_visible()
    expect(phone.locator("#roll-button[data-resting]")).to_have_count(0)
    for part in ("#odds .num", "#launch .note", "#launch .refusal", "#roll-button"):
        assert uncovered(phone.locator(part)), part
