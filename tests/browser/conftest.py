import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import installed

PHONE, LAPTOP = {"width": 390, "height": 844}, {"width": 1280, "height": 800}
SMALL_PHONE = {"width": 360, "height": 640}

expect.set_options(timeout=15_000)


def pytest_collection_modifyitems(items):
    for item in items:
        if "screens" in item.fixturenames:
            item.add_marker("browser")


@pytest.fixture(scope="module")
def chromium():
    """Not for the whole session: Django refuses to query while Playwright's event loop is running."""
    with sync_playwright() as playwright:
        only_this_machine = "--host-resolver-rules=MAP *.local 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        yield playwright.chromium.launch(executable_path=installed(), args=[only_this_machine, "--no-proxy-server"])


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
        expect(page.locator("main.table")).to_be_visible()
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
