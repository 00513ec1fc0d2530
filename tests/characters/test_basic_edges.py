import pytest

from characters.models import Character
from characters.sections.basic_edges.actions import set_edges, start_playing
from rules.refusal import NotYours, Refusal


@pytest.fixture
def table(table):
    table.settings(preset="one-shot")
    return table


def test_one_form_puts_a_character_in_play_and_a_refused_one_keeps_what_was_typed(table):
    refused = table.player.post("characters/new/", name="Walt", edge0="Runs", edge1="RUNS")
    assert refused.status_code == 422 and "two different ones" in refused.text and 'value="RUNS"' in refused.text
    assert "needs an Edge" in table.player.post("characters/new/", name="Walt").text
    assert not Character.objects.filter(name="Walt").exists()
    table.player.post("characters/new/", name="Walt", edge1="Runs")
    walt = Character.objects.get(name="Walt")
    assert walt.in_play and table.ratings(walt.pk) == {"Runs": 2}


def test_supernatural_edges_come_from_the_gm_unless_the_setting_allows_them(table):
    flies = [{"name": "Flies", "supernatural": True}]
    with pytest.raises(Refusal, match="only the GM gives"):
        start_playing(table.player.seat, "Walt", flies)
    table.settings(pick_supernatural=True)
    walt = start_playing(table.player.seat, "Walt", flies).pk
    set_edges(table.gm.seat, table.tomas, flies)
    table.settings(pick_supernatural=False)
    assert (table.ratings(walt), len(table.sheet(walt).faults), table.sheet(table.tomas).faults) == (
        {"Flies": 4},
        1,
        [],
    )
    with pytest.raises(Refusal, match="Make Flies an ordinary one"):
        set_edges(table.player.seat, walt, [*flies, {"name": "Swims"}])


def test_in_play_a_player_fills_in_missing_edges_and_then_only_the_gm_changes_them(table):
    set_edges(table.player.seat, table.ilse, [{"name": "Runs"}])
    with pytest.raises(NotYours):
        set_edges(table.player.seat, table.ilse, [{"name": "Runs"}, {"name": "Jumps"}])
    assert table.last_news() == "Ilse now has Runs."


def test_a_dead_characters_player_is_offered_a_new_one(table):
    assert "Make a new character" not in table.player.read("")
    table.gm.click(f"characters/{table.ilse}/change/", state="dead")
    assert "Make a new character" in table.player.read("")
