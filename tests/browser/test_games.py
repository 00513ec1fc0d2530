"""Each game, from making the campaign to a roll in the log."""

import re

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.conftest import SMALL_PHONE, WCAG, open_step
from tests.browser.test_story import open_actor, open_due, open_the_menu, tab


def sound(*pages):
    for page in pages:
        page.evaluate("scrollTo(0, 0)")  # Or axe takes a control that has scrolled under a pinned bar for a small one.
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url
        results = Axe().run(page, options={"runOnly": WCAG, "resultTypes": ["violations"]})
        assert results.violations_count == 0, f"{page.url}\n{results.generate_report()}"


def pick(phone, name):
    tab(phone, "Sheet")
    phone.locator("#sheet").get_by_role("link", name=re.compile(name)).click()


def newest(gm):
    return gm.locator("#cards article").first


def change_settings(gm, *labels):
    gm.get_by_role("link", name="Settings").click()
    for label in labels:
        gm.get_by_label(label).check()
    gm.get_by_role("button", name="Save").click()
    gm.get_by_role("link", name="Table", exact=True).click()


def live_to_ten(phone):
    """Mechanics 4/4, turned from the Talent Tinkering, and Carbine 3/1."""
    phone.get_by_label("Age", exact=True).fill("12")
    phone.keyboard.press("Enter")
    phone.get_by_label("What happened").fill("Took the pump apart")
    expect(phone.locator(".years")).to_contain_text("Took the pump apart")
    phone.get_by_label("Suggested Edges").select_option("Tinkering")
    phone.get_by_role("link", name="Next: at 10").click()
    phone.get_by_label("Rename Tinkering").fill("Mechanics")
    phone.get_by_label("Turn it into a Skill").check()
    phone.get_by_label("Name of the Edge").fill("Carbine")
    phone.get_by_label("Tool: one signature item").check()
    expect(phone.locator("#held li")).to_have_text(
        [re.compile("Mechanics.*4/4", re.S), re.compile("Carbine.*3/1", re.S)]
    )


def allocate(phone, *columns):
    for column in columns:
        phone.get_by_label(f"{column} word").fill(f"{column}ly")
        phone.get_by_role("button", name=f"Raise {column} Ability").click()
    phone.get_by_label("Class", exact=True).fill("Cop")


def test_a_one_shot_with_a_guest_a_pause_a_death_and_a_replacement(start):
    gm, phone = start("One-shot", guest=True)
    phone.get_by_label("Suggested Edges").select_option("Lying")
    sound(phone)
    phone.get_by_role("button", name="Play").click()
    pick(phone, "^Lying")
    expect(phone.locator("#odds")).to_contain_text("66.7%")
    phone.get_by_role("button", name="Roll d6").click()
    expect(newest(gm)).to_contain_text("a chance of 4 in 6")

    phone.get_by_text("More").click()
    phone.get_by_role("button", name="Ask for a pause").click()
    for page in (gm, phone):
        expect(page.locator("#pause")).to_contain_text("Somebody asks for a pause")
    sound(gm)
    gm.get_by_role("button", name="Play on").click()
    expect(phone.locator("#pause")).to_be_empty()

    open_actor(gm, "Wren")
    gm.get_by_role("button", name="Wren dies").click()
    phone.get_by_role("link", name="Make a new character").click()
    phone.get_by_label("Character’s name").fill("Rook")
    phone.get_by_label("An Edge", exact=True).fill("Wren’s angry sister")
    phone.get_by_role("button", name="Play", exact=True).click()
    open_actor(gm, "Rook")
    expect(gm.get_by_role("group", name="Rook")).to_contain_text("Wren’s angry sister")


