"""An evening of the whole game. The campaign allows real dice, so that the story's rolls fall as it needs."""

import re

from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.cast import SAMPLE


def set_the_scene(demo):
    """Noor plays Wren, who has the ranks that the story calls for."""
    demo.call("gm", "PATCH", "", {"settings": {"real_dice": True, "depth_of_knowledge": True}})
    for request in demo.call("gm", "GET", "inbox/")["results"]:
        if request["kind"] != "petition":
            demo.call("gm", "DELETE", f"inbox/{request['id']}/")
    demo.call(
        "gm",
        "PATCH",
        f"characters/{demo.character('player')['id']}/",
        {"seat": demo.call("other_player", "GET", "")["seat"]},
    )
    wren = demo.call("player", "POST", "characters/", {"name": "Wren"})["id"]
    demo.call("player", "POST", f"characters/{wren}/insanities/", {"name": "Counts stairs", "degree": "minor"})
    skills = {skill["name"]: skill["id"] for skill in demo.call("gm", "GET", "skills/")["results"]}
    for skill, rank in {"History": 1, "Writing": 1, "Cooking": 2, "Xenopsychology": 2}.items():
        demo.call("player", "PUT", f"characters/{wren}/skills/{skills[skill]}/", {"rank": rank})
    demo.call("player", "PATCH", f"characters/{wren}/", {"state": "playing"})
    return wren


def throw(phone, faces):
    if not phone.locator("#roll").get_by_label("Die 1").is_visible():
        phone.locator("#roll").get_by_text("I threw real dice").click()
    for place, face in enumerate(faces, 1):
        phone.locator("#roll").get_by_label(f"Die {place}").fill(face)
    phone.get_by_role("button", name="Use my dice").click()


def open_the_menu(gm):
    gm.get_by_label("Sessions, scenes and more").click()


def open_actor(gm, name):
    gm.locator("#party summary.actor", has_text=name).click()


def open_due(gm, words):
    row = gm.locator("#dues > details", has_text=words)
    row.locator("summary.due").click()
    return row.locator("article")


def call_for(gm, who, what, *points):
    ask = gm.get_by_role("form", name="Call for a roll")
    ask.locator("#who label", has_text=who).click()
    ask.get_by_label("Find anything to roll").fill(what)
    ask.get_by_label("Difficulty", exact=True).fill(str(len(points)))
    for number, point in enumerate(points, 1):
        ask.get_by_label(f"Name of point {number}").fill(point)
    return ask


def tab(phone, name):
    phone.get_by_role("navigation", name="Table").get_by_role("link", name=name).click()


