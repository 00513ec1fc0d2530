"""The journal, from a GM's preparation to a player's phone."""

import re
from base64 import b64encode

from playwright.sync_api import expect

from tests.browser.bad_wifi import on_bad_wifi, set_network, tap, wait_for_quiet
from tests.browser.conftest import PHONE, SMALL_PHONE
from tests.browser.test_story import open_the_menu
from tests.cast import picture

PASTE = """(field, png) => {
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File([Uint8Array.from(atob(png), letter => letter.charCodeAt(0))], "map.png"));
    field.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true, cancelable: true}));
}"""


def test_a_place_is_prepared_and_a_player_reads_its_revealed_secret_on_a_phone(screens, demo):
    gm, phone, other = (
        screens.seated(demo, *seat) for seat in (["gm"], ["player", SMALL_PHONE], ["other_player", PHONE])
    )
    gm.get_by_role("link", name="Journal").click()
    gm.get_by_role("link", name="Write a page").click()
    gm.get_by_label("Title").fill("The Lighthouse")
    gm.get_by_label("Kind").select_option("place")
    text = gm.get_by_label("What it says")
    text.press_sequentially("Dark, says [[roc")
    expect(gm.locator("#offers button")).to_have_text([re.compile("Captain Roche")])
    expect(gm.locator("#offers")).to_have_attribute("data-for", "roc")
    text.press("Enter")
    text.evaluate(PASTE, b64encode(picture((900, 600))).decode())
    expect(text).to_have_value(re.compile(r"\[\[Captain Roche\]\]\n!\[\]\(pictures/"))
    gm.get_by_role("button", name="Secret").click()
    gm.keyboard.type("The keeper is still up there.")
    gm.reload()  # The draft comes back.
    gm.get_by_role("button", name="Preview").click()
    expect(gm.locator("#writer-preview .passage")).to_contain_text("The keeper is still up there.")
    gm.get_by_role("button", name="Save").click()

    gm.locator(".plate img").click()
    gm.get_by_text("Add a pin").click()
    gm.locator("#frame img").click(position={"x": 100, "y": 100})
    gm.get_by_label("The page that it leads to").fill("The Chapel")
    gm.get_by_role("button", name="Put the pin there").click()
    gm.get_by_role("link", name="Journal").click()
    gm.locator("#contents").get_by_role("link", name="The Lighthouse").click()
    gm.get_by_role("button", name="Show", exact=True).click()

    for player in (phone, other):
        player.get_by_role("link", name="Log").click()
        player.get_by_role("link", name="Read The Lighthouse").click()
        expect(player.locator("#folio .legend")).to_contain_text("The Chapel")
    expect(phone.locator("#folio")).not_to_contain_text("keeper")
    on_bad_wifi(gm).get_by_text("Reveal…").click()
    gm.locator(".passage").get_by_label(demo.printed["logins"]["player"]["name"]).check()
    set_network(gm, 200, "lost reply")
    tap(gm, gm.get_by_role("button", name="To those ticked"), times=2)
    wait_for_quiet(gm)
    expect(phone.locator("#folio .passage")).to_contain_text("The keeper is still up there.")
    expect(other.locator("#folio")).not_to_contain_text("keeper")
    told = [card for card in demo.call("player", "GET", "log/")["results"] if card.get("text") == "The Lighthouse"]
    assert [card["is_a_secret"] for card in told] == [True, False]

    phone.locator(".plate img").click()
    phone.get_by_role("button", name="Zoom").click()
    assert phone.locator("#frame img").bounding_box()["width"] > 900
    assert "The Lighthouse" not in [news["title"] for news in demo.call("player", "GET", "news/")["results"]]


def test_the_plan_is_played_from_the_notes_and_the_session_ends_on_home(screens, demo):
    gm = screens.seated(demo, "gm", timezone_id="Europe/Oslo")
    phone = screens.seated(demo, "player", PHONE, timezone_id="America/New_York", locale="en-GB")
    phone.get_by_role("link", name="Home").click()
    gm.get_by_role("link", name="Plan", exact=True).click()
    gm.get_by_role("button", name="Bring in: Drowned sailor").click()
    expect(gm.locator("#party")).to_contain_text("Drowned sailor 3")
    gm.get_by_role("button", name="Set up").click()
    expect(gm.locator("#difficulty")).to_have_value("2")
    gm.get_by_role("button", name="Ask: Swimming").click()
    expect(phone.locator("#to-dos")).to_contain_text("Swimming")

    open_the_menu(gm)
    gm.get_by_role("link", name="End the session").click()
    gm.get_by_label("The recap").fill("We got out, wet.")
    gm.get_by_role("button", name="End the session").click()
    expect(phone.locator("#last")).to_contain_text("We got out, wet.")

    gm.get_by_role("button", name="Call off").click()
    gm.get_by_role("link", name="Set a date").click()
    year = int(demo.call("gm", "GET", "log/")["results"][0]["created_at"][:4]) + 1
    gm.get_by_label("When").fill(f"{year}-07-01T19:30")
    gm.get_by_role("button", name="Save").click()
    expect(phone.locator("#next h3")).to_contain_text("13:30")
    phone.get_by_role("button", name="Maybe").click()
    expect(gm.locator("#next .maybe")).to_contain_text("Noor")

    gm.goto(f"/c/{demo.id}/journal/import/")
    gm.get_by_label("A zip of a folder").set_input_files({"name": "Inn.md", "mimeType": "", "buffer": b"Warm beer."})
    gm.get_by_role("button", name="Import them").click()
    expect(gm.get_by_text("1 page came in.")).to_be_visible()
    gm.get_by_role("link", name="Search", exact=True).click()
    gm.wait_for_url("**/search/")
    gm.keyboard.type("beer")
    expect(gm.locator("#found")).to_contain_text("Warm beer.")
