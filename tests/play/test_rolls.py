import pytest

from characters.actions.characters import change_character, delete_character
from libraries.actions.offers import save_skill
from play.actions.rolls import reveal_roll, strike_roll
from play.models import Roll, Visibility
from rules.refusal import Refusal
from rules.three_d6.attempts import Attempt, Ruling
from rules.three_d6.difficulty import Difficulty
from rules.three_d6.roll import Terms, resolve


def post(table, person=None, key=None, **fields):
    body = {"character": table.ilse, "rating": "Cooking", **fields}
    return (person or table.player).api("POST", "rolls/", body, {"Idempotency-Key": key} if key else None)


def test_a_roll_answers_with_its_dice_modifiers_and_outcome(table):
    response = post(table, difficulty=1, note="soup")
    roll = response.json()
    assert response.status_code == 201 and roll["note"] == "soup"
    assert [(m["source"], m["value"]) for m in roll["modifiers"]] == [("Cooking", 2), ("Difficulty", -1)]
    expected = resolve(tuple(roll["dice"]), Terms.of(1))
    assert (len(roll["dice"]), roll["result"], roll["outcome"]) == (3, expected.result, expected.outcome)
    assert table.other.results("rolls/") == [roll]


def test_the_card_shows_the_dice_the_arithmetic_and_the_outcome_in_words(table):
    table.roll(table.player, table.ilse, Attempt("Cooking", difficulty=Difficulty(("Camp fire",))), (3, 4, 4))
    card = table.other.read("log/")
    assert all(
        words in card
        for words in ("Dice: 3, 4, 4", "11 + 1 = <b>12</b>", "Weak success", "Journeyman", "Camp fire", "one flaw")
    )


def test_the_preview_gives_the_odds_of_the_same_request(table):
    body = {
        "character": table.ilse,
        "move": "basic",
        "rating": "History",
        "trait": "Charisma",
        "points": ["Fog"],
        "time": "too_little",
    }
    preview = table.player.api("POST", "rolls/preview/", body).json()
    assert (preview["net"], preview["odds"]["counts"]["weak"]) == (0, 100) and not Roll.objects.exists()
    assert table.player.api("POST", "rolls/", body).json()["chance"] == 135 / 216


@pytest.mark.parametrize(
    ("fields", "field"),
    [
        ({"bonus": 4}, "bonus"),
        ({"modifier": 4}, "modifier"),
        ({"result": 18}, "result"),
        ({"target": 10}, "target"),
        ({"dice": [5, 6, 6]}, "dice"),
        ({"difficulty": -2}, "difficulty"),
        ({"difficulty": 20, "points": ["One more"]}, "difficulty"),
        ({"ruling": {"floor": 14}}, "ruling"),
        ({"rating": "Flying"}, "rating"),
        ({"visibility": "nobody"}, "visibility"),
        ({"note": "x" * 201}, "note"),
        ({"note": "a\0b"}, "note"),
    ],
)
def test_an_illegal_roll_is_refused_at_its_field_and_nothing_is_stored(table, fields, field):
    response = post(table, **fields)
    assert response.status_code == 400 and field in response.json()
    assert not Roll.objects.exists()


def test_nobody_rolls_for_another_player_or_for_a_draft(table):
    assert post(table, table.other).status_code == 403
    assert "Ready to play" in post(table, character=table.build(table.player, "Wren", draft=True)).json()["detail"]


def test_a_repeated_key_gives_the_same_roll_and_other_fields_conflict(table):
    first, again = post(table, key="k"), post(table, key="k")
    assert (first.status_code, again.status_code, again.json()) == (201, 200, first.json())
    assert post(table, key="k", difficulty=1).status_code == 409
    assert post(table, table.gm, key="k").status_code == 201
    assert Roll.objects.count() == 2


def test_real_dice_count_where_allowed_and_are_marked(table):
    table.settings(real_dice=True)
    roll = post(table, dice=[6, 6, 5]).json()
    assert (roll["result"], roll["real_dice"]) == (19, True) and "Real dice" in table.other.read("log/")
    assert post(table, dice=[7, 1, 1]).status_code == 400
    assert "all three dice" in table.player.click("roll/", character=table.ilse, die0=3, die1=4).text


