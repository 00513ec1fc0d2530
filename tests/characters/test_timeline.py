import pytest

from characters.actions.characters import change_character
from characters.sections.timeline.actions import change_life, grant_edge, pass_years, take_back_edge, write_period
from characters.sections.timeline.drawing import stretches
from rules.refusal import NotYours, Refusal
from tests.rules.test_edge import lived

AT_20 = {"Mechanics": 4, "Carbine": 6, "Shooting": 2, "Strength": 3}


@pytest.fixture
def table(table):
    table.settings(preset="edge")
    table.live(table.ilse)
    return table


def life(table, character):
    return table.player.api("GET", f"characters/{character}/timeline/").json()


def places(table, character):
    return [fault["place"] for fault in life(table, character)["faults"]]


def test_a_timeline_that_breaks_a_rule_is_kept_as_a_draft_and_cannot_enter_play(table):
    wren = table.build(table.player, "Wren", draft=True)
    assert places(table, wren) == ["age"]
    table.live(wren)
    assert table.player.api("PATCH", f"characters/{wren}/timeline/periods/4/", {"promotes": 1}).status_code == 200
    assert (life(table, wren)["periods"]["4"]["promotes"], places(table, wren)) == (1, ["promotion-4"])
    assert "Mechanics is Core already" in table.player.read(f"characters/{wren}/")
    with pytest.raises(Refusal, match="At 20: Mechanics is Core already"):
        change_character(table.player.seat, wren, state="playing")


def test_a_lower_age_sets_periods_aside_and_a_higher_one_brings_them_back(table):
    change_life(table.gm.seat, table.ilse, age=12)
    assert table.ratings(table.ilse) == {"Mechanics": 4, "Carbine": 3}
    assert "Shooting (at 15)" in table.player.read(f"characters/{table.ilse}/")
    change_life(table.gm.seat, table.ilse, age=20)
    assert table.ratings(table.ilse) == AT_20


def test_renaming_an_early_edge_carries_through_its_promotion(table):
    write_period(table.gm.seat, table.ilse, 1, name="Engines", kind="talent")
    assert (table.ratings(table.ilse)["Engines"], places(table, table.ilse)) == (6, [])


def test_ageing_in_play_opens_a_period_that_the_player_fills_once(table):
    with pytest.raises(NotYours):
        change_life(table.player.seat, table.ilse, age=25)
    with pytest.raises(NotYours):
        write_period(table.player.seat, table.ilse, 5, name="Early")
    for _ in range(2):
        pass_years(table.gm.seat, [table.ilse, table.tomas], 6, key="one tap")
    assert table.last_news() == "Ilse is now 26. There is more of their life to fill in."
    assert all("At 25: name the Minor Edge" in page for page in (table.player.read(""), table.gm.read("screen/")))
    write_period(table.player.seat, table.ilse, 5, name="Lying")
    assert table.last_news() == "Ilse, at 25: Lying 2/2."
    write_period(table.player.seat, table.ilse, 5, story="A year in the capital.")
    with pytest.raises(NotYours):
        write_period(table.player.seat, table.ilse, 5, name="Flying")


def test_a_player_cannot_reopen_a_settled_period_by_clashing_with_it(table):
    change_life(table.gm.seat, table.ilse, age=30)
    write_period(table.player.seat, table.ilse, 6, name="Riding", promotes=3)
    with pytest.raises(Refusal, match="clashes with what is settled"):
        write_period(table.player.seat, table.ilse, 5, name="Riding")


def test_the_form_renames_only_the_edge_that_is_promoted(table):
    sent = {"promotes": 3, "core_name-2": "Old Faithful", "core_name-3": "Dead Eye", "core_kind-3": "talent"}
    table.gm.click(f"characters/{table.ilse}/timeline/periods/4/", **sent)
    assert table.ratings(table.ilse) == {"Mechanics": 4, "Dead Eye": 6, "Carbine": 3, "Strength": 3}


