"""A page is parts, and only the part that changed is drawn. A list that can grow is paged."""

import re
from html import unescape

from bs4 import BeautifulSoup

from campaigns.models import Entry
from campaigns.writing import Once
from characters.actions.belongings import add_belonging
from characters.actions.characters import change_character
from play.actions.handouts import save_handout
from rules.feats import Feat
from rules.systems import Section
from rules.three_d6.attempts import Attempt

CLEAR_PANEL = {"pick": "basic", "note": "", "new_point": "", "time": "enough", "help": "as_usual"}


def ids_in(html):
    return {element["id"] for element in BeautifulSoup(html, "html.parser").select("[id]")}


def test_a_preview_draws_the_panel_alone_unless_the_character_is_no_longer_the_viewers(table):
    preview = table.player.get("desk/", character=table.ilse, pick=table.id_of("Cooking"), part="panel")
    assert preview.headers["HX-Retarget"] == "#roll" and "Cooking" in preview.text
    assert {"roll", "sheet", "voices"} & ids_in(preview.text) == {"roll"}
    change_character(table.gm.seat, table.ilse, seat=table.other.seat.pk)
    preview = table.player.get("desk/", character=table.ilse, part="panel")
    assert "HX-Retarget" not in preview.headers and "Welcome, Noor" in preview.text


def test_a_roll_is_answered_with_nothing(table):
    answer = table.player.click("roll/", character=table.ilse, **CLEAR_PANEL | {"points": "Dark"})
    assert answer.status_code == 204 and len(table.gm.results("rolls/")) == 1


def test_one_of_the_party_is_drawn_alone_until_the_forms_that_list_them_are_out_of_date(table):
    address = re.search(rf'hx-get="([^"]*party/{table.ilse}/[^"]*)"', table.gm.read("screen/"))[1]
    add_belonging(table.gm.seat, table.ilse, "counter", "Wounds")
    glance = table.gm.client.get(address)
    assert "Wounds" in glance.text and "Tomas" not in glance.text
    change_character(table.gm.seat, table.ilse, name="Ilsabet")
    outdated = table.gm.client.get(address)
    assert outdated.status_code == 204 and "outdated" in outdated.headers["HX-Trigger"]


def names_on_each_page(person, path, pattern, label):
    pages, address = [], f"/c/{person.table.id}/{path}"
    while True:
        html = person.client.get(address).text
        pages.append(set(re.findall(pattern, html)))
        more = re.search(rf'href="[^"?]*(\?[^"]*)">More {label}<', html)
        if not more:
            return pages
        address = f"/c/{person.table.id}/{path}{unescape(more[1])}"


def test_long_lists_are_paged_and_every_row_is_on_one_page(table):
    for number in range(25):
        npc = table.build(table.gm, f"Stranger {number}", npc=True)
        add_belonging(table.gm.seat, npc, "counter", "Wounds")
        save_handout(table.gm.seat, None, title=f"Letter {number}")
        table.roll(table.player, table.ilse, Attempt(move="basic"), note=f"Try {number}")
    lists = {
        "characters": names_on_each_page(table.gm, "characters/", r"Stranger \d+", "characters"),
        "handouts": names_on_each_page(table.gm, "journal/", r"(?<=name\">)Letter \d+", "pages"),
        "inbox": names_on_each_page(table.gm, "screen/", r"inbox-entry-\w+", "entries"),
    }
    for name, pages in lists.items():
        assert len(pages) > 1 and sum(map(len, pages)) == len(set().union(*pages)) == 25, name
    assert "Waiting for you · 25" in table.gm.read("screen/inbox/", inbox="99")


def test_hidden_characters_do_not_add_pages_to_a_players_roster(table):
    for number in range(30):
        table.build(table.gm, f"Stranger {number}", npc=True)
    assert "More characters" in table.gm.read("characters/")
    assert "More characters" not in table.player.read("characters/")


def test_a_card_that_was_drawn_before_is_drawn_again_when_it_differs(table):
    entry = table.roll(table.player, table.ilse, note="Up the mast")
    assert "Strike out" in table.gm.read("log/") and "Strike out" not in table.other.read("log/")
    Entry.objects.filter(pk=entry).update(text="Down the hatch")
    assert "Down the hatch" in table.other.read("log/")


def test_a_careful_roll_stays_on_the_panel_when_the_game_is_changed(table):
    table.settings(preset="grid")
    table.allocate(table.ilse)
    table.roll(table.player, table.ilse, Feat("grid", "Mental Ability", careful=True), faces=(4,))
    table.settings(preset="3d6")
    assert "deciding" in ids_in(table.player.read(""))


def test_a_feat_is_the_same_request_however_its_section_is_given():
    assert Once.of("key", Feat("grid")) == Once.of("key", Feat(Section.GRID))
