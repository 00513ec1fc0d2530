from random import Random

import pytest
from bs4 import BeautifulSoup

from characters.actions.characters import change_character, create_character
from characters.actions.surprise import surprise
from characters.sections.grid.actions import change_grid
from characters.sections.timeline.actions import change_life, write_period
from characters.sections.timeline.prompts import all_prompts, fitting
from libraries.actions.offers import save_skill
from rules.refusal import Refusal


def drawn(person, path, **query):
    return BeautifulSoup(person.read(path, **query), "html.parser")


def texts(page, selector):
    return [" ".join(found.text.split()) for found in page.select(selector)]


@pytest.mark.parametrize(
    ("preset", "labels"),
    [
        ("3d6", ["Traits", "Skills", "Extras"]),
        ("double-edged", ["Life"]),
        ("grid", ["Grid"]),
        ("two-sides", ["The coins"]),
        ("after-dark", ["Villager"]),
    ],
)
def test_each_step_has_an_address_and_keeps_what_is_left_in_view(table, preset, labels):
    table.settings(preset=preset)
    first = drawn(table.player, f"characters/{create_character(table.player.seat, 'Wren').pk}/")
    assert texts(first, ".steps span") == ["Who", *labels, "Review"]
    assert texts(first, ".steps [aria-current] span") == labels[:1]
    for link in first.select(".steps a"):
        step = drawn(table.player, link["href"])
        assert step.select_one(".steps [aria-current]")["href"] == link["href"] and step.select("#purse .grow")


def test_review_names_what_is_unspent_and_ready_comes_early_once_nothing_is(table):
    wren = table.build(table.player, "Wren", {"Law": 1}, draft=True)
    review = texts(drawn(table.player, f"characters/{wren}/build/review/"), "#review li .grow")
    assert [line.split(".")[0] for line in review] == ["Optional 1 trait point unspent", "Optional 2 XP unspent"]
    assert not drawn(table.player, f"characters/{wren}/build/skills/").select("#ready")
    surprise(table.player.seat, wren)
    assert drawn(table.player, f"characters/{wren}/build/skills/").select("#ready")


def test_what_is_held_comes_first_but_no_row_moves_under_a_tap(table):
    wren = table.build(table.player, "Wren", {"Law": 1}, draft=True)
    skills = f"characters/{wren}/build/skills/"
    assert texts(drawn(table.player, skills), "#held-skills h3") == ["Law"]
    bought = table.player.click(
        f"characters/{wren}/skills/{table.id_of('Cooking')}/", rank=1, part="skills", yours=table.id_of("Law")
    )
    assert texts(BeautifulSoup(bought.text, "html.parser"), "#held-skills h3") == ["Law"]
    assert texts(drawn(table.player, skills), "#held-skills h3") == ["Cooking", "Law"]


def test_a_long_list_is_cut_short_and_can_be_lengthened(table):
    for number in range(10):
        save_skill(table.gm.seat, None, name=f"Zither {number}")
    grow = f"characters/{table.ilse}/grow/"
    assert "There are 7 more." in table.player.read(grow)
    assert "Zither 9" in table.player.read(grow, most=130)


def test_the_sheet_in_play_has_only_what_is_held_and_grow_has_the_rest(table):
    sheet, grow = (table.player.read(f"characters/{table.ilse}/{part}") for part in ("", "grow/"))
    assert "Cooking" in sheet and "Smithing" not in sheet and "Smithing" in grow


def test_a_period_asks_what_fits_its_age_and_offers_edges_that_fit_the_answer(table):
    table.settings(preset="double-edged")
    wren = create_character(table.player.seat, "Wren").pk
    change_life(table.player.seat, wren, age=20)
    write_period(table.player.seat, wren, 4, story="Two years sailing with smugglers")
    child, grown = (drawn(table.player, f"characters/{wren}/", period=number) for number in (1, 4))
    assert all_prompts()[0].question in child.text and all_prompts()[3].question in grown.text
    assert not child.select("[data-fits]:not([hidden])")
    assert "Sailing" in texts(grown, "[data-fits]:not([hidden]) button")
    assert fitting("…", []) == []


GAMES = [
    {"preset": "3d6", "starting_xp": 12},
    {"preset": "3d6", "starting_xp": 7, "rank_cost": "escalating", "trait_total": 3},
    {"preset": "one-shot"},
    {"preset": "double-edged", "period_years": 3},
    {"preset": "grid"},
    {"preset": "after-dark"},
    {"preset": "custom"},
]


@pytest.mark.once
@pytest.mark.parametrize("settings", GAMES, ids=lambda settings: settings["preset"])
def test_surprise_me_always_gives_a_sheet_that_is_ready_and_keeps_what_was_chosen(table, settings):
    table.settings(**settings)
    random, systems = Random(18), table.campaign.systems
    for number in range(6):
        draft = create_character(table.player.seat, f"Wren {number}").pk
        if "skills" in systems and number % 2:
            table.set_rank(table.player, draft, "Law", 1)
        if "grid" in systems and number % 2:
            change_grid(table.player.seat, draft, {"mental_power": random.randint(0, 9)}, {"class": "Cop"})
        if "timeline" in systems and number % 2:
            change_life(table.player.seat, draft, age=200 if number == 1 else 22)
            write_period(table.player.seat, draft, 2, name="Climbing")
        before = table.ratings(draft)
        surprise(table.player.seat, draft, random)
        sheet = table.sheet(draft)
        assert sheet.faults == [] and not sheet.skill_sheet.insanities
        assert not sheet.shows_xp or (sheet.xp, sheet.spare_trait_points) == (0, 0)
        assert before.keys() <= table.ratings(draft).keys()
        change_character(table.player.seat, draft, state="playing")
    with pytest.raises(Refusal, match="no longer a draft"):
        surprise(table.player.seat, draft)
