import pytest

from characters.actions.characters import change_character
from characters.sections.grid.actions import change_grid, move_gauge, step_attribute
from characters.sections.grid.models import AttributeScore
from rules.feats import Feat
from rules.refusal import NotYours, Refusal
from rules.systems import Section
from transfer.characters.exports import character_file
from transfer.characters.imports import answer, bring


@pytest.fixture
def table(table):
    table.settings(preset="grid")
    table.allocate(table.ilse)
    return table


def grid(table, character):
    return table.player.api("GET", f"characters/{character}/grid/").json()


def places(table, character):
    return [fault["place"] for fault in grid(table, character)["faults"]]


def test_an_allocation_that_breaks_a_rule_is_kept_as_a_draft_with_each_fault_marked(table):
    wren = table.build(table.player, "Wren", draft=True)
    table.allocate(wren)
    sent = {"scores": {"Physical Power": 7, "physical_ability": 2, "physical_presence": 1, "mental_power": 4}}
    assert table.player.api("PATCH", f"characters/{wren}/grid/", sent).status_code == 200
    assert places(table, wren) == ["physical_power", "set-mental"]
    page = table.player.read(f"characters/{wren}/")
    assert "Physical Power 7 is over the limit of 6" in page and "1 too many" in page
    with pytest.raises(Refusal, match="over the limit"):
        change_character(table.player.seat, wren, state="playing")


def test_a_new_shape_flags_the_sheet_and_changing_it_back_finds_everything(table):
    before = grid(table, table.ilse)
    table.settings(compress="columns", descriptors=False)
    assert (list(grid(table, table.ilse)["scores"]), places(table, table.ilse)) == (
        ["physical", "mental", "spiritual"],
        ["set-"],
    )
    assert all("Spend 1 more point" in page for page in (table.player.read(""), table.gm.read("screen/")))
    step_attribute(table.player.seat, table.ilse, "mental", 1)
    table.settings(compress="off", descriptors=True)
    assert grid(table, table.ilse) == before


def test_in_play_a_player_changes_only_the_sets_that_no_longer_add_up(table):
    AttributeScore.objects.create(character_id=table.ilse, key="mental_power", score=4)
    for changes in ({"scores": {"physical_power": 2}}, {"descriptors": {"class": "Judge"}}):
        with pytest.raises(NotYours):
            change_grid(table.player.seat, table.ilse, **changes)
    step_attribute(table.player.seat, table.ilse, "mental_presence", -1)
    assert (places(table, table.ilse), table.last_news()) == ([], "Ilse now has Mental Presence 2.")
    assert grid(table, table.ilse)["scores"]["physical_power"] == 3


def test_what_the_gm_gives_or_takes_in_play_stands_and_cannot_be_respent(table):
    step_attribute(table.gm.seat, table.ilse, "mental_power", 1)
    step_attribute(table.gm.seat, table.ilse, "physical_ability", -1)
    assert places(table, table.ilse) == []
    assert [table.ratings(table.ilse)[name] for name in ("Mental Power", "Physical Ability")] == [4, 3]
    for attribute, step in (("physical_power", 1), ("mental_power", -1)):
        with pytest.raises(NotYours):
            step_attribute(table.player.seat, table.ilse, attribute, step)
    entry = bring(table.other.seat, character_file(table.sheet(table.ilse)))
    arrived = answer(table.gm.seat, entry.pk, True).character
    assert (arrived.state, table.ratings(arrived.pk)) == ("playing", table.ratings(table.ilse))


def test_the_printed_grid_shows_the_attribute_and_not_its_gauge(table):
    whole = table.player.read(f"characters/{table.ilse}/print/").count('<b class="num">3</b>')
    move_gauge(table.player.seat, table.ilse, "Physical Power", -3)
    assert table.player.read(f"characters/{table.ilse}/print/").count('<b class="num">3</b>') == whole == 6


def test_a_set_that_a_player_has_begun_to_share_out_in_play_is_not_rolled_until_it_adds_up(table):
    feat = Feat(Section.GRID, "Physical Ability")
    table.settings(dropped_row="presence", grid_sets="rows")
    assert table.roll(table.player, table.ilse, feat)
    change_grid(table.player.seat, table.ilse, {"physical_ability": 20})
    with pytest.raises(Refusal, match="Finish sharing out the points in Ability"):
        table.roll(table.player, table.ilse, feat)
    change_grid(table.player.seat, table.ilse, {"physical_ability": 2})
    table.settings(grid_sets="columns")
    assert table.card(table.player, table.roll(table.player, table.ilse, feat))["net"] == 2


def test_damage_stops_at_0_and_a_player_takes_back_only_their_own_until_they_roll(table):
    move_gauge(table.player.seat, table.ilse, "Physical Power", -9)
    assert table.last_news() == "Ilse takes 3 damage: Physical Power is at 0 of 3."
    move_gauge(table.player.seat, table.ilse, "Physical Power", 1)
    assert table.last_news() == "Ilse takes back 1 damage: Physical Power is at 1 of 3."
    move_gauge(table.gm.seat, table.ilse, "Mental Power", -1)
    with pytest.raises(NotYours):
        move_gauge(table.player.seat, table.ilse, "Mental Power", 1)
    move_gauge(table.gm.seat, table.ilse, "Mental Power", 1)
    move_gauge(table.player.seat, table.ilse, "Physical Power", -1)
    table.roll(table.player, table.ilse, Feat(Section.GRID, "Mental Ability"))
    with pytest.raises(NotYours):
        move_gauge(table.player.seat, table.ilse, "Physical Power", 1)
    move_gauge(table.gm.seat, table.ilse, "Physical Power", 2)
    assert table.ratings(table.ilse)["Physical Power"] == 2
    with pytest.raises(Refusal, match="already at 3 of 3"):
        move_gauge(table.gm.seat, table.ilse, "Mental Power", 1)


def test_the_gms_own_characters_keep_to_no_budget(table):
    ogre = table.build(table.gm, "Ogre", npc=True)
    change_grid(table.gm.seat, ogre, {"physical_power": 9})
    assert (table.ratings(ogre)["Physical Power"], table.sheet(ogre).faults) == (9, [])


def test_the_table_lists_only_the_descriptors_that_are_filled_in(table):
    table.settings(compress="rows")
    assert '<p class="story">Cop</p>' in table.player.read("")
