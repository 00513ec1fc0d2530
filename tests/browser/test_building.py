from playwright.sync_api import expect

from tests.browser.conftest import PHONE, open_step


def row(page, skill):
    return page.locator(".skill", has=page.get_by_role("heading", name=skill, exact=True))


def test_the_builder_explains_locks_saves_each_click_and_undoes(screens, demo):
    page = screens.seated(demo, "player", PHONE)
    page.get_by_text("More", exact=True).click()
    page.get_by_role("link", name="Characters").click()
    page.get_by_role("link", name="New character").click()
    page.get_by_label("Character’s name").fill("Wren")
    page.keyboard.press("Enter")
    open_step(page, "Skills")
    xeno, left = row(page, "Xenopsychology"), page.locator("#purse .num")
    xeno.get_by_role("button", name="Adept").click()
    expect(xeno.get_by_role("alert")).to_contain_text("Rank 2 of Xenopsychology needs a Minor insanity")
    xeno.get_by_role("link", name="Go to insanities").click()
    page.get_by_label("Name of the new insanity").fill("Counts stairs")
    page.get_by_role("radio", name="Major").check()
    page.get_by_role("button", name="Take it").click()
    expect(page.get_by_label("Name of the new insanity")).to_be_empty()
    open_step(page, "Skills")
    xeno.get_by_role("button", name="Adept, open").click()
    expect(left).to_have_text("7")
    open_step(page, "Traits")
    page.get_by_role("group", name="Counts stairs").get_by_role("button", name="Minor").click()
    open_step(page, "Skills")
    expect(xeno).to_contain_text("bought 3, effective 2")
    xeno.locator("summary").click()
    expect(xeno.get_by_role("list")).to_contain_text("−1 Dormant")
    page.keyboard.press("Escape")
    xeno.get_by_role("button", name="Adept, dormant").click()
    expect(left).to_have_text("8")

    page.get_by_label("Search skills").fill("ride")
    expect(page.locator("#skills .skill")).to_have_count(2)
    page.get_by_role("button", name="Buy Ride Horse · 1 XP").click()
    row(page, "Ride Pegasus").get_by_role("button", name="Raise Charisma").click()
    row(page, "Ride Pegasus").get_by_role("button", name="Apprentice, open").click()
    expect(left).to_have_text("6")
    open_step(page, "Who")
    page.get_by_label("Private notes").fill("Afraid of heights")
    page.reload()
    expect(left).to_have_text("6")
    expect(page.get_by_label("Private notes")).to_have_value("Afraid of heights")


def test_the_gm_builds_a_requirement_by_clicking_and_an_open_sheet_follows(screens, demo):
    gm, player = screens.seated(demo, "gm"), screens.seated(demo, "player")
    player.get_by_role("link", name="Whole sheet").click()
    player.get_by_role("link", name="Grow").click()
    gm.get_by_role("link", name="Library").click()
    gm.get_by_role("link", name="Add a skill").click()
    gm.get_by_label("Name", exact=True).fill("Tide Law")
    rank = gm.get_by_role("region", name="Rank 1")
    rank.get_by_role("button", name="+ Trait").click()
    rank.get_by_role("button", name="Remove this condition").click()
    expect(rank).to_contain_text("No conditions")
    rank.get_by_role("button", name="+ Skill").click()
    rank.get_by_label("Skill needed").select_option(label="Law")
    rank.get_by_role("button", name="+ Group").click()
    group = rank.get_by_role("group", name="Group")
    group.get_by_role("button", name="+ Insanity").click()
    group.get_by_label("Insanity needed").select_option("ruling")
    group.get_by_role("button", name="+ Trait").click()
    group.get_by_label("Trait needed").select_option(label="Willpower")
    gm.get_by_role("button", name="Save").click()
    words = "Law 1 and (a Ruling insanity or Willpower +1)"
    expect(gm.locator("main")).to_contain_text(f"Rank 1 needs {words}.")
    expect(row(player, "Tide Law")).to_contain_text(words)
    gm.get_by_role("link", name="Edit Tide Law").click()
    gm.get_by_role("button", name="Save").click()
    expect(gm.locator("main")).to_contain_text(f"Rank 1 needs {words}.")
    gm.get_by_role("button", name="Retire Tide Law").click()
    expect(row(player, "Tide Law")).to_have_count(0)