def test_a_historian_learns_researches_forges_cooks_and_is_cured(screens, demo):
    wren = set_the_scene(demo)
    gm, phone = screens.seated(demo, "gm"), screens.seated(demo, "player", PHONE)

    gm.get_by_role("link", name="Library").click()
    gm.get_by_role("link", name="Knowledge").click()
    gm.get_by_role("link", name="Prepare a subject").click()
    gm.get_by_label("Subject").fill("The Salt Tower")
    gm.get_by_label("Topic").fill("Towers")
    facts = {"0–1": "It is old.", "2–3": "It leans.", "4–5": "It is hollow.", "6–7": "It has a twin."}
    for tier, fact in facts.items():
        gm.get_by_label(f"Depth {tier}").fill(fact)
    gm.get_by_role("button", name="Save").click()
    gm.get_by_role("link", name="Edit The Chapel Muniments").click()
    gm.get_by_label("Towers").select_option("6")
    gm.get_by_role("button", name="Save").click()
    gm.get_by_role("link", name="Table", exact=True).click()

    # An Apprentice historian rolls 14 on a building, and learns three tiers.
    phone.get_by_role("link", name="Consult Knowledge").first.click()
    phone.get_by_label("Subject").fill("the salt tower")
    phone.get_by_label("With which skill").select_option(label="With History +1")
    throw(phone, "455")
    expect(phone.locator("#newest")).to_contain_text("Depth 5")
    tab(phone, "Sheet")
    phone.get_by_role("link", name="Journal", exact=True).click()
    tower = phone.get_by_role("article", name="The Salt Tower")
    expect(tower.locator(".story")).to_have_text(list(facts.values())[:3])
    assert "twin" not in phone.content()

    # She researches in an archive.
    open_the_menu(gm)
    gm.get_by_role("link", name="Tell or research").click()
    gm.get_by_label("Character").select_option(label="Wren")
    gm.get_by_label("Subject").fill("The Salt Tower")
    gm.get_by_role("button", name="Research it").click()
    expect(tower.locator(".story")).to_have_text(list(facts.values()))
    tower.get_by_role("button", name="Depth 6–7").click()
    expect(gm.locator("#cards")).to_contain_text("The Salt Tower: It has a twin.")

    # She forges a letter with Writing +1 on a roll of 11, and the GM names the flaw.
    phone.get_by_role("link", name="Table").click()
    phone.get_by_role("link", name=re.compile("^Writing")).click()
    phone.get_by_label("What are you trying?").fill("forge a letter")
    throw(phone, "344")
    forgery = open_due(gm, "forge a letter")
    expect(forgery).to_contain_text("11 + 1 = 12")
    forgery.get_by_label("What happens").fill("The seal is last year’s")
    forgery.get_by_role("button", name="Put it on the card").click()
    expect(forgery).to_have_count(0)
    tab(phone, "Log")
    expect(phone.locator("#cards article", has_text="forge a letter")).to_contain_text("The seal is last year’s")

    # The cook talks difficulty 3 down to 1.
    ask = call_for(gm, "Wren", "Cooking", "Strange ingredients", "A camp fire", "A fussy guest")
    expect(ask).to_contain_text("50.0%")
    ask.get_by_role("button", name="Ask", exact=True).click()
    mine, theirs = phone.locator("#tray article"), gm.locator("#cards article", has_text="asks Wren to roll")
    expect(mine.get_by_role("button", name="Roll 3d6 − 1")).to_be_visible()
    for point, how, chance in (("Find help", "Tomas peels", "62.5%"), ("A camp fire", "I borrow a kitchen", "74.1%")):
        mine.get_by_text("Address a point").click()
        mine.get_by_label(point).check()
        mine.get_by_label("What you do about it").fill(how)
        mine.get_by_role("button", name="Send").click()
        gm.locator("#tray article", has_text=how).get_by_role("button", name="Accept").click()
        for card in (mine, theirs):
            expect(card.locator(".chance")).to_have_text(chance)
    mine.get_by_role("button", name="Roll 3d6 + 1").click()
    expect(gm.locator("#cards article").first).to_contain_text("As the GM asked")
    expect(mine).to_have_count(0)

    # A cured insanity lowers Xenopsychology on the player's open sheet.
    tab(phone, "Sheet")
    xenopsychology = phone.get_by_role("link", name=re.compile("^Xenopsychology"))
    expect(xenopsychology.locator(".num")).to_have_text("+2")
    open_actor(gm, "Wren")
    gm.locator(f"#glance-{wren}").get_by_role("link", name="Sheet").click()
    gm.get_by_role("button", name="Cure").click()
    expect(xenopsychology.locator(".num")).to_have_text("+1")
    expect(xenopsychology).to_contain_text("Rank 2 is dormant")


def test_the_gm_writes_a_move_by_clicking_and_a_player_makes_it_and_spends_its_tokens(screens, demo):
    demo.call("gm", "PATCH", "", {"settings": {"real_dice": True}})
    gm, phone = screens.seated(demo, "gm"), screens.seated(demo, "player", PHONE)
    gm.get_by_role("link", name="Library").click()
    gm.get_by_role("link", name="Moves").click()
    gm.get_by_role("link", name="Write a move").click()
    gm.get_by_label("Name", exact=True).fill("Hold Fast")
    gm.get_by_label("What sets it off").fill("you brace against the sea")
    preview = gm.locator("#move-preview")
    expect(preview).to_contain_text("When you brace against the sea, roll 3d6:")
    gm.get_by_label("Dice", exact=True).select_option(label="roll 3d6 + Mighty")
    expect(preview).to_contain_text("roll 3d6 + Mighty:")
    for outcome, count, span in (("Strong success", "3", "scene"), ("Weak success", "d6/2", "now")):
        section = gm.get_by_role("region", name=outcome)
        section.get_by_label("What happens").fill("Spend a token to keep your footing.")
        section.get_by_role("button", name="+ Tokens").click()
        section.get_by_label("How many").select_option(count)
        section.get_by_label("How long", exact=True).select_option(span)
    failure = gm.get_by_role("region", name="Failure")
    failure.get_by_label("What happens").fill("You go under.")
    failure.get_by_role("button", name="+ Effect").click()
    failure.get_by_label("Modifier").select_option("-1")
    failure.get_by_label("How long", exact=True).select_option("until")
    failure.get_by_label("Until what").fill("you rest somewhere dry")
    gm.get_by_role("button", name="Save").click()
    expect(failure.get_by_role("alert")).to_contain_text("Name the effect")
    failure.get_by_label("Name of the effect").fill("Half drowned")
    expect(preview).to_contain_text("Half drowned: −1 on all rolls, until you rest somewhere dry")
    gm.get_by_role("button", name="Save").click()
    expect(gm.get_by_text("Hold Fast is saved.")).to_be_visible()
    stored = next(move for move in demo.call("gm", "GET", "moves/")["results"] if move["name"] == "Hold Fast")
    assert stored.items() >= SAMPLE["moves"][1].items()

    phone.get_by_role("link", name=re.compile("^Hold Fast")).click()
    throw(phone, "565")
    expect(phone.locator("#newest")).to_contain_text("3 tokens for this scene")
    tab(phone, "Sheet")
    tokens = phone.get_by_role("article", name="Hold Fast")
    tokens.get_by_role("button", name="Spend").dblclick()
    expect(tokens).to_contain_text("2 tokens")
    gm.get_by_role("link", name="Table", exact=True).click()
    expect(gm.locator("#party")).to_contain_text("2 tokens")
    open_the_menu(gm)
    gm.get_by_role("link", name="End the session").click()
    gm.get_by_role("button", name="End the session").click()
    expect(tokens).to_have_count(0)
    expect(gm.locator("#last")).to_contain_text("Session 2")