def test_an_edge_life_is_built_rolled_with_a_tool_and_aged_in_play(start):
    gm, phone = start("Edge")
    phone.get_by_role("button", name="Start building").click()
    open_step(phone, "Review")
    phone.get_by_role("button", name="Ready to play").click()
    expect(phone.locator("#purse").get_by_role("alert")).to_contain_text("Choose Wren’s age")
    phone.get_by_role("link", name="Go there").click()
    live_to_ten(phone)
    sound(phone)
    phone.get_by_role("button", name="Ready to play").click()
    pick(phone, "^Carbine")
    phone.get_by_label("Theory: knowing it").check()
    expect(phone.locator("#launch")).to_contain_text("only on top of a Skill")
    phone.get_by_label("With a Skill or Talent").select_option(label="With Mechanics 4/4")
    phone.get_by_role("radio", name="8", exact=True).check()
    sound(phone)
    phone.get_by_role("button", name="Roll d6 + 5 against 8").click()
    expect(newest(gm).get_by_role("listitem")).to_have_text([re.compile(r"4\s+Mechanics"), re.compile(r"1\s+Carbine")])

    open_the_menu(gm)
    gm.get_by_text("Years pass").click()
    gm.get_by_role("textbox", name="years").fill("3")
    gm.get_by_role("button", name="Age them").click()
    tab(phone, "Sheet")
    phone.get_by_role("link", name="Open the sheet").click()
    phone.get_by_label("Name of the Edge").fill("Lying")
    phone.evaluate("window.confirm = () => false")
    phone.get_by_role("link", name="Tinkering").click()
    phone.get_by_role("button", name="Save").click()
    expect(newest(gm)).to_contain_text("Wren, at 15: Lying 2/2")
    gm.keyboard.press("Escape")
    open_actor(gm, "Wren")
    gm.locator("#party").get_by_role("link", name="Sheet").click()
    gm.get_by_text("Grant an Edge").click()
    gm.get_by_label("Name of the Edge to grant").fill("The Sea")
    gm.get_by_label("Kind of the Edge to grant").select_option("divine")
    gm.get_by_role("button", name="Grant it").click()
    expect(phone.locator("#held")).to_contain_text("The Sea")
    sound(gm)


def test_a_double_edged_careful_roll_that_the_gm_asks_for_outlasts_a_reload_and_a_second_tab(start):
    gm, phone = start("Double-edged")
    change_settings(gm, "Reckless rolls")  # So that any first die leaves a choice.
    phone.get_by_role("button", name="Start building").click()
    live_to_ten(phone)
    phone.get_by_role("button", name="Ready to play").click()
    ask = gm.get_by_role("form", name="Call for a roll")
    ask.locator("#who label", has_text="Wren").click()
    ask.get_by_label("Target", exact=True).fill("12")
    ask.get_by_role("button", name="Ask", exact=True).click()
    phone.get_by_role("link", name="The GM asks you to roll").click()
    card = phone.locator("#tray article")
    card.get_by_text("Mechanics").click()
    expect(card.get_by_role("button", name="Careful")).to_contain_text("41.7%")
    second_tab = phone.context.new_page()
    second_tab.goto(phone.url)
    card.get_by_role("button", name="Careful").click()

    die = newest(gm).get_by_role("img", name=re.compile(r"^Dice: \d$")).get_attribute("aria-label")
    expect(second_tab.get_by_role("button", name="Careful")).to_be_hidden()
    phone.reload()
    expect(card.get_by_role("button", name="Go on")).to_be_visible()
    tab(phone, "Roll")
    deciding = phone.get_by_role("article", name="A careful roll")
    expect(deciding.get_by_role("img", name=die)).to_be_visible()
    expect(deciding).to_contain_text(f"{max(0, int(die[-1]) - 1)} of 6 throws")
    sound(phone, gm)
    deciding.get_by_role("button", name="Go on").click()
    expect(newest(gm).get_by_role("img", name=re.compile(rf"^{die}, \d$"))).to_be_visible()
    expect(newest(gm)).to_contain_text("2 units of time")
    tab(second_tab, "Roll")
    expect(second_tab.get_by_role("button", name="Careful")).to_be_visible()


