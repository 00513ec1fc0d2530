"""Rolling outside the 3d6 game."""

import pytest

from characters.sections.basic_edges.actions import set_edges
from characters.sections.grid.actions import move_gauge, put_off_reflection, reflect
from characters.sections.timeline.actions import grant_edge
from play.actions.asks import ask_for_rolls, roll_as_asked, set_terms, withdraw
from play.actions.careful import decide, repeat_roll
from play.actions.rolls import strike_roll
from play.models import Visibility
from rules.dice import loaded
from rules.feats import Feat
from rules.refusal import Conflict, NotYours, Refusal
from rules.systems import Section
from tests.cast import panel_fields

BURN = Feat(Section.GRID, "Physical Ability", claim_word=True, burn=True)
WIND = Feat(Section.GRID, second_wind="Physical Power")


def post(table, **body):
    return table.player.api("POST", "rolls/", {"character": table.ilse, **body})


def gauge(table):
    return table.ratings(table.ilse)["Physical Power"]


@pytest.mark.parametrize(
    ("tried", "system", "dice", "modifiers", "target"),
    [
        ({"rating": "Cooking"}, "3d6", 3, [2], None),
        ({"rating": "shooting", "tool": "Carbine", "target": 9}, "edge", 1, [2, 6], 9),
        ({"section": "timeline"}, "edge", 1, [], 6),
        ({"rating": "Mental Ability", "claim_class": True, "difficulty": 0}, "double", 2, [4, 1], 10),
    ],
)
def test_in_a_mixed_campaign_the_rating_says_which_dice_are_rolled(mixed, tried, system, dice, modifiers, target):
    preview = mixed.player.api("POST", "rolls/preview/", {"character": mixed.ilse, **tried}).json()
    roll = post(mixed, **tried).json()
    assert (roll["system"], len(roll["dice"]), roll["target"], preview["target"]) == (system, dice, target, target)
    assert [modifier["value"] for modifier in roll["modifiers"]] == modifiers
    assert roll["modifiers"] == preview["modifiers"] and preview["odds"]["out_of"] == 6**dice


@pytest.mark.parametrize(
    ("tried", "field"),
    [
        ({"rating": "Cooking", "target": 8}, "target"),
        ({"rating": "Shooting", "difficulty": 1}, "difficulty"),
        ({"rating": "Shooting", "way": "careful"}, "way"),
        ({"rating": "Shooting", "target": 5}, "target"),
        ({"rating": "Carbine", "theory": True}, "tool"),
        ({"rating": "Mental Ability", "tool": "Carbine"}, "tool"),
        ({"rating": "Mental Ability", "dice": [6, 6]}, "dice"),
        ({"section": "basic_edges"}, "section"),
    ],
)
def test_a_roll_that_mixes_systems_or_breaks_a_rule_is_refused_and_nothing_is_stored(mixed, tried, field):
    refused = post(mixed, **tried)
    assert (refused.status_code, field in refused.json(), mixed.gm.results("rolls/")) == (400, True, [])


def test_a_one_shot_roll_can_be_a_critical_or_a_fumble(table):
    table.settings(preset="one-shot", criticals=True)
    set_edges(table.player.seat, table.ilse, [{"name": "Runs"}])
    rolls = [table.roll(table.player, table.ilse, Feat(Section.BASIC_EDGES, "Runs"), (face,)) for face in (1, 2, 3, 6)]
    assert [table.card(table.other, entry)["outcome"] for entry in rolls] == [
        "fumble",
        "failure",
        "success",
        "critical",
    ]


def test_skills_on_double_count_their_rank_or_0_and_have_no_moves_but_keep_languages(table):
    table.settings(preset="custom", skills_by="double")
    assert [post(table, rating=name).json()["net"] for name in ("Cooking", "Law")] == [2, 0]
    assert post(table, move="Steel Yourself").status_code == 400
    assert "Basic Move" not in (page := table.player.read("")) and "Common Speech" in page
    assert (
        table.player.click("roll/", character=table.ilse, pick=table.id_of("Common Speech"), deed="use").status_code
        == 204
    )
    assert table.player.results("log/")[0]["kind"] == "flip"


