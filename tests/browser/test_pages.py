from playwright.sync_api import expect

from tests.browser.conftest import LAPTOP, SMALL_PHONE


def test_no_page_scrolls_sideways_for_a_long_name_or_changes_its_case(screens, demo):
    ilse, long = demo.character("player")["id"], "Wm" * 40
    demo.call("gm", "PATCH", "", {"name": long, "settings": {"real_dice": True}})
    demo.call("gm", "PATCH", f"characters/{ilse}/", {"name": long})
    lore = next(
        skill["id"] for skill in demo.call("gm", "GET", "skills/")["results"] if skill["name"] == "Abyssal Lore"
    )
    demo.call("gm", "PATCH", f"skills/{lore}/", {"name": long})
    demo.roll("player", long, rating=long, points=[long])
    page = screens.seated(demo, "gm", SMALL_PHONE)
    within = [
        "#sheet",
        f"?pick={lore}&points={long}#roll",
        "#log",
        "characters/",
        f"characters/{ilse}/",
        "characters/new/",
    ]
    within += ["characters/award/", "library/", f"library/skills/{lore}/", "people/", "settings/"]
    move = demo.call("gm", "GET", "moves/")["results"][3]["id"]
    within += ["screen/", "tv/", "journal/", "library/moves/", f"library/moves/{move}/", "library/knowledge/"]
    within += [
        "library/subjects/new/",
        "library/edges/",
        f"characters/{ilse}/give/",
        f"tell/?character={ilse}&subject=The+Customs+House",
    ]
    for path in ["/", "/account/", "/odds/", "/rules/", "/rules/edge/", *(f"/c/{demo.id}/{path}" for path in within)]:
        page.goto("about:blank")  # Or a change of the fragment alone would ask for nothing.
        assert page.goto(path).status == 200, path
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), path
        assert long.upper() not in page.inner_text("body"), path
    assert page.goto(f"/c/{demo.id}/nowhere/").status == 404
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_the_api_docs_are_browsable_with_nothing_from_outside(screens, server):
    page = screens.open(server, LAPTOP)
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto("/api/v1/docs/")
    page.get_by_role("link", name="odds", exact=True).click()
    page.get_by_role("button", name="GET /api/v1/odds/", exact=False).first.click()
    page.get_by_role("button", name="Try it out").click()
    page.get_by_role("button", name="Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text("216")
    assert [url for url in fetched if url.startswith("http") and server.name not in url] == []
