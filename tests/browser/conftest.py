import re
import secrets

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import how_to_get_it, installed, works
from tests.browser.missing import stop_for_lack_of
from tests.server import Demo

PHONE, LAPTOP = {"width": 390, "height": 844}, {"width": 1280, "height": 800}
SMALL_PHONE = {"width": 360, "height": 640}
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
STICKING_OUT = """() => [...document.querySelectorAll("body *")]
    .filter(part => part.getBoundingClientRect().right > innerWidth + 1 && part.offsetParent)
    .filter(part => part.parentElement.getBoundingClientRect().right <= innerWidth + 1)
    .slice(0, 4).map(part => `${part.parentElement.className} > ${part.tagName}#${part.id}.${part.className}`)"""

expect.set_options(timeout=15_000)


def pytest_collection_modifyitems(items):
    for item in items:
        if "screens" in item.fixturenames:
            item.add_marker("browser")


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    """A test with a `driver` is played in another browser."""
    if item.get_closest_marker("browser") and "driver" not in item.fixturenames and not works():
        stop_for_lack_of("Chromium", how_to_get_it())


def launch(playwright):
    only_this_machine = "--host-resolver-rules=MAP *.local 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    return playwright.chromium.launch(executable_path=installed(), args=[only_this_machine, "--no-proxy-server"])


@pytest.fixture(scope="module")
def chromium():
    """Not for the whole session: Django refuses to query while Playwright's event loop is running."""
    with sync_playwright() as playwright:
        yield launch(playwright)


class Screens:
    """Each screen is a browser context of its own, on an origin as insecure as a laptop's address."""

    def __init__(self, chromium):
        self.chromium, self.faults = chromium, []

    def open(self, server, size, **options):
        origin = f"http://{server.name}:{server.port}"
        page = self.chromium.new_context(viewport=size, base_url=origin, **options).new_page()
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", lambda line: "Content Security Policy" in line.text and self.faults.append(line.text))
        page.on("dialog", lambda dialog: dialog.accept())
        return page

    def seated(self, demo, who, size=LAPTOP, **options):
        page = self.open(demo.server, size, **options)
        cookie = {"name": "thrice_session", "value": demo.printed["sessions"][who], "domain": demo.server.name}
        page.context.add_cookies([cookie | {"path": "/"}])
        page.goto(f"/c/{demo.id}/")
        expect(page.locator("main.table, main.screen")).to_be_visible()
        return page


@pytest.fixture
def screens(chromium):
    opened = Screens(chromium)
    yield opened
    for context in chromium.contexts:
        context.close()
    assert opened.faults == []


@pytest.fixture
def demo(server):
    return server.demo()


@pytest.fixture(scope="module")
def accounts(server):
    return server.demo("one-shot")


@pytest.fixture
def start(screens, accounts):
    """The GM on a laptop makes the campaign, and a player on a small phone follows its invitation."""

    def start(game, guest=False):
        gm = screens.seated(accounts, "gm", LAPTOP)
        gm.goto("/")
        gm.get_by_label("Name of the campaign").fill("Tonight")
        gm.get_by_role("radio", name=re.compile(f"^{game}")).check()
        gm.get_by_role("button", name="Start it").click()
        tonight = Demo(accounts.server, accounts.printed | {"campaigns": {game: gm.url.split("/")[-3]}}, game)
        (invitation,) = tonight.call("gm", "GET", "invitations/")["results"]
        phone = screens.open(accounts.server, SMALL_PHONE)
        phone.goto(f"/join/{invitation['code']}/")
        phone.get_by_label("Your name").fill(f"Yusuf {secrets.token_hex(3)}")
        if not guest:
            phone.get_by_label("Pick a password").fill("a few plain words")
        phone.get_by_role("button", name="Join the table").click()
        phone.get_by_role("link", name="Build your character").click()
        phone.get_by_label("Character’s name").fill("Wren")
        gm.goto(f"/c/{tonight.id}/screen/")
        return gm, phone

    return start


def open_step(page, label):
    page.get_by_role("navigation", name="Steps").get_by_role("link", name=label).click()
    expect(page.locator(".steps [aria-current]")).to_contain_text(label)