def test_burning_takes_the_gauge_from_3_to_2_once_and_striking_gives_it_back(mixed):
    body = {"character": mixed.ilse, "rating": "Physical Ability", "claim_word": True, "burn": True}
    first, again = (mixed.player.api("POST", "rolls/", body, {"Idempotency-Key": "k"}).json() for _ in range(2))
    assert (first == again, first["net"], gauge(mixed)) == (True, 6, 2)
    strike_roll(mixed.gm.seat, first["id"], "Wrong door")
    assert gauge(mixed) == 3


def test_the_repeat_of_a_stuck_ability_roll_can_burn_a_point_of_its_own(mixed):
    table, offer = mixed, "Burn a point of Physical Power"
    table.settings(blunder="reckless", real_dice=True)
    stuck = table.roll(table.player, table.ilse, BURN, (1, 6))
    assert (offer in table.player.read(""), offer in table.other.read("")) == (True, False)
    again = table.player.api("POST", f"rolls/{stuck}/repeat/", {"burn": True, "dice": [1, 6]}).json()
    assert (again["net"], again["outcome"], gauge(table)) == (6, "stuck", 1)
    table.player.click(f"log/{again['id']}/repeat/", burn="on", die0=1, die1=6)
    [last] = table.inbox(table.player)
    assert gauge(table) == 0
    assert "nothing to burn" in table.player.api("POST", f"rolls/{last}/repeat/", {"burn": True}).text
    assert table.player.api("POST", f"rolls/{last}/repeat/", {}).json()["net"] == 5


def test_a_second_wind_is_tried_once_until_the_gm_confirms_a_reflection(mixed):
    table = mixed
    move_gauge(table.gm.seat, table.ilse, "Physical Power", -3)
    table.roll(table.player, table.ilse, WIND, (1, 1))
    reflect(table.player.seat, table.ilse)
    with pytest.raises(Refusal, match="must reflect"):
        table.roll(table.player, table.ilse, WIND, (6, 6))
    put_off_reflection(table.gm.seat, table.ilse)
    reflect(table.player.seat, table.ilse)
    assert [entry["kind"] for entry in table.gm.results("inbox/")] == ["reflection"]
    reflect(table.gm.seat, table.ilse)
    won = table.roll(table.player, table.ilse, WIND, (3, 4))
    assert (gauge(table), table.ratings(table.ilse)["Spiritual Power"], table.inbox(table.gm)) == (1, 3, [])
    strike_roll(table.gm.seat, won, "Still falling")
    assert (gauge(table), table.sheet(table.ilse).sections["grid"].winded) == (0, False)


def test_a_second_wind_that_is_stuck_is_repeated_but_one_that_is_stopped_is_spent(mixed):
    table, careful = mixed, Feat(Section.GRID, careful=True, second_wind="Physical Power")
    move_gauge(table.gm.seat, table.ilse, "Physical Power", -3)
    stuck = table.roll(table.player, table.ilse, careful, (1, 6))
    again, _ = repeat_roll(table.player.seat, stuck, careful=True, dice=loaded(2))
    decide(table.player.seat, again.pk, go_on=False)
    with pytest.raises(Refusal, match="must reflect"):
        table.roll(table.player, table.ilse, careful, (6,))
    with pytest.raises(Refusal, match="Strike that one out first"):
        strike_roll(table.gm.seat, stuck, "Too soon")


@pytest.mark.parametrize("feat", [BURN, WIND, Feat(Section.GRID, "Mental Power", careful=True)])
def test_the_gm_cannot_secretly_make_a_roll_that_the_players_sheet_would_show(mixed, feat):
    move_gauge(mixed.gm.seat, mixed.ilse, "Physical Power", -3 if feat.second_wind else -1)
    with pytest.raises(Refusal, match="see"):
        mixed.roll(mixed.gm, mixed.ilse, feat, visibility=Visibility.GM)


def test_the_gm_sets_the_target_and_the_player_chooses_how_to_go_about_it(mixed):
    table = mixed
    (request,), _ = ask_for_rolls(table.gm.seat, [table.ilse], Feat(Section.TIMELINE, target=8), "the lock")
    set_terms(table.gm.seat, request.pk, target=9)
    assert table.inbox(table.player) == [request.pk] and "As the GM asks, against 9" in table.player.read(
        "", pick="timeline:period-1"
    )
    with pytest.raises(Refusal, match="has set the target"):
        roll_as_asked(table.player.seat, request.pk, chosen=Feat(Section.TIMELINE, target=6))
    roll = table.player.api("POST", f"requests/{request.pk}/roll/", {"rating": "Mechanics", "theory": True}).json()
    assert (roll["target"], roll["net"], roll["asked"], roll["note"]) == (9, 4, True, "the lock")
    with pytest.raises(Conflict):
        roll_as_asked(table.player.seat, request.pk)


