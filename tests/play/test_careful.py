"""Double's careful roll, its blunder, and the rolls that follow one another."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from characters.actions.characters import change_character, delete_character
from characters.sections.grid.actions import move_gauge, step_attribute
from play.actions.asks import ask_for_rolls
from play.actions.careful import decide, repeat_roll
from play.actions.recording import RollRequest
from play.actions.rolls import make_roll, reveal_roll, strike_roll
from play.actions.waits import dismiss
from play.models import Roll, Visibility
from rules.dice import loaded
from rules.feats import Feat
from rules.refusal import Conflict, NotYours, Refusal
from rules.systems import Section
from tests.cast import panel_fields

CAREFUL, RECKLESS = (Feat(Section.GRID, "Physical Ability", careful=careful) for careful in (True, False))


@pytest.fixture
def table(table):
    table.settings(preset="custom")
    table.allocate(table.ilse)
    return table


def careful(table, *faces, **rest):
    """Loaded dice fail if more are asked for than are given."""
    return table.roll(table.player, table.ilse, CAREFUL, faces, **rest)


def seen(table, roll, person=None):
    card = table.card(person or table.other, roll)
    return card["dice"], card["outcome"], card["double"]["time"]


def test_the_table_sees_the_first_die_and_the_odds_left_and_the_second_does_not_exist(table):
    roll = careful(table, 5)
    assert seen(table, roll) == ([5], None, 1) and Roll.objects.get().record["dice"] == [5]
    double = table.card(table.other, roll)["double"]
    assert (double["odds_left"]["counts"]["well"], double["may_decide"], table.inbox(table.player)) == (
        5,
        False,
        [roll],
    )
    with pytest.raises(NotYours):
        decide(table.other.seat, roll, go_on=False)
    decide(table.player.seat, roll, go_on=True, dice=loaded(2))
    assert (seen(table, roll), table.inbox(table.player)) == (([5, 2], "well", 2), [])


def test_an_open_roll_cannot_be_dodged(table):
    roll = careful(table, 2)
    for rating in (CAREFUL, RECKLESS, "Cooking"):
        with pytest.raises(Conflict, match="part-way through"):
            table.roll(table.player, table.ilse, rating)
    with pytest.raises(Refusal, match="cannot be put aside"):
        dismiss(table.player.seat, roll)
    with pytest.raises(NotYours):
        change_character(table.player.seat, table.ilse, state="draft")
    assert table.inbox(table.player) == [roll] and 'id="deciding"' in table.player.read("")


def test_a_blunder_is_not_stopped_by_going_away(table):
    table.settings(real_dice=True, blunder="careful")
    make_roll(table.player.seat, RollRequest(table.ilse, CAREFUL, faces=(1,)))
    with pytest.raises(Refusal, match="Go on with it first"):
        change_character(table.player.seat, table.ilse, state="away")


@pytest.mark.parametrize("state", ["dead", "retired", "away"])
def test_what_waited_for_a_character_ends_when_they_leave_play(table, state):
    table.settings(blunder="reckless")
    table.roll(table.player, table.ilse, RECKLESS, (1, 6))
    (request,), _ = ask_for_rolls(table.gm.seat, [table.ilse], Feat(Section.GRID, "Mental Power"))
    roll = table.roll(table.player, table.ilse, Feat(Section.GRID, "Mental Ability", careful=True), (4,))
    assert len(table.inbox(table.player)) == 3
    change_character(table.gm.seat, table.ilse, state=state)
    assert table.inbox(table.player) == table.inbox(table.gm) == []
    assert (table.card(table.gm, roll)["outcome"], table.card(table.gm, request.pk)["state"]) == (
        "stopped",
        "withdrawn",
    )
    with pytest.raises(Conflict):
        decide(table.player.seat, roll, go_on=True)


def test_it_is_decided_once_and_on_the_terms_that_it_began_with(table):
    roll = careful(table, 4)
    step_attribute(table.gm.seat, table.ilse, "physical_ability", -1)
    table.settings(preset="3d6")
    decide(table.player.seat, roll, go_on=True, dice=loaded(2))
    decide(table.player.seat, roll, go_on=True, dice=loaded())
    with pytest.raises(Conflict, match="first answer stands"):
        decide(table.player.seat, roll, go_on=False)
    assert seen(table, roll) == ([4, 2], "just", 2)


def test_racing_tabs_begin_one_careful_roll_and_throw_one_second_die(server):
    demo = server.demo("grid")
    body = {"character": demo.character("player")["id"], "rating": "Mental Ability", "way": "careful"}
    demo.call("gm", "PATCH", "", {"settings": {"blunder": "reckless"}})

    def race(path, body):
        with demo.api("player") as api, ThreadPoolExecutor(6) as pool:
            return list(pool.map(lambda _: api.post(path, json=body), range(6)))

    (begun,) = [answer.json() for answer in race("rolls/", body) if answer.status_code != 409]
    (dice,) = {tuple(answer.json()["dice"]) for answer in race(f"rolls/{begun['id']}/decision/", {"go_on": True})}
    assert (dice[:1], len(dice)) == (tuple(begun["dice"]), 2)


def test_trying_again_straight_after_stopping_is_linked_and_shows_the_time_so_far(table):
    rolls = []
    for face in (2, 3, 2):
        rolls.append(careful(table, face))
        decide(table.player.seat, rolls[-1], go_on=False)
    assert (
        seen(table, rolls[2]) == ([2], "stopped", 3)
        and table.card(table.other, rolls[2])["double"]["follows"] == rolls[1]
    )
    assert "3 units of time so far" in table.other.read("log/")
    table.roll(table.player, table.ilse, "Cooking")
    assert seen(table, careful(table, 6)) == ([6], None, 1)


def test_a_link_does_not_tell_onlookers_of_a_private_roll(table):
    decide(table.player.seat, careful(table, 2, visibility=Visibility.ROLLER), go_on=False)
    roll = careful(table, 6)
    assert (seen(table, roll)[2], table.card(table.other, roll)["double"]["follows"]) == (1, None)
    assert seen(table, roll, table.gm)[2] == 2


def test_a_blunder_goes_on_at_once_and_being_stuck_is_repeated_once(table):
    stuck = careful(table, 1, 6, note="the winch")
    assert (seen(table, stuck), table.inbox(table.player)) == (([1, 6], "stuck", 2), [stuck])
    again, _ = repeat_roll(table.player.seat, stuck, dice=loaded(4, 3))
    assert (seen(table, again.pk), again.text, table.inbox(table.player)) == (([4, 3], "well", 3), "the winch", [])
    with pytest.raises(Conflict):
        repeat_roll(table.player.seat, stuck)
    strike_roll(table.gm.seat, again.pk, "Too soon")
    assert table.inbox(table.player) == [stuck]


def test_in_the_variant_a_careful_1_may_stop_and_a_reckless_one_is_stuck(table):
    table.settings(blunder="reckless")
    decide(table.player.seat, stopped := careful(table, 1), go_on=False)
    stuck = table.roll(table.player, table.ilse, RECKLESS, (1, 6))
    assert [seen(table, roll)[1] for roll in (stopped, stuck)] == ["stopped", "stuck"]


def test_being_stuck_in_a_concealed_roll_shows_nowhere_until_it_is_revealed(table):
    table.settings(blunder="reckless")
    stuck = table.roll(table.player, table.ilse, RECKLESS, (1, 6), visibility=Visibility.GM)
    assert (table.card(table.player, stuck)["double"], table.inbox(table.player)) == (None, [])
    with pytest.raises(NotYours):
        repeat_roll(table.player.seat, stuck)
    assert seen(table, table.roll(table.player, table.ilse, RECKLESS, (3, 3)), table.player)[2] == 1
    reveal_roll(table.gm.seat, stuck, Visibility.ROLLER)
    assert table.inbox(table.player) == [stuck]


def test_with_real_dice_a_blunder_waits_for_the_second_die_and_only_the_gm_can_stop_it(table):
    table.settings(real_dice=True)
    body = {"character": table.ilse, "rating": "Physical Ability", "way": "careful"}
    assert table.player.api("POST", "rolls/", body | {"dice": [6, 6]}).status_code == 400
    roll = table.player.api("POST", "rolls/", body | {"dice": [1]}).json()["id"]
    with pytest.raises(Refusal, match="no stopping"):
        decide(table.player.seat, roll, go_on=False)
    with pytest.raises(Refusal, match="Throw the second"):
        decide(table.player.seat, roll, go_on=True)
    decide(table.gm.seat, roll, go_on=False)
    with pytest.raises(Refusal, match="server threw the first"):
        decide(table.player.seat, careful(table, 3), go_on=True, faces=(6,))
    assert seen(table, roll)[1] == "stopped"


def test_striking_out_handing_over_and_deleting_each_leave_no_roll_hanging(table):
    strike_roll(table.gm.seat, careful(table, 3), "Wrong attribute")
    handed = careful(table, 3)
    change_character(table.gm.seat, table.ilse, seat=table.other.seat.pk)
    assert (table.inbox(table.player), table.inbox(table.other)) == ([], [handed])
    decide(table.other.seat, handed, go_on=False)
    ogre = table.build(table.gm, "Ogre", npc=True)
    orphan = table.roll(table.gm, ogre, CAREFUL, (3,))
    delete_character(table.gm.seat, ogre)
    decide(table.gm.seat, orphan, go_on=False)
    assert (Roll.objects.filter(open=True).count(), table.inbox(table.gm)) == (0, [])


def test_an_easier_roll_does_not_get_a_character_unstuck_nor_does_one_under_other_rules(table):
    stuck = careful(table, 1, 6)
    easier = table.roll(table.player, table.ilse, Feat(Section.GRID, "Physical Ability", target=2))
    assert (table.card(table.gm, easier)["double"]["follows"], table.inbox(table.player)) == (None, [stuck])
    table.settings(preset="edge")
    with pytest.raises(Refusal, match="game has changed"):
        repeat_roll(table.player.seat, stuck)


def test_an_asked_target_does_not_stay_for_the_next_free_roll(table):
    (request,), _ = ask_for_rolls(table.gm.seat, [table.ilse], Feat(Section.GRID, "Physical Ability", 13))
    sent = panel_fields(table.player, pick="grid:physical_ability")
    assert sent["request"] == request.pk and table.player.click("roll/", deed="reckless", **sent).status_code == 204
    assert "against <b>10</b>" in table.player.read("desk/", **sent)


def test_after_a_stuck_second_wind_the_panel_offers_no_other_roll(table):
    table.settings(blunder="reckless")
    move_gauge(table.player.seat, table.ilse, "Physical Power", -3)
    sent = panel_fields(table.player, pick="grid:wind-physical_power")
    table.roll(table.player, table.ilse, Feat(Section.GRID, second_wind="Physical Power"), (1, 6))
    panel = table.player.read("desk/", **sent, part="panel")
    assert "Roll it again, on its card" in panel and 'name="deed"' not in panel


def test_a_secret_stuck_roll_stays_secret_when_its_repeat_is_struck_and_waits_for_nobody_once_repeated(table):
    table.settings(blunder="reckless")
    stuck = table.roll(table.gm, table.ilse, RECKLESS, (1, 6), visibility=Visibility.GM)
    strike_roll(table.gm.seat, repeat_roll(table.gm.seat, stuck, dice=loaded(3, 3))[0].pk, "Cocked")
    assert table.player.results("rolls/") == []
    repeat_roll(table.gm.seat, stuck, dice=loaded(3, 3))
    reveal_roll(table.gm.seat, stuck)
    assert table.inbox(table.player) == []


def test_a_hidden_characters_open_roll_stays_the_gms_when_it_is_handed_over(table):
    ogre = table.build(table.gm, "Ogre", npc=True)
    roll = table.roll(table.gm, ogre, CAREFUL, (3,), note="Xyzzy")
    change_character(table.gm.seat, ogre, seat=table.other.seat.pk)
    assert "Xyzzy" not in table.other.read("", character=ogre) and table.inbox(table.gm) == [roll]
    reveal_roll(table.gm.seat, roll)
    assert table.last_news() == "The GM reveals a roll by Ogre: unfinished."
