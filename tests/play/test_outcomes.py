import pytest

from characters.actions.characters import change_character
from characters.actions.holdings import end_holding, give_effect, give_stock, spend
from characters.actions.skills import award_xp, set_move
from libraries.actions.offers import save_move, save_skill
from play.actions.outcomes import answer_choice, name_catch
from play.actions.periods import end_scene, end_session, start_scene, start_session
from play.actions.rolls import reveal_roll, strike_roll
from play.actions.waits import dismiss
from play.models import Visibility
from rules.refusal import Conflict, NotYours, Refusal
from rules.three_d6.attempts import Attempt

STRONG, WEAK, FAILURE = (5, 5, 5), (3, 4, 4), (2, 2, 3)


def choices(table, roll):
    return [choice["id"] for choice in table.card(table.gm, roll)["choices"]]


def holding(table):
    return table.sheet(table.ilse).holdings[0].pk


def test_a_list_is_picked_once_by_the_player_and_leaves_their_inbox(table):
    roll = table.make("Size Someone Up", STRONG)
    (choice,) = choices(table, roll)
    assert (table.inbox(table.player), table.inbox(table.gm), table.inbox(table.other)) == ([roll], [], [])
    for wrong in ([0], [0, 0], [0, 9], [-1, 0], [0, 1, 2]):
        with pytest.raises(Refusal, match="exactly 2"):
            answer_choice(table.player.seat, roll, choice, wrong)
    answer_choice(table.player.seat, roll, choice, [3, 0])
    with pytest.raises(Conflict, match="first answer stands"):
        answer_choice(table.gm.seat, roll, choice, [1, 2])
    assert table.card(table.other, roll)["choices"][0]["picked"] == [0, 3] and table.inbox(table.player) == []


def test_the_gms_pick_is_not_the_players(table):
    roll = table.make("Size Someone Up", WEAK)
    with pytest.raises(NotYours):
        answer_choice(table.player.seat, roll, *choices(table, roll), [0])
    assert (table.inbox(table.player), table.inbox(table.gm)) == ([], [roll])


def test_a_move_edited_while_its_choice_is_open_is_answered_as_it_read(table):
    roll = table.make("Steel Yourself", WEAK)
    save_move(
        table.gm.seat, table.move_id("Steel Yourself"), {"bad_options": ["You faint"], "retired": True}, whole=False
    )
    answer_choice(table.player.seat, roll, *choices(table, roll), [2])
    assert table.holdings(table.ilse) == [("Shaking hands", None, "cap 13 on all rolls, for this scene")]


def test_a_ticked_branch_gives_its_effect_which_bends_one_roll_and_ends(table):
    roll = table.make("Steel Yourself", FAILURE)
    assert table.holdings(table.ilse) == [] and table.inbox(table.player) == [roll]
    dismiss(table.player.seat, roll)
    assert table.inbox(table.player) == []
    answer_choice(table.player.seat, roll, choices(table, roll)[1])
    bent, plain = (table.card(table.other, table.roll(table.player, table.ilse, faces=STRONG)) for _ in range(2))
    assert (bent["outcome"], bent["twists"], plain["outcome"]) == ("weak", ["Frozen: 1 downshift"], "strong")


def test_a_token_is_spent_once_however_often_it_is_tapped(table):
    table.make("Stand Your Ground", STRONG)
    path = f"characters/{table.ilse}/holdings/{holding(table)}/spend/"
    first, second = (table.player.click(path, left=3) for _ in range(2))
    assert (first.status_code, second.status_code) == (204, 409) and "has 2 tokens left" in second.text
    assert [table.player.api("POST", path).status_code for _ in range(3)] == [200, 200, 409]
    assert table.holdings(table.ilse) == []


def test_half_a_die_of_tokens_is_rolled_and_those_for_now_lapse_with_the_next_roll(table):
    table.make("Stand Your Ground", (*WEAK, 3))
    assert table.holdings(table.ilse) == [("Stand Your Ground", 2, "to use at once")]
    table.roll(table.player, table.ilse)
    assert table.holdings(table.ilse) == []


def test_a_move_that_rolls_half_a_die_gives_that_many_tokens(table):
    assert table.card(table.other, table.make("Scrounge", (5,)))["gave"] == ["3 tokens for this session"]


def test_points_buy_options_at_their_prices(table):
    table.roll(table.player, table.ilse, Attempt("Cooking", "Make Ready"), STRONG)
    points = holding(table)
    spend(table.player.seat, table.ilse, points, option=1)
    with pytest.raises(Refusal, match="costs 3, and there are only 2 left"):
        spend(table.player.seat, table.ilse, points, option=2)
    assert [(name, left) for name, left, _ in table.holdings(table.ilse)] == [("Make Ready", 2), ("Prepared", None)]


def test_an_effect_on_one_skill_counts_only_the_rolls_that_it_bears_on(table):
    give_effect(
        table.gm.seat, table.ilse, {"name": "Burnt", "modifier": -1, "only": {"skill": "Cooking"}, "for": "2 rolls"}
    )
    nets = [
        table.card(table.gm, table.roll(table.player, table.ilse, skill))["net"]
        for skill in ("History", *["Cooking"] * 3)
    ]
    assert nets == [1, 1, 1, 2]