def test_asked_for_a_tool_the_player_can_bring_a_skill_to_it(mixed):
    (request,), _ = ask_for_rolls(mixed.gm.seat, [mixed.ilse], Feat(Section.TIMELINE, "Carbine"))
    path = f"requests/{request.pk}/roll/"
    assert mixed.player.api("POST", path, {"rating": "Shooting"}).status_code == 400
    assert mixed.player.api("POST", path, {"rating": "Shooting", "tool": "Carbine"}).json()["net"] == 8


def test_a_request_for_an_attribute_takes_that_one_and_outlives_a_change_of_game(mixed):
    table, asked = mixed, {"characters": [mixed.ilse, mixed.tomas], "rating": "Mental Ability", "target": 12}
    first, second = (request["id"] for request in table.gm.api("POST", "requests/", asked).json()["results"])
    assert table.card(table.player, first)["plan"]["net"] == 4 and table.card(table.other, first)["plan"] is None
    with pytest.raises(Refusal, match="has said what is rolled"):
        roll_as_asked(table.player.seat, first, chosen=BURN)
    with pytest.raises(NotYours):
        ask_for_rolls(table.player.seat, [table.ilse], Feat(Section.GRID, "Mental Ability"))
    table.settings(preset="3d6")
    assert "no such roll on the Grid" in table.other.read("inbox/")
    withdraw(table.other.seat, second)
    assert table.inbox(table.other) == []


def test_the_gm_sees_each_characters_odds_before_asking(mixed):
    asked = {"characters": [mixed.ilse, mixed.tomas], "pick": "grid:mental_ability", "own_target": 10}
    odds = mixed.gm.read("screen/feats/odds/", **asked)
    assert "72.2%" in odds and "58.3%" in odds
    assert "A target is from 2 to 40" in mixed.gm.read("screen/feats/odds/", **asked | {"own_target": 41})


@pytest.mark.parametrize("changed", ["pick", "character"])
def test_what_was_chosen_for_one_pick_and_character_does_not_carry_over_to_the_next(mixed, changed):
    mixed.allocate(mixed.tomas)
    ticked = {"burn": "on", "claim_word": "on", "target": 12}
    shown = panel_fields(mixed.gm, character=mixed.ilse, pick="grid:physical_ability", **ticked)
    sent = shown | {changed: {"pick": "grid:mental_ability", "character": mixed.tomas}[changed]}
    assert "<b>2d6 + 4</b> against <b>12</b>" in mixed.gm.read("desk/", **sent)
    assert mixed.gm.click("roll/", **sent).status_code == 422 and mixed.gm.results("rolls/") == []


@pytest.mark.parametrize("pick", ["timeline:period-9", "grid:wind-physical_power", "basic_edges:", "what:ever", ":"])
def test_a_pick_that_is_not_on_the_sheet_falls_back_on_one_that_is(mixed, pick):
    assert "<h2>Basic Move</h2>" in mixed.player.read("", pick=pick)


def test_the_panel_offers_no_careful_roll_that_its_player_could_not_see(mixed):
    pages = [mixed.player.read("", pick="grid:mental_power", visibility=seen_by) for seen_by in ("roller", "gm")]
    assert ['value="careful" disabled' in page for page in pages] == [False, True]


def test_the_gm_asks_from_the_panel_and_a_divine_edge_answers_from_it(mixed):
    grant_edge(mixed.gm.seat, mixed.ilse, "The Sea", "divine")
    sea = mixed.sheet(mixed.ilse).sections["timeline"].grants[0].id
    sent = {"character": mixed.ilse, "pick": f"timeline:{sea}"}
    mixed.gm.click("roll/", **sent, target=8, deed="ask")
    (request,) = mixed.inbox(mixed.player)
    mixed.player.click("roll/", **sent, request=request, divine=sea, divine_use="warp")
    (roll,) = mixed.player.results("rolls/")
    assert (roll["target"], roll["modifiers"][0]["detail"]) == (8, "Divine, to warp")
    assert "6/6 (Divine)" in (screen := mixed.gm.read("screen/")) and "6/2 (Tool)" in screen