def test_a_grid_is_shaped_allocated_burned_emptied_and_given_a_second_wind(start):
    gm, phone = start("Grid")
    gm.get_by_role("link", name="Settings").click()
    gm.get_by_role("group", name="Drop a column").get_by_label("Mental").check()
    expect(gm.locator("#grid-preview")).to_contain_text("6 attributes")
    sound(gm)
    gm.get_by_role("button", name="Save").click()
    gm.get_by_role("link", name="Table", exact=True).click()
    phone.get_by_role("button", name="Start building").click()
    expect(phone.locator("#purse")).to_contain_text("point left in each column")
    allocate(phone, "Physical", "Spiritual")
    expect(phone.locator("#purse")).to_be_in_viewport()
    sound(phone)
    phone.get_by_role("button", name="Ready to play").click()
    pick(phone, "Physical Ability")
    phone.get_by_label("Physically applies").check()
    phone.get_by_label("Burn a point").check()
    phone.get_by_label("Another target").fill("13")
    expect(phone.locator("#sum")).to_have_text("2d6 + 6 against 13")
    phone.get_by_role("radio", name="10 Standard").click()
    expect(phone.locator("#sum")).to_have_text("2d6 + 6 against 10")
    sound(phone)
    phone.get_by_role("button", name="Reckless").click()
    open_actor(gm, "Wren")
    expect(gm.get_by_role("group", name="Physical Power gauge")).to_contain_text("2 of 3")
    expect(phone.get_by_label("Burn a point")).not_to_be_checked()

    gm.get_by_role("button", name="Damage Physical Power").dblclick()
    pick(phone, "Try a second wind")
    expect(phone.locator("#roll")).to_contain_text("Second wind for Physical Power")
    phone.get_by_role("button", name="Reckless").click()
    tab(phone, "Sheet")
    phone.get_by_role("button", name="Ask to reflect").click()
    open_due(gm, "reflect").get_by_role("button", name="Confirm").click()
    expect(phone.get_by_role("button", name="Ask to reflect")).to_have_count(0)


def test_a_custom_campaign_has_all_three_sections_and_rolls_each_with_its_own_dice(start):
    gm, phone = start("Your own mix")
    phone.get_by_role("button", name="Start building").click()
    open_step(phone, "Skills")
    phone.get_by_role("group", name="Law").get_by_role("button", name="Apprentice").click()
    open_step(phone, "Life")
    live_to_ten(phone)
    open_step(phone, "Grid")
    allocate(phone, "Physical", "Mental", "Spiritual")
    open_step(phone, "Review")
    phone.get_by_role("button", name="Ready to play").click()
    for rating, button, dice in (
        ("Law", "Roll 3d6 + 1", 3),
        ("Mechanics", "Roll d6 + 4", 1),
        ("Mental Ability", "Reckless", 2),
    ):
        pick(phone, rating)
        expect(phone.locator("#roll h2")).to_have_text(rating)
        phone.get_by_role("button", name=button).click()
        expect(gm.locator("#cards article", has_text=f"Wren · {rating}").locator(".die")).to_have_count(dice)
    sound(gm)


def test_with_real_dice_a_player_stops_blunders_is_stuck_and_rolls_again(screens, server):
    demo = server.demo("double-edged")
    demo.call("gm", "PATCH", "", {"settings": {"real_dice": True}})
    phone = screens.seated(demo, "player", SMALL_PHONE)
    latest, deciding = phone.locator("#newest"), phone.get_by_role("article", name="A careful roll")
    pick(phone, "^Mechanics")
    phone.get_by_text("I threw real dice").click()
    phone.locator("#roll").get_by_label("Die 1").fill("2")
    phone.get_by_role("button", name="Careful").click()
    deciding.get_by_role("button", name="Stop").click()
    expect(latest).to_contain_text("Stopped")
    phone.locator("#roll").get_by_label("Die 1").fill("1")
    phone.get_by_role("button", name="Careful").click()
    deciding.get_by_label("The second die").fill("6")
    expect(deciding.get_by_role("button", name="Stop")).to_have_count(0)
    deciding.get_by_role("button", name="Go on").click()
    phone.get_by_role("link", name="You are stuck").click()
    phone.get_by_role("button", name="Again, recklessly").click()
    expect(newest(phone)).to_contain_text("Again, after being stuck · 4 units of time so far")