def test_a_change_of_the_years_in_a_period_takes_no_edge_from_a_sheet_in_play(table):
    draft = table.build(table.player, "Wren", draft=True)
    table.live(draft)
    before = table.ratings(table.ilse)
    table.settings(period_years=10)
    assert (table.ratings(table.ilse), life(table, draft)["lived"]) == (before, 2)
    assert "Some periods are kept, but do not count" in table.player.read(f"characters/{draft}/")


def test_a_lone_promotion_is_stored_whichever_edge_is_named_first_and_a_tool_stays_a_tool(table):
    seat, draft = table.player.seat, table.build(table.player, "Wren", draft=True)
    change_life(seat, draft, age=10)
    write_period(seat, draft, 2, name="Knots")
    write_period(seat, draft, 1, name="Rowing")
    assert places(table, draft) == []
    write_period(seat, draft, 2, core_kind="talent")
    write_period(seat, draft, 1, kind="tool")
    assert (places(table, draft), table.ratings(draft)["Rowing"]) == ([], 6)


def test_the_gm_alone_sets_a_pace_and_it_outranks_the_campaigns(table):
    with pytest.raises(NotYours):
        change_life(table.player.seat, table.ilse, pace=1)
    table.settings(period_years=10)
    change_life(table.gm.seat, table.ilse, pace=4)
    assert (life(table, table.ilse)["lived"], places(table, table.ilse)) == (5, ["arrival-5"])


def test_supernatural_edges_are_granted_or_in_low_fantasy_take_a_period(table):
    with pytest.raises(Refusal, match="takes a period"):
        grant_edge(table.gm.seat, table.ilse, "Cooking", "skill")
    grant_edge(table.gm.seat, table.ilse, "Bite", "talent", core=True, supernatural=True)
    (bite,) = life(table, table.ilse)["grants"]
    table.settings(low_fantasy=True)
    assert (table.ratings(table.ilse)["Bite"], places(table, table.ilse)) == (6, [bite["id"]])
    with pytest.raises(Refusal, match="low fantasy"):
        grant_edge(table.gm.seat, table.ilse, "Hex", "skill", supernatural=True)
    take_back_edge(table.gm.seat, table.ilse, bite["id"])
    write_period(table.gm.seat, table.ilse, 3, supernatural=True)
    assert (table.ratings(table.ilse), places(table, table.ilse)) == (AT_20, [])


def test_a_deity_needs_no_timeline(table):
    god = table.build(table.player, "Mara", draft=True)
    change_life(table.gm.seat, god, deity=True)
    grant_edge(table.gm.seat, god, "The Sea", "divine")
    grant_edge(table.gm.seat, god, "Sailing", "skill", core=True)
    change_character(table.player.seat, god, state="playing")
    assert table.ratings(god) == {"The Sea": 6, "Sailing": 4}


@pytest.mark.parametrize("age", [5, 34, 40, 75, 200])
def test_a_life_of_any_length_is_drawn_with_full_rows_and_every_form_of_every_edge(age):
    life = lived(age)
    drawn = stretches(life)
    assert all(
        sum(cell.span for cell in row) == len(drawn_row.periods) <= 7 for drawn_row in drawn for row in drawn_row.rows
    )
    shown = {cell.edge for drawn_row in drawn for row in drawn_row.rows for cell in row}
    assert {*drawn[-1].carried, *(row[-1].edge for row in drawn[-1].rows)} == set(life.edges)
    assert shown - {None} == {edge for period in life.periods for edge in period.held}


def test_the_gm_keeps_the_list_of_suggestions_and_players_are_offered_what_they_may_pick(table):
    table.gm.post("library/edges/new/", name="Falconry", kind="skill")
    assert "already an Edge called" in table.gm.post("library/edges/new/", name="FALCONRY", kind="tool").text
    ids = {edge["name"]: edge["id"] for edge in table.player.results("edges/")}
    table.gm.post(f"library/retire/{ids['Lying']}/", retired="yes")
    wren = table.build(table.player, "Wren", draft=True)
    change_life(table.player.seat, wren, age=5)
    builder = table.player.read(f"characters/{wren}/")
    assert [name for name in ("Falconry", "Lying", "Second Sight") if name in builder] == ["Falconry"]