def test_an_extreme_roll_is_warned_of_and_marked_or_left_to_the_gm(table):
    hard = {"character": table.ilse, "pick": table.id_of("Law"), "points": ["Fog"]}
    assert "This is prohibitive" in table.player.read("desk/", **hard)
    table.player.click("roll/", **hard)
    assert "Prohibitive, and rolled anyway" in table.other.read("log/")
    table.settings(extreme_rolls="gm_only")
    refused = table.player.click("roll/", **hard, note="Typed")
    assert refused.status_code == 422 and "only when the GM asks" in refused.text and 'value="Typed"' in refused.text
    assert table.gm.click("roll/", **hard).status_code == 204 and Roll.objects.count() == 2


def test_the_gms_shift_and_cap_are_applied_and_shown(table):
    table.roll(table.gm, table.ilse, Attempt("Mighty", ruling=Ruling(shift=1, cap=13)), (3, 4, 4))
    card = table.player.read("log/")
    assert "11, becomes <b>13</b>" in card and "The GM gave 1 upshift and cap 13" in card


def test_no_later_change_alters_a_roll(table):
    table.roll(table.player, table.ilse)
    (before,) = table.other.results("rolls/")
    save_skill(table.gm.seat, table.id_of("Cooking"), name="Cuisine", retired=True)
    change_character(table.gm.seat, table.ilse, name="Wren", state="draft")
    delete_character(table.gm.seat, table.ilse)
    table.gm.api("DELETE", f"seats/{table.player.seat.pk}/")
    table.player.user.delete()
    assert table.other.results("rolls/") == [before | {"character": None, "author_seat": None}]


def test_a_struck_roll_stays_with_its_dice_and_the_reason(table):
    roll = table.roll(table.player, table.ilse)
    with pytest.raises(Refusal, match="Give a reason"):
        strike_roll(table.gm.seat, roll, " ")
    strike_roll(table.gm.seat, roll, "Still on the boat")
    assert table.gm.api("POST", f"rolls/{roll}/strike/", {"reason": "Again"}).status_code == 409
    card = table.other.read("log/")
    assert "Dice: 3, 4, 4" in card and "Still on the boat" in card and "<s " in card


@pytest.mark.parametrize(
    ("roller", "visibility", "player_sees"),
    [("player", "roller", [[3, 4, 4]]), ("player", "gm", [None]), ("gm", "roller", [[3, 4, 4]]), ("gm", "gm", [])],
)
def test_who_sees_a_hidden_roll_until_it_is_revealed(table, roller, visibility, player_sees):
    def dice():
        return [[roll["dice"] for roll in person.results("rolls/")] for person in (table.gm, table.player, table.other)]

    roll = table.roll(getattr(table, roller), table.ilse, visibility=Visibility(visibility))
    assert dice() == [[[3, 4, 4]], player_sees, []]
    reveal_roll(table.gm.seat, roll)
    assert dice() == [[[3, 4, 4]]] * 3 and table.last_news() == "The GM reveals a roll by Ilse: Weak success."


def test_a_hidden_character_rolls_for_the_gm_alone_and_a_half_shown_one_without_its_numbers(table):
    clerk = table.build(table.gm, "The clerk", {"Law": 2}, npc=True)
    assert post(table, table.gm, character=clerk, rating="Law").json()["visibility"] == "gm"
    assert "Show them first" in post(table, table.gm, character=clerk, visibility="everyone").json()["detail"]
    change_character(table.gm.seat, clerk, shown="name")
    table.roll(table.gm, clerk, "Law")
    (roll,) = table.player.results("rolls/")
    assert (roll["outcome"], roll["modifiers"], roll["net"], roll["result"], roll["chance"]) == (
        "weak",
        [],
        None,
        None,
        None,
    )
    assert "Journeyman" not in table.player.read("log/")


def test_a_roll_keeps_what_was_rolled_by_ids_that_outlast_a_rename(table):
    reply = post(table, move="basic", trait="Charisma", points=["Fog"], difficulty=1).json()
    assert (reply["move"], reply["move_name"], reply["rating"]) == ("basic", "Basic Move", "Cooking")
    roll = Roll.objects.get()
    assert (roll.skill, roll.trait, roll.difficulty) == (table.id_of("Cooking"), table.id_of("Charisma"), 2)
    assert roll.player == table.player.seat


@pytest.mark.parametrize(
    ("pick", "field", "skill", "chance"),
    [("basic", "skill", "Cooking", "62.5%"), ("untrained", "untrained", "Sailing", "50.0%")],
)
def test_the_odds_ignore_a_choice_that_this_characters_lists_do_not_offer(table, pick, field, skill, chance):
    assert f">{chance}<" in table.gm.read("desk/", character=table.tomas, pick=pick, **{field: table.id_of(skill)})