def test_a_player_asks_for_a_rank_and_the_gm_accepts_in_the_log(screens, demo):
    gm, player = screens.seated(demo, "gm"), screens.seated(demo, "player", PHONE)
    player.get_by_role("link", name="Whole sheet").click()
    player.get_by_role("link", name="Grow").click()
    row(player, "Law").get_by_role("link", name="Apprentice").click()
    player.get_by_label("How was it learned?").fill("Read the charter")
    player.get_by_role("button", name="Ask the GM").click()
    expect(player.locator("#page")).to_contain_text("Waiting for the GM: Law 1")
    gm.locator("#cards .waiting", has_text="Read the charter").get_by_role("button", name="Accept").click()
    expect(player.locator(".held-skill", has_text="Law")).to_contain_text("+1 Apprentice")
    expect(player.locator("#purse .num")).to_have_text("0")


def test_a_failed_click_is_never_silent_and_leaves_the_page_standing(screens, demo):
    page = screens.seated(demo, "gm")
    page.goto(f"/c/{demo.id}/characters/{demo.character('player')['id']}/")
    raise_mighty, toast = page.get_by_role("button", name="Raise Mighty"), page.locator("#toast")
    page.route("**/traits/*/", lambda route: route.fulfill(status=500, content_type="text/html", body="Oops"), times=1)
    raise_mighty.click()
    expect(toast).to_contain_text("nothing was done")
    toast.get_by_role("button").click()
    page.route("**/traits/*/", lambda route: route.abort(), times=1)
    raise_mighty.click()
    expect(toast).to_contain_text("nothing was done")
    page.context.clear_cookies(name="thrice_session")
    raise_mighty.click()
    expect(toast).to_contain_text("signed out")
    expect(page.get_by_role("heading", level=1)).to_have_text("Ilse Varga")


def test_notes_typed_offline_or_at_the_same_time_as_the_gms_are_never_lost(screens, demo):
    page, ilse = screens.seated(demo, "player", PHONE), demo.character("player")["id"]
    page.get_by_role("link", name="Whole sheet").click()
    page.get_by_role("link", name="Name, notes, XP and more").click()
    notes, progress = page.get_by_label("Private notes"), page.locator("#saving")
    notes.focus()
    demo.call("gm", "PATCH", f"characters/{ilse}/", {"private_notes": "From the GM"})
    expect(notes).to_have_value("From the GM")
    page.context.set_offline(True)
    notes.fill("From the phone")
    expect(progress).to_have_text("Not saved")
    demo.call("gm", "PATCH", f"characters/{ilse}/", {"private_notes": "From the GM, again"})
    page.context.set_offline(False)
    expect(progress).to_have_text("Saved")
    expect(page.locator("#about .refusal")).to_contain_text("Somebody else changed this")
    assert demo.character("player")["private_notes"] == "From the GM, again\n\nFrom the phone"

    page.get_by_label("Name", exact=True).fill("")
    page.get_by_label("Description").fill("Taller")
    demo.call("gm", "POST", "awards/", {"characters": [ilse], "xp": 4})
    expect(page.locator("#purse .num")).to_have_text("5")
    expect(page.locator("#name-refused")).to_have_text("Give a name.")
    expect(progress).to_have_text("Not saved")


def test_an_open_sheet_follows_its_character_to_another_player_and_back(screens, demo):
    page, ilse = screens.seated(demo, "player"), demo.character("player")
    page.get_by_role("link", name="Whole sheet").click()
    for seat, notes in ((demo.character("other_player")["seat"], 0), (ilse["seat"], 1)):
        demo.call("gm", "PATCH", f"characters/{ilse['id']}/", {"seat": seat})
        expect(page.get_by_label("Private notes")).to_have_count(notes)


