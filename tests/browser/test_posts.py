from playwright.sync_api import expect

from tests.browser.conftest import SMALL_PHONE

PARAGRAPH = "The fog comes in over the quay, and the bell of the drowned church rings under it. " * 6


def test_a_scene_is_played_by_post_over_several_visits(screens, demo):
    demo.call("gm", "POST", "periods/", {"kind": "scene", "title": "The fog"})
    scene = demo.call("gm", "GET", "periods/")["results"][0]["id"]

    # Monday: the GM sets the scene, on a keyboard.
    gm = screens.seated(demo, "gm")
    box = gm.get_by_label("Message", exact=True)
    box.fill(PARAGRAPH)
    box.dispatch_event("keydown", {"key": "Enter", "isComposing": True})
    box.dispatch_event("keydown", {"key": "Enter", "keyCode": 229})
    expect(box).to_have_value(PARAGRAPH)
    for _ in range(2):
        box.press("Shift+Enter")
    box.press_sequentially("A **lamp** burns in [[The Cust")
    gm.get_by_role("button", name="The Customs House").click()
    box.press("Enter")
    expect(gm.locator("#cards .post").first.locator("strong")).to_have_text("lamp")
    expect(box).to_be_empty()

    # Tuesday: a player reads it on a phone, follows its link, answers, and mends a slip.
    phone = screens.seated(demo, "player", SMALL_PHONE, has_touch=True, is_mobile=True)
    phone.goto(f"/c/{demo.id}/story/?period={scene}")
    last = phone.locator("[data-told]").last.get_attribute("data-told")
    with phone.expect_response(lambda response: last in (response.request.post_data or "")):
        phone.get_by_role("link", name="Write what happens next").scroll_into_view_if_needed()
    phone.get_by_role("link", name="The Customs House").click()
    expect(phone.get_by_role("heading", name="The Customs House", level=1)).to_be_visible()
    phone.goto(f"/c/{demo.id}/#log")
    post = phone.locator("#cards .post").first
    post.get_by_label("More for this message").click()
    post.get_by_role("button", name="Reply").click()
    phone.keyboard.type("I nock.\nTwice.")
    phone.reload()
    expect(phone.locator("#answering")).to_be_visible()
    phone.get_by_role("button", name="Send").click()
    reply = phone.locator("#cards .post", has_text="Twice.")
    expect(reply.locator(".quoted")).to_contain_text("The fog comes in")
    expect(phone.locator("#answering")).to_be_hidden()
    reply.get_by_label("More for this message").click()
    reply.get_by_role("link", name="Edit").click()
    phone.get_by_label("Your post").fill("I knock.\nTwice.")
    phone.get_by_role("button", name="Save").click()
    expect(reply).to_contain_text("Edited")

    # Wednesday: the GM sees the edit, keeps the post and goes on. The story resumes where the player stopped.
    answer = gm.locator("#cards .post", has_text="I knock.")
    answer.get_by_text("Edited: what it said before").click()
    expect(answer).to_contain_text("I nock.")
    answer.get_by_label("More for this message").click()
    answer.get_by_role("button", name="Keep in the journal").click()
    expect(gm.get_by_role("heading", level=1)).to_contain_text("I knock.")
    gm.go_back()
    box.fill("The door opens.")
    box.press("Enter")
    expect(gm.locator("#cards")).to_contain_text("The door opens.")
    phone.goto(f"/c/{demo.id}/story/?period={scene}")
    expect(phone.locator("#log-story")).to_contain_text("The door opens.")
    expect(phone.locator("#log-story")).not_to_contain_text("A lamp burns")


def test_feedback_on_a_roll_takes_two_taps_and_a_sentence(screens, demo):
    demo.roll("player", "A test")
    phone, gm = screens.seated(demo, "player", SMALL_PHONE), screens.seated(demo, "gm")
    phone.goto(f"/c/{demo.id}/#log")
    phone.get_by_label("More for this roll").first.click()
    phone.get_by_role("link", name="Leave feedback").click()
    expect(phone.get_by_label("What did you notice?")).to_be_focused()
    phone.keyboard.type("Too swingy")
    phone.get_by_role("button", name="Send").click()
    expect(phone.get_by_role("status").filter(has_text="The GM has your note")).to_be_visible()
    gm.get_by_role("link", name="History").click()
    gm.get_by_role("link", name="Playtest report").click()
    with gm.expect_download() as export:
        gm.get_by_role("button", name="Export for a designer").click()
    assert "Too swingy" in export.value.path().read_text(encoding="utf-8")
    expect(gm.get_by_role("button", name="Export for a designer")).to_be_enabled()