def test_an_effect_until_an_event_outlasts_the_session_and_the_gm_ends_it(table):
    start_session(table.gm.seat)
    table.make("Stand Your Ground", FAILURE)
    end_session(table.gm.seat)
    preview = table.player.api("POST", "rolls/preview/", {"character": table.ilse, "rating": "Cooking"}).json()
    assert preview["modifiers"][1] == {"source": "Winded", "value": -1, "detail": "lasting effect"}
    winded = holding(table)
    end_holding(table.gm.seat, table.ilse, winded)
    with pytest.raises(Conflict, match="already ended"):
        end_holding(table.gm.seat, table.ilse, winded)


def test_scenes_and_sessions_expire_and_hand_out_tokens_and_divide_the_log(table):
    gm = table.gm.seat
    award_xp(gm, [table.ilse], 1)
    set_move(table.player.seat, table.ilse, table.move_id("A Friend in Every Port"), bought=True)
    start_session(gm, "Low water")
    with pytest.raises(Conflict, match="Session 1 is under way"):
        start_session(gm)
    start_scene(gm, "The quay")
    give_stock(gm, table.ilse, "tokens", "Nerve", {"count": 2, "for": "scene"}, [])
    assert [name for name, *_ in table.holdings(table.ilse)] == ["A Friend in Every Port", "Nerve"]
    assert start_scene(gm, "The cellar", key="once") == start_scene(gm, "The cellar", key="once")
    assert [name for name, *_ in table.holdings(table.ilse)] == ["A Friend in Every Port"]
    end_session(gm)
    assert table.holdings(table.ilse) == table.holdings(table.tomas) == []
    dividers = [entry["text"] for entry in reversed(table.other.results("log/")) if entry["kind"] == "divider"]
    assert dividers == ["Session 1: Low water", "The quay", "The scene ends", "The cellar", "Session 1 ends"]
    assert all(period["closed"] for period in table.other.results("periods/"))


def test_striking_a_roll_out_undoes_what_it_gave_and_what_it_used_up(table):
    table.make("Steel Yourself", STRONG)
    roll = table.roll(table.player, table.ilse, Attempt("Cooking", "Make Ready"), STRONG)
    spend(table.player.seat, table.ilse, holding(table), option=1)
    strike_roll(table.gm.seat, roll, "No time for that")
    assert table.holdings(table.ilse) == [("Steeled", None, "+1, for the next roll")]


def test_striking_a_roll_out_brings_nothing_back_after_its_scene_and_closes_its_choices(table):
    table.make("Stand Your Ground", (*WEAK, 3))
    roll = table.make("Size Someone Up", STRONG)
    end_scene(table.gm.seat)
    strike_roll(table.gm.seat, roll, "Too soon")
    assert table.holdings(table.ilse) == [] and table.inbox(table.player) == []
    with pytest.raises(Conflict, match="struck"):
        answer_choice(table.player.seat, roll, *choices(table, roll), [0, 1])


def test_a_concealed_roll_gives_nothing_until_its_player_is_shown_it_and_then_only_once(table):
    roll = table.make("Stand Your Ground", STRONG, visibility=Visibility.GM)
    assert table.holdings(table.ilse) == [] and table.inbox(table.gm) == [roll]
    reveal_roll(table.gm.seat, roll, Visibility.ROLLER)
    assert table.inbox(table.gm) == []
    assert table.card(table.player, roll)["outcome"] == "strong" and table.other.results("rolls/") == []
    reveal_roll(table.gm.seat, roll)
    assert table.holdings(table.ilse) == [("Stand Your Ground", 3, "for this scene")]


def test_a_roll_that_the_player_is_not_told_of_uses_up_nothing_of_theirs_until_it_is_revealed(table):
    table.make("Steel Yourself", STRONG)
    struck, revealed = (table.roll(table.gm, table.ilse, visibility=Visibility.GM) for _ in range(2))
    strike_roll(table.gm.seat, struck, "Twice")
    assert table.card(table.gm, revealed)["net"] == 3
    assert table.holdings(table.ilse) == [("Steeled", None, "+1, for the next roll")]
    reveal_roll(table.gm.seat, revealed)
    assert table.holdings(table.ilse) == []


def test_a_take_spares_a_held_modifier_and_gives_nothing_if_it_is_dragged_down_to_a_failure(table):
    move = table.write_move(
        name="Plod", for_everyone=True, when="you plod", roll={"take": 10}, then="There.", tokens={"count": 1}
    )
    table.make("Steel Yourself", STRONG)
    give_effect(table.gm.seat, table.ilse, {"name": "Lame", "downshift": 1, "for": "1 roll"})
    assert table.card(table.gm, table.make(move))["outcome_text"] == "It does not work."
    assert [name for name, *_ in table.holdings(table.ilse)] == ["Steeled"]


