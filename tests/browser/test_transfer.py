import json
import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.conftest import SMALL_PHONE
from tests.browser.test_games import newest, sound

SAMPLES = Path(__file__).parents[1] / "samples"


def test_a_gm_shelves_a_file_starts_a_campaign_from_it_and_takes_in_a_character(screens, demo, tmp_path):
    gm = screens.seated(demo, "gm")
    gm.goto(f"/c/{demo.id}/characters/{demo.character('player')['id']}/")
    with gm.expect_download() as download:
        gm.get_by_role("link", name="Download as a file").click()
    download.value.save_as(tmp_path / "ilse.json")
    gm.goto("/")
    gm.get_by_role("link", name="Your shelf").click()
    gm.get_by_label("Or paste").fill("Lore - Sea")
    gm.get_by_role("button", name="Show what it would do").click()
    expect(gm.locator("#added")).to_contain_text("Lore (Sea)")
    gm.get_by_role("link", name="Cancel").click()
    expect(gm.get_by_label("Or paste")).to_have_value("Lore - Sea")
    gm.get_by_label("Or paste").fill("")
    gm.get_by_label("A file", exact=True).set_input_files(SAMPLES / "library.yaml")
    gm.get_by_role("button", name="Show what it would do").click()
    expect(gm.locator("#added")).to_contain_text("Tide Reading")
    gm.get_by_role("button", name="Import").click()
    gm.get_by_label("Search the library").fill("pegasus")
    expect(gm.locator("#found h2")).to_have_text("1 entry")
    sound(gm)
    gm.get_by_role("link", name="Start a campaign from it").click()
    gm.get_by_label("Name of the campaign").fill("Again")
    gm.get_by_role("button", name="Start it").click()
    gm.get_by_role("link", name="Characters").click()
    gm.get_by_role("link", name="Bring one from a file").click()
    gm.get_by_label("The character’s file").set_input_files(tmp_path / "ilse.json")
    gm.get_by_role("button", name="Check it").click()
    expect(gm.locator("main")).to_contain_text("Breaking & Entering is left out")
    gm.get_by_role("button", name="Accept").click()
    expect(gm.locator("h1")).to_have_text("Ilse Varga")


def test_a_player_rolls_free_dice_searches_the_history_shares_the_search_and_exports_it(screens, demo):
    phone = screens.seated(demo, "player", SMALL_PHONE)
    phone.goto(f"/c/{demo.id}/#log")
    phone.get_by_label("Message", exact=True).fill("/r 4d6kh3 for eels")
    phone.get_by_role("button", name="Send").click()
    expect(newest(phone).locator(".face")).to_have_count(4)
    phone.goto(f"/c/{demo.id}/history/")
    sound(phone)
    phone.get_by_role("searchbox").fill("eel")
    expect(phone.locator("#found")).to_contain_text("2 found")
    phone.reload()
    phone.get_by_text("Export").click()
    with phone.expect_download() as download:
        phone.get_by_role("link", name="JSON").click()
    assert len(json.loads(download.value.path().read_text(encoding="utf-8"))["entries"]) == 2


def test_a_sheet_of_every_system_prints_on_one_or_two_pages(screens, server):
    for preset in ("3d6", "one-shot", "edge", "grid", "after-dark", "two-sides"):
        demo = server.demo(preset)
        page = screens.seated(demo, "player")
        page.goto(f"/c/{demo.id}/characters/{demo.character('player')['id']}/print/")
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="A4"))) in (1, 2), preset
        page.close()