def test_a_token_is_made_once_however_often_the_page_is_reloaded(screens, demo):
    page = screens.seated(demo, "player")
    page.get_by_text("More", exact=True).click()
    page.get_by_role("link", name="Account").click()
    page.get_by_label("What is it for?").fill("Bot")
    page.get_by_role("button", name="Make a token").click()
    expect(page.get_by_label("Your new token")).to_be_visible()
    page.reload()
    page.get_by_role("button", name="Revoke Bot").click()
    expect(page.get_by_role("button", name="Revoke Bot")).to_have_count(0)


SMALL = {"width": 360, "height": 640}


def fits(page):
    expect(page.locator("#purse")).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") <= SMALL["width"]


def test_a_character_is_built_in_steps_on_a_small_phone_in_each_preset(screens, demo):
    page = screens.seated(demo, "player", SMALL)
    for preset in ("3d6", "edge", "double-edged", "grid", "two-sides", "one-shot", "after-dark", "custom"):
        table = demo.call("player", "POST", "../", {"name": preset, "preset": preset})["id"]
        draft = demo.call("player", "POST", f"../{table}/characters/", {"name": "Wren"})["id"]
        page.goto(f"/c/{table}/characters/{draft}/build/who/")
        while page.locator("#step-after").count():
            fits(page)
            with page.expect_navigation():
                page.locator("#step-after").click()
        expect(page.locator("#review")).to_contain_text("unspent" if preset == "3d6" else "Needed")
        if preset == "two-sides":
            open_step(page, "The coins")
            for line in range(1, 7):
                page.get_by_role("button", name=f"Toss for line {line}").click()
        else:
            page.get_by_role("button", name="Surprise me").click()
            expect(page.locator("#review")).to_contain_text("Nothing is missing")
        fits(page)
        page.get_by_role("button", name="Ready to play").click()
        page.wait_for_url(f"**/c/{table}/?character={draft}*")


def test_a_goal_is_planned_and_pinned_and_the_next_step_is_asked_for_once_it_can_be_afforded(screens, demo):
    page, ilse = screens.seated(demo, "player", SMALL), demo.character("player")["id"]
    demo.call("gm", "POST", "awards/", {"characters": [ilse], "xp": -1})
    page.get_by_role("link", name="Whole sheet").click()
    assert page.evaluate("document.documentElement.scrollHeight") < 2.5 * SMALL["height"]
    page.get_by_role("link", name="Grow").click()
    page.get_by_role("link", name="Plan for it: Ride Pegasus").click()
    page.get_by_role("button", name="Pin as the goal").click()
    expect(page.locator(".node.open")).to_contain_text("1 XP short")
    demo.call("gm", "POST", "awards/", {"characters": [ilse], "xp": 1})
    page.get_by_role("link", name="Ask for Ride Horse 1").click()
    expect(page.get_by_label("How was it learned?")).to_be_visible()
    page.get_by_role("link", name="Home", exact=True).click()
    expect(page.locator("main")).to_contain_text("can afford Ride Horse 1")


def test_taps_on_slow_wifi_all_count_though_the_next_step_is_opened_at_once(screens, demo):
    page = screens.seated(demo, "player", SMALL)
    draft = demo.call("player", "POST", "characters/", {"name": "Wren"})["id"]
    page.goto(f"/c/{demo.id}/characters/{draft}/")
    held = []
    page.route("**/traits/*/", lambda route: held.append(route), times=1)
    for name in ("Lower Mighty", "Raise Charisma", "Raise Willpower"):
        page.get_by_role("button", name=name).click()
    page.get_by_role("link", name="Next: Skills").click()
    held[0].continue_()
    page.wait_for_url("**/build/skills/")
    assert [rating["value"] for rating in demo.call("player", "GET", f"characters/{draft}/")["ratings"]] == [-1, 1, 1]
