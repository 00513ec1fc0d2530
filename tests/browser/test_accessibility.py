"""axe-core on every page, in both themes, and how each fits a small phone and large text.

Pages are fetched first and shown to the browser afterwards, since Django refuses to query while Playwright runs.
"""

from importlib.resources import files

import pytest
from playwright.sync_api import sync_playwright

from characters.actions.characters import create_character
from characters.models import Character
from tests.browser.conftest import LAPTOP, PHONE, SMALL_PHONE, STICKING_OUT, WCAG, launch
from tests.cast import browser
from tests.thrice.fixtures import furnish
from tests.thrice.urls import EXPECTED, OK, ask, filled, line_for
from thrice.demo import EVENINGS, add_demo

pytestmark = pytest.mark.browser

AXE = files("axe_playwright_python").joinpath("axe.min.js").read_text(encoding="utf-8")
BY_COLOUR = ["color-contrast", "link-in-text-block"]
"""The only rules that a theme can change."""
VIOLATIONS = """async runOnly => {
    const {violations, incomplete} = await axe.run({runOnly, resultTypes: ["violations", "incomplete"]});
    const found = rules => rules.flatMap(({id, nodes}) => nodes.map(node => ({id, ...node})));
    const invisible = found(incomplete).filter(({any}) => any[0]?.data?.messageKey === "equalRatio");
    return [...found(violations), ...invisible].map(it => `${it.id}: ${it.html.slice(0, 120)} ${it.failureSummary}`);
}"""
"""axe takes text in the very colour of its background to be hidden on purpose. Here it never is."""
BROKEN_WORDS = """() => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), range = new Range(), broken = [];
    for (let text; text = texts.nextNode();) {
        if (text.parentElement.closest(".unseen, select, textarea")) continue;
        for (const {0: word, index} of text.data.matchAll(/\\b[A-Za-z]{2,12}\\b/g)) {
            range.setStart(text, index), range.setEnd(text, index + word.length);
            if (new Set([...range.getClientRects()].map(({top}) => top)).size > 1) broken.push(word);
        }
    }
    return broken;
}"""
"""Any word may break, so a column that is too narrow does not show as a sideways scroll."""
OUT_OF_REACH = """() => [...document.querySelectorAll("[hx-post], [hx-get]:not([hx-trigger]), [role=button]")]
    .filter(control => !control.matches("a[href], button, input, select, textarea, summary, form, [hx-trigger]"))
    .map(control => control.outerHTML.slice(0, 120))"""
"""Controls that a keyboard cannot work."""
ALSO_WITHIN_A_CAMPAIGN = ("system-rules", "odds", "what-if")
"""They are long, and are checked there."""
SHARES = 4


def faults_of(pages):
    """Each is a name, a size and the page's HTML. What follows a # in the name is a phone's tab."""
    faults, static = [], browser()
    with sync_playwright() as playwright:
        page = launch(playwright).new_page(reduced_motion="reduce")
        page.add_init_script(AXE)

        def answer(route):
            path = route.request.url.removeprefix("http://thrice.local")
            if path.startswith("/static/"):
                file = static.get(path)
                route.fulfill(body=file.content, content_type=file["Content-Type"])
            elif route.request.is_navigation_request():
                route.fulfill(body=pages[int(path.strip("/"))][2], content_type="text/html; charset=utf-8")
            else:
                route.fulfill(json={})

        page.route("**", answer)
        settings = page.context.new_cdp_session(page)
        for number, (name, size, _) in enumerate(pages):
            page.set_viewport_size(size)
            page.goto(f"http://thrice.local/{number}/#{name.partition('#')[2]}")
            page.evaluate("document.querySelectorAll('details:not(.menu)').forEach(fold => fold.open = true)")
            # What is pinned lies over other controls, until the page is scrolled.
            page.add_style_tag(content=".launch, .actions, .tabs { position: static !important }")
            for theme, rules in (("dark", BY_COLOUR), ("light", WCAG)):
                page.emulate_media(color_scheme=theme)
                faults += [f"{name}, {theme}: {violation}" for violation in page.evaluate(VIOLATIONS, rules)]
            page.set_viewport_size(SMALL_PHONE)
            if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
                faults.append(f"{name} scrolls sideways: {page.evaluate(STICKING_OUT)}")
            if broken := page.evaluate(BROKEN_WORDS):
                faults.append(f"{name} breaks {broken}")
            faults += [f"{name} needs a pointer for {control}" for control in page.evaluate(OUT_OF_REACH)]
            page.set_viewport_size(PHONE)
            settings.send("Page.setFontSizes", {"fontSizes": {"standard": 24}})
            if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
                faults.append(f"{name} scrolls sideways with large text: {page.evaluate(STICKING_OUT)}")
            settings.send("Page.setFontSizes", {"fontSizes": {"standard": 16}})
    return faults


@pytest.mark.parametrize("share", range(SHARES))
def test_no_page_fails_an_accessibility_check(table, share):
    things, pages = furnish(table), []
    names = [key.split()[0] for key in EXPECTED if key.endswith(" GET") and not key.startswith("api:")]
    names = [name for name in names if name not in ALSO_WITHIN_A_CAMPAIGN]
    for name in names[share::SHARES]:
        (anybody, _, player, _, _), _, parts = line_for(f"{name} GET")
        person = None if anybody == OK else table.player if player == OK else table.gm
        response = ask(person, name, "GET", things | filled(parts, things), {})
        if not response.streaming and response.content.startswith(b"<!doctype"):
            pages.append((name, LAPTOP if person is table.gm else SMALL_PHONE, response.text))
    refused = (table.gm.get("nowhere/"), table.player.get("screen/"), table.gm.post("/"), browser().get("/join/x/"))
    pages.append(("refused", SMALL_PHONE, refused[share].text))
    assert len(pages) > 10
    assert not (faults := faults_of(pages)), "\n".join(faults)


@pytest.mark.parametrize("preset", EVENINGS)
def test_no_games_own_pages_fail_an_accessibility_check(db, preset):
    demo = add_demo([preset])
    seat, clients = demo.users["other_player"].seats.get(), {}
    for who in ("gm", "other_player"):
        clients[who] = browser()
        clients[who].force_login(demo.users[who], "django.contrib.auth.backends.ModelBackend")
    playing, draft = Character.objects.get(seat=seat), create_character(seat, "Wren")
    tabs = ("#now", "#village", "#log") if preset == "after-dark" else ("#sheet", "#roll", "#log")
    visits = [
        ("other_player", SMALL_PHONE, address) for address in (*tabs, "characters/new/", f"characters/{draft.pk}/")
    ]
    visits += [("gm", LAPTOP, address) for address in ("", "screen/", f"characters/{playing.pk}/")]
    pages = []
    for who, size, path in visits:
        response = clients[who].get(f"/c/{seat.campaign_id}/{path.partition('#')[0]}")
        assert response.status_code == 200
        pages.append((f"{who} at {path}", size, response.text))
    assert faults_of(pages) == []