def test_the_move_form_follows_its_lists_and_a_new_part_is_ready_to_type_in(screens, demo):
    gm = screens.seated(demo, "gm")
    gm.goto(f"/c/{demo.id}/library/moves/new/")
    gm.get_by_label("Dice", exact=True).select_option(label="flip a coin")
    expect(gm.get_by_role("region", name="Heads")).to_be_visible()
    gm.get_by_role("combobox", name="Who has it").select_option("granted")
    gm.get_by_label("Granted by").select_option(label="Law")
    gm.get_by_role("button", name="+ Option").click()
    expect(gm.get_by_role("textbox", name="Option", exact=True)).to_be_focused()
    gm.keyboard.type("A quiet way in")
    expect(gm.locator("#move-preview")).to_contain_text("A quiet way in")


def test_the_gm_gives_an_effect_and_a_player_hears_of_their_flip_without_the_log(screens, demo):
    gm, phone = screens.seated(demo, "gm"), screens.seated(demo, "other_player", PHONE)
    gm.get_by_role("link", name="Table", exact=True).click()
    open_actor(gm, "Tomas")
    gm.get_by_role("link", name="Give Tomas").click()
    gm.get_by_label("What they are").fill("Half typed")
    gm.get_by_label("Name of the effect").fill("Cold")
    gm.get_by_label("Modifier").select_option("-1")
    gm.get_by_role("button", name="Give the effect").click()
    expect(phone.get_by_role("article", name="Cold")).to_contain_text("−1 on all rolls, for this scene")
    expect(gm.get_by_text("It is on Tomas")).to_be_visible()
    expect(gm.get_by_label("What they are")).to_have_value("Half typed")
    phone.get_by_role("link", name=re.compile("^Thieves")).click()
    phone.get_by_role("button", name="Use Language").click()
    expect(phone.locator("#newest")).to_contain_text("It is with the GM")


def test_what_is_half_answered_survives_other_peoples_changes(screens, demo):
    gm, phone = screens.seated(demo, "gm"), screens.seated(demo, "player", PHONE)
    gm.get_by_role("link", name="Table", exact=True).click()
    ask = call_for(gm, "Tomas Reed", "Law", "Rain")
    ask.get_by_text("More terms").click()
    ask.get_by_label("Plenty").check()
    flaw = open_due(gm, "under the quay")
    flaw.get_by_label("Kind of catch").select_option("bargain")
    flaw.get_by_label("What happens").fill("A scrape")
    phone.get_by_role("link", name="You have a choice to make").click()
    phone.locator("#tray").get_by_label("as far as the hall").check()
    demo.call("gm", "POST", "requests/", {"characters": [demo.character("player")["id"]], "rating": "Law"})
    demo.call(
        "player",
        "POST",
        "flips/",
        {"character": demo.character("player")["id"], "language": "Common Speech", "use": "eavesdrop"},
    )
    expect(gm.locator("#tray")).to_contain_text("Eavesdrop")
    expect(phone.locator("#tray article")).to_have_count(2)
    for ticked in (
        ask.get_by_label("Tomas Reed"),
        ask.get_by_label("Plenty"),
        phone.locator("#tray").get_by_label("as far as the hall"),
    ):
        expect(ticked).to_be_checked()
    expect(ask.get_by_label("Name of point 1")).to_have_value("Rain")
    expect(ask.get_by_label("Find anything to roll")).to_have_value("Law")
    expect(flaw.get_by_label("Kind of catch")).to_have_value("bargain")
    expect(flaw.get_by_label("What happens")).to_have_value("A scrape")
    phone.locator("#tray").get_by_role("button", name="Pick").click()
    expect(phone.locator("#cards article", has_text="bluff")).to_contain_text("picked")
