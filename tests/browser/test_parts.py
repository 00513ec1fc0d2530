"""An open page fetches only the part that changed."""

from urllib.parse import urlsplit

from playwright.sync_api import expect


def asked_by(page):
    """What the page asks for from now on, besides following the log."""
    addresses = []

    def note(request):
        address = urlsplit(request.url)
        within = address.path.split("/", 3)[-1]
        if not within.startswith(("log/stream/", "log/read/")):
            addresses.append(f"{within}panel" if "part=panel" in address.query else within)

    page.on("request", note)
    return addresses


def test_a_preview_and_its_roll_fetch_only_the_panel_and_the_gm_only_their_inbox(screens, demo):
    gm, player = screens.seated(demo, "gm"), screens.seated(demo, "other_player")
    gm.get_by_role("link", name="Table", exact=True).click()
    gm.wait_for_load_state()
    by_the_player = asked_by(player)
    player.locator("#sheet").get_by_role("link", name="Willpower").click()
    expect(player.locator("#roll h2")).to_contain_text("Willpower")
    player.locator("#note").fill("Hold on")
    player.locator("#roll-button").click()
    expect(player.locator("#note")).to_be_empty()
    expect(player.locator("#cards > article").first).to_contain_text("Willpower")
    player.wait_for_timeout(500)
    assert by_the_player == ["desk/panel", "roll/"]

    by_the_gm = asked_by(gm)
    character = demo.call("gm", "GET", "rolls/")["results"][0]["character"]
    demo.call("other_player", "POST", "requests/", {"characters": [character], "rating": "Willpower", "note": "May I?"})
    expect(gm.locator("#tray")).to_contain_text("May I?")
    gm.wait_for_timeout(500)
    assert by_the_gm == ["screen/inbox/"]


def test_odds_that_come_late_do_not_put_back_the_note_of_a_roll_that_was_made(screens, demo):
    player, held = screens.seated(demo, "other_player"), []
    player.locator("#sheet").get_by_role("link", name="Willpower").click()
    expect(player.locator("#roll h2")).to_contain_text("Willpower")
    player.locator("#note").fill("Hold on")
    player.route("**/desk/?*", lambda route: held.append(route), times=1)
    player.locator("#sheet").get_by_role("link", name="Willpower").click()
    player.locator("#roll-button").click()
    expect(player.locator("#roll h2")).to_contain_text("Willpower")
    for route in held:
        route.continue_()
    player.wait_for_timeout(300)
    assert held and player.locator("#note").input_value() == ""


def test_somebody_with_an_open_request_comes_back_to_the_gms_party(screens, demo):
    character = demo.roll("player", "before")["character"]
    demo.call("gm", "POST", "requests/", {"characters": [character], "rating": "Willpower"})
    demo.call("gm", "PATCH", f"characters/{character}/", {"state": "away"})
    gm = screens.seated(demo, "gm")
    gm.get_by_role("link", name="Table", exact=True).click()
    expect(gm.locator("#party .glance").first).to_be_visible()
    expect(gm.locator(f"#glance-{character}")).to_have_count(0)
    demo.call("gm", "PATCH", f"characters/{character}/", {"state": "playing"})
    expect(gm.locator(f"#glance-{character}")).to_be_visible()


def test_what_is_picked_during_a_slow_roll_stays_picked_and_the_rolls_difficulty_goes(screens, demo):
    player, held = screens.seated(demo, "other_player"), []
    player.locator("#sheet").get_by_role("link", name="Willpower").click()
    expect(player.locator("#roll h2")).to_contain_text("Willpower")
    player.locator("[name=new_point]").fill("Dark")
    player.route("**/roll/", lambda route: held.append(route))
    player.locator("#roll-button").click()
    player.locator("#sheet").get_by_role("link", name="Charisma").click()
    expect(player.locator("#roll h2")).to_contain_text("Charisma")
    held[0].continue_()
    expect(player.locator("[name=new_point]")).to_be_empty()
    expect(player.locator("#roller .sum")).not_to_contain_text("Dark")
    expect(player.locator("#roll h2")).to_contain_text("Charisma")
    expect(player.locator("#sheet [aria-current]")).to_contain_text("Charisma")


def test_a_note_that_is_typed_during_a_slow_roll_is_kept(screens, demo):
    player, held = screens.seated(demo, "other_player"), []
    player.locator("#note").fill("First")
    player.route("**/roll/", lambda route: held.append(route))
    player.locator("#roll-button").click()
    player.locator("#note").fill("Second")
    with player.expect_response("**/roll/"):
        held[0].continue_()
    expect(player.locator("#cards > article").first).to_contain_text("First")
    player.wait_for_timeout(300)
    assert player.locator("#note").input_value() == "Second"