def test_what_the_gm_gives_is_given_once_and_is_not_announced_to_other_players(table):
    body = {
        "kind": "tokens",
        "name": "Favours from the cult",
        "stock": {"count": 2, "for": "as long as you hold the scroll"},
    }
    for _ in range(2):
        table.gm.api("POST", f"characters/{table.ilse}/stocks/", body, {"Idempotency-Key": "k"})
    spend(table.player.seat, table.ilse, holding(table))
    assert table.holdings(table.ilse) == [("Favours from the cult", 1, "for as long as you hold the scroll")]
    assert "cult" not in table.other.read("log/")


def test_the_first_scene_that_is_started_ends_the_one_before_it(table):
    table.make("Stand Your Ground", STRONG)
    start_scene(table.gm.seat)
    assert table.holdings(table.ilse) == []


def test_after_a_handover_the_new_player_answers_a_roll_and_the_old_one_cannot(table):
    frozen, weak = table.make("Steel Yourself", FAILURE), table.roll(table.player, table.ilse)
    change_character(table.gm.seat, table.ilse, seat=table.other.seat.pk)
    with pytest.raises(NotYours):
        answer_choice(table.player.seat, frozen, choices(table, frozen)[1])
    name_catch(table.gm.seat, weak, "bargain", "Burnt", "An hour")
    assert (table.inbox(table.player), table.inbox(table.other)) == ([], [weak, frozen])


def test_a_draft_cannot_keep_a_move_that_is_no_longer_for_sale(table):
    move, draft = (
        table.write_move(name="Vault", cost=2, when="you jump", then="Over."),
        table.build(table.player, "Wren", draft=True),
    )
    set_move(table.player.seat, draft, move, bought=True)
    save_move(table.gm.seat, move, {"cost": None, "granted_by": [{"skill": "Riding", "rank": 4}]}, whole=False)
    with pytest.raises(Refusal, match="Vault is no longer for sale"):
        change_character(table.player.seat, draft, state="playing")


def test_the_gm_applies_the_four_kinds_of_weak_success_and_the_player_answers_two(table):
    gm, roll = table.gm.seat, table.roll(table.player, table.ilse, Attempt(move="basic"), WEAK)
    assert table.inbox(table.gm) == [roll]
    name_catch(gm, roll, "consequence", "The dog wakes")
    name_catch(gm, roll, "worse", "Half of it")
    name_catch(gm, roll, "bargain", "You are seen", "Your purse")
    name_catch(gm, roll, "ugly", options=["Slow", "", "Loud"])
    with pytest.raises(Conflict, match="already"):
        name_catch(gm, roll, "worse", "Half of it")
    assert (table.inbox(table.gm), table.inbox(table.player)) == ([], [roll])
    table.roll(table.player, table.ilse, faces=STRONG)  # An unanswered choice holds nothing up.
    for choice in choices(table, roll)[2:]:
        answer_choice(table.player.seat, roll, choice, [0])
    bargain = table.card(table.other, roll)["choices"][2]
    assert bargain["options"][bargain["picked"][0]] == "Pay the price: Your purse" and table.inbox(table.player) == []


def test_only_a_weak_success_has_a_catch_and_one_said_aloud_leaves_the_inbox(table):
    with pytest.raises(Refusal, match="Only a weak success"):
        name_catch(table.gm.seat, table.roll(table.player, table.ilse, faces=STRONG), "flaw", "Salt")
    dismiss(table.gm.seat, table.roll(table.player, table.ilse))
    assert table.inbox(table.gm) == []


def test_an_open_choice_passes_to_a_characters_next_player(table):
    roll = table.make("Size Someone Up", STRONG)
    change_character(table.gm.seat, table.ilse, seat=table.other.seat.pk)
    assert (table.inbox(table.player), table.inbox(table.other)) == ([], [roll])


def test_retiring_moves_and_skills_in_use_breaks_no_sheet_and_no_card(table):
    gm = table.gm.seat
    award_xp(gm, [table.ilse], 3)
    table.set_rank(table.gm, table.ilse, "Riding", 1)
    set_move(gm, table.ilse, table.move_id("A Friend in Every Port"), bought=True)
    save_skill(gm, table.id_of("Cooking"), requires={2: {"move": "Scrounge"}})
    rolls = [table.make("Take to the Saddle"), table.make("Scrounge", (6,))]
    cards = [table.card(table.other, roll) for roll in rolls]
    for move in table.gm.results("moves/"):
        table.gm.post(f"library/retire/{move['id']}/", retired="yes")
    table.gm.post(f"library/retire/{table.id_of('Riding')}/", retired="yes")
    assert [move.name for move in table.sheet(table.ilse).skill_sheet.moves] == [
        "A Friend in Every Port",
        "Take to the Saddle",
    ]
    assert table.ratings(table.ilse)["Cooking"] == 2 and len(table.holdings(table.ilse)) == 2
    assert [table.card(table.other, roll) for roll in rolls] == cards
    assert "Mounted" in table.player.read("") and "Mounted" in table.player.read(f"characters/{table.ilse}/")
