"""What `scripts/screenshots` runs."""

from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.browser.conftest import LAPTOP, PHONE, Screens, launch
from tests.server import Demo, Server, new_home

FOLDER = Path(__file__).parents[2] / "docs/pictures"
GAP = 16
# A picture is one screen or several side by side: the game, who looks, the page, the size and the theme.
PICTURES = {
    "table": [("3d6", "other_player", "", LAPTOP, "light"), ("grid", "player", "#roll", PHONE, "dark")],
    "phones": [
        ("3d6", "player", "characters/ready-made/", PHONE, "light"),
        *(("3d6", "player", tab, PHONE, "light") for tab in ("#sheet", "#roll", "#log")),
    ],
    "screen": [("3d6", "gm", "screen/", LAPTOP, "light")],
    "journal": [("3d6", "gm", "journal/pages/{place}/", LAPTOP, "light"), ("3d6", "player", "home/", PHONE, "light")],
    "building": [
        ("3d6", "player", "characters/{draft}/build/skills/", LAPTOP, "light"),
        ("3d6", "player", "characters/{draft}/build/review/", PHONE, "light"),
    ],
    "tv": [("after-dark", "gm", "tv/", {"width": 1280, "height": 720}, "dark")],
}


def a_draft(demo, who):
    draft = demo.call(who, "POST", "characters/", {"name": "Odile Marsh"})["id"]
    ranks = {"Sailing": 3, "Animal Lore": 2, "Ride Horse": 1}
    for skill in demo.call(who, "GET", "skills/")["results"]:
        if skill["name"] in ranks:
            demo.call(who, "PUT", f"characters/{draft}/skills/{skill['id']}/", {"rank": ranks[skill["name"]]})
    demo.call(who, "PUT", f"characters/{draft}/goal/", {"skill": "Ride Pegasus", "rank": 2})
    return draft


def shot(screens, demo, who, path, size, theme):
    page = screens.seated(demo, who, size, color_scheme=theme, reduced_motion="reduce", locale="en-GB")
    places = demo.call(who, "GET", "pages/?kind=place")["results"]
    draft = a_draft(demo, who) if "{draft}" in path else ""
    page.goto(f"/c/{demo.id}/{path.format(place=places and places[0]['id'], draft=draft)}")
    return Image.open(BytesIO(page.screenshot()))


def side_by_side(shots):
    height = min(shot.height for shot in shots)
    shots = [shot.resize((shot.width * height // shot.height, height), Image.Resampling.LANCZOS) for shot in shots]
    whole, left = Image.new("RGB", (sum(shot.width + GAP for shot in shots) - GAP, height), "white"), 0
    for shot in shots:
        whole.paste(shot, (left, 0))
        left += shot.width + GAP
    return whole


def main():
    FOLDER.mkdir(exist_ok=True)
    with (
        TemporaryDirectory() as folder,
        new_home(Path(folder)) as environment,
        Server(environment) as server,
        sync_playwright() as playwright,
    ):
        screens, demo = Screens(launch(playwright)), server.demo("")
        for name, parts in PICTURES.items():
            shots = [shot(screens, Demo(server, demo.printed, preset), *rest) for preset, *rest in parts]
            side_by_side(shots).quantize(128, dither=Image.Dither.NONE).save(FOLDER / f"{name}.png", optimize=True)
            print(f"docs/pictures/{name}.png")


if __name__ == "__main__":
    main()
