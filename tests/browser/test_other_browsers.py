"""A short evening in Firefox, and in WebKit, which is the engine of every browser on an iPhone."""

import secrets
import socket

import pytest
from selenium.common import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.bad_wifi import NETWORK
from tests.browser.drivers import firefox, webkit
from tests.cast import PASSWORD
from tests.server import PATIENCE

pytestmark = [
    pytest.mark.browser,
    pytest.mark.filterwarnings("ignore:setting remote_server_addr"),  # Selenium's own WebKitGTK does that.
]

NOT_READY = (ElementClickInterceptedException, ElementNotInteractableException, StaleElementReferenceException)
WATCH_FOR_FAULTS = """
    const note = fault => (sessionStorage.faults = `${sessionStorage.faults ?? ""}${fault}\\n`);
    addEventListener("error", event => note(event.message));
    addEventListener("unhandledrejection", event => note(event.reason));
    addEventListener("securitypolicyviolation", event => note(event.violatedDirective));
    // WebKit fails a page's own refresh if the page is left meanwhile.
    const follows = ctx => ["changed", "banner-changed"].includes(ctx?.sourceEvent?.type);
    addEventListener("htmx:error", ({detail}) => follows(detail.ctx) || note(detail.error));
"""


class Page:
    """Waits for what it is asked to use, since htmx may be about to bring it."""

    def __init__(self, driver):
        self.driver = driver
        self.wait = WebDriverWait(driver, PATIENCE / 2, poll_frequency=0.1, ignored_exceptions=NOT_READY)

    def use(self, selector, words, act):
        def attempt(driver):
            for element in driver.find_elements(By.CSS_SELECTOR, selector):
                if element.is_displayed() and words in element.get_property("textContent"):
                    act(element)
                    return True
            return False

        self.wait.until(attempt, f"No {selector} shows {words!r}")

    def see(self, selector, words=""):
        self.use(selector, words, lambda element: None)

    def click(self, selector, words=""):
        self.use(selector, words, lambda element: self.in_view(element).click())

    def type(self, selector, text):
        self.use(selector, "", lambda element: self.in_view(element).send_keys(text))

    def in_view(self, element):
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", element)
        return element

    def arrive_at(self, selector):
        self.see(selector)
        self.wait.until(lambda driver: driver.execute_script("return document.readyState") == "complete")
        self.driver.execute_script(WATCH_FOR_FAULTS)


@pytest.fixture(params=[firefox, webkit])
def driver(request, tmp_path):
    with request.param(tmp_path, socket.gethostname()) as running:
        running.set_window_size(1280, 1000)
        yield running


def test_a_player_joins_builds_takes_notes_rolls_talks_and_writes_in_the_journal(driver, demo):
    page, name = Page(driver), f"Wren {secrets.token_hex(3)}"
    (invitation,) = demo.call("gm", "GET", "invitations/")["results"]
    driver.get(f"http://{socket.gethostname()}:{demo.server.port}/join/{invitation['code']}/")
    page.arrive_at("[type=password]")
    assert driver.execute_script("return isSecureContext") is False
    assert driver.find_elements(By.CLASS_NAME, "too-old") == []
    page.type("[name=name]", f"Yusuf {secrets.token_hex(3)}")
    page.type("[type=password]", PASSWORD)
    page.click("button", "Join the table")
    page.arrive_at("main.table")
    page.click("a", "Build your character")
    page.arrive_at("[name=name]")
    page.type("[name=name]", name)
    page.click("button", "Start building")

    page.arrive_at("#purse")
    page.click("#step-after")
    page.arrive_at("#skills")
    page.click("[aria-label='Cooking'] [aria-label*='Apprentice']")
    page.see("[aria-label='Cooking'] [aria-label*='bought']")
    page.click(".steps a", "Who")
    page.arrive_at("#about")
    page.type("#private_notes", "Afraid of heights")
    page.see("#saving", "Saved")
    (wren,) = (found for found in demo.call("gm", "GET", "characters/")["results"] if found["name"] == name)
    assert wren["private_notes"] == "Afraid of heights"
    page.click(".steps a", "Review")
    page.arrive_at("#review")
    page.click("button", "Ready to play")

    page.arrive_at("main.table")
    page.click("#sheet a", "Cooking")
    page.see("#roller h2", "Cooking")
    page.click("#roll-button")
    page.see("#cards .entry", f"{name} · Cooking")
    demo.roll("other_player", "from across the table")
    page.see("#cards .entry", "from across the table")
    page.type("#chat [name=text]", "Supper is ready" + Keys.ENTER)
    page.see("#cards .chat", "Supper is ready")
    page.wait.until(lambda _: driver.find_element(By.CSS_SELECTOR, "#chat [name=text]").get_property("value") == "")
    spend_the_week_after(page, demo)
    assert driver.execute_script("return sessionStorage.faults") is None


def spend_the_week_after(page, demo):
    """With double taps, on a slow network that loses a reply."""

    def tap_twice(words):
        page.driver.execute_script(f"{NETWORK}; Object.assign(network, {{delay: 300, fault: 'lost reply'}})")
        page.use("button", words, lambda it: ActionChains(page.driver).double_click(page.in_view(it)).perform())

    page.click(".masthead a", "Home")
    page.arrive_at("#next")
    tap_twice("Maybe")
    page.see("#next .maybe", "Yusuf")

    page.click(".masthead a", "Journal")
    page.arrive_at("#contents")
    page.click("a", "Write a page")
    page.arrive_at("#writer")
    page.type("[name=title]", "Debts")
    page.type("#writer textarea", "I owe [[The Cust")
    page.click("#offers button", "The Customs House")
    page.click("button", "Bold")
    page.click("button", "Preview")
    page.see("#writer-preview strong", "bold words")
    tap_twice("Save")
    page.arrive_at("#folio")
    assert [found["title"] for found in demo.call("gm", "GET", "pages/")["results"]].count("Debts") == 1
    page.click("#folio a", "The Customs House")
    page.arrive_at(".plate img")

    table = page.driver.current_url.partition("journal/")[0]
    for path, part in (("story/", "#log-story"), ("search/?q=bell", "#found"), ("odds/what-if/", "#compared")):
        page.driver.get(table + path)
        page.arrive_at(part)

    page.driver.get(f"{table}feedback/")
    page.arrive_at("[name=text]")
    page.type("[name=text]", "Too swingy")
    tap_twice("Send")
    page.see("main", "The GM has your note")
    assert [note["text"] for note in demo.call("gm", "GET", "feedback/")["results"]] == ["Too swingy"]
