"""Through delays, lost replies and double taps, the log holds what the screen showed, once."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.bad_wifi import FAULTS, on_bad_wifi, set_network, tap, wait_for_quiet
from tests.browser.test_comforts import clear_inbox

STEPS = 14
RATINGS = ("Willpower", "Charisma", "Mighty", "Swimming")
SEEN_BY = {"Everyone": "everyone", "Me and GM": "roller"}

WITNESS = """
    document.addEventListener("pointerdown", () => {
        const roller = document.getElementById("roller");
        window.shown ??= {
            title: roller.querySelector("h2").textContent.trim(),
            modifiers: [...roller.querySelectorAll(".sum b")].map(value => Number(value.textContent.replace("−", "-"))),
            visibility: roller.querySelector("[name=visibility]:checked").value,
            note: roller.querySelector("[name=note]").value,
            ready: !document.querySelector(".behind, #roll-button[data-resting]"),
        };
    }, true);
"""
"""Notes what the roll panel shows as a finger comes down, until `shown` is cleared."""


class Evening:
    """Each step does something on the screen, and checks what the log gained by it."""

    def __init__(self, page, demo, chance):
        self.page, self.demo, self.chance = page, demo, chance
        self.known = {entry["id"] for entry in self.log()}
        self.landed = 0

    def log(self):
        return self.demo.call("gm", "GET", "log/?limit=100")["results"]

    def gained(self):
        wait_for_quiet(self.page)
        new = [entry for entry in self.log() if entry["id"] not in self.known]
        self.known |= {entry["id"] for entry in new}
        return new

    def tap_through_a_fault(self, control):
        """Gives whether the write can have got through."""
        fault = self.chance.choice(FAULTS)
        set_network(self.page, self.chance.choice((0, 300, 700)), fault)
        tap(self.page, control, times=self.chance.choice((1, 2)), apart_ms=self.chance.choice((40, 200)))
        return fault in ("", "lost reply")

    def expect_to_be_told(self, place, done):
        expect(self.page.locator(f"{place} .refusal")).to_have_count(0 if done else 1)
        expect(self.page.locator("#toast")).to_be_hidden()
        self.landed += done

    def roll(self, note):
        page = self.page
        set_network(page, self.chance.choice((0, 600)))
        page.get_by_label("What are you trying?").fill(note)
        page.locator("#roller").get_by_label(self.chance.choice(list(SEEN_BY))).check()
        page.locator("#sheet").get_by_role("link", name=self.chance.choice(RATINGS)).first.click()
        if self.chance.random() < 0.4:
            page.get_by_role("button", name="Add a point").click()
        if self.chance.random() < 0.7:
            wait_for_quiet(page)
        page.evaluate("window.shown = null")
        gets_through = self.tap_through_a_fault(page.locator("#roll-button"))
        shown, rolls = page.evaluate("shown"), self.gained()
        assert len(rolls) <= 1
        if not shown[
            "ready"
        ]:  # The first tap came too soon. A second may have been in time, on the panel as it is now.
            assert all(page.locator("#roller h2").inner_text() == roll["rating"] for roll in rolls)
            return
        assert len(rolls) == gets_through
        for roll in rolls:
            assert (roll["rating"], roll["note"], roll["visibility"]) == (shown["title"], note, shown["visibility"])
            assert [part["value"] for part in roll["modifiers"]] == shown["modifiers"]
        expect(page.get_by_label("What are you trying?")).to_have_value("" if rolls else note)
        self.expect_to_be_told("#roller", gets_through)

    def say(self, words):
        field = self.page.get_by_label("Message", exact=True)
        field.fill(words)
        done = self.tap_through_a_fault(self.page.get_by_role("button", name="Send"))
        assert [entry["text"] for entry in self.gained()] == [words] * done
        expect(field).to_have_value("" if done else words)
        self.expect_to_be_told("#chat", done)

    def answer_one_of_two_requests(self, note):
        asked = {"characters": [self.demo.character("player")["id"]], "rating": "Swimming"}
        while len(self.demo.call("player", "GET", "inbox/")["results"]) < 2:
            self.demo.call("gm", "POST", "requests/", asked | {"note": f"{note}, {len(self.log())}"})
        tray = self.page.locator("#tray article")
        expect(tray).to_have_count(2)
        self.gained()
        shown = tray.first.locator(".story").first.inner_text()
        done = self.tap_through_a_fault(tray.first.get_by_role("button", name="Roll"))
        assert [entry["note"] for entry in self.gained()] == [shown] * done
        expect(tray).to_have_count(2 - done)
        self.landed += done


@pytest.mark.parametrize("seed", [1, 2])
def test_the_log_holds_what_the_screen_showed_once(screens, demo, seed):
    clear_inbox(demo)
    page, chance = screens.seated(demo, "player"), Random(seed)
    page.add_init_script(WITNESS)
    evening = Evening(on_bad_wifi(page), demo, chance)
    for number in range(STEPS):
        step = chance.choice([evening.roll, evening.roll, evening.say, evening.answer_one_of_two_requests])
        step(f"Step {number}")
    assert evening.landed >= STEPS // 4
    seen = [entry["id"] for entry in demo.call("player", "GET", "log/?limit=100")["results"]]
    drawn = page.locator("#cards > article").evaluate_all("cards => cards.map(card => card.dataset.entry)")
    assert drawn == seen[: len(drawn)]
