from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.free_dice import MOST_DICE, MOST_EXPLOSIONS, is_command, roll
from rules.refusal import Refusal


def rolled(typed, *faces):
    remaining, asked = list(faces), []
    result, label = roll(typed, lambda sides: asked.append(sides) or remaining.pop(0))
    assert remaining == []
    return result, label, asked


@pytest.mark.parametrize(
    ("typed", "faces", "sides", "total", "label"),
    [
        ("2d6+3", (4, 5), [6, 6], 12, ""),
        ("3D6", (1, 2, 3), [6] * 3, 6, ""),
        ("d%", (100,), [100], 100, ""),
        ("4dF", (1, 1, 2, 3), [3] * 4, -1, ""),
        ("4d6kh3", (2, 6, 1, 4), [6] * 4, 12, ""),
        ("4d6kl1", (2, 6, 1, 4), [6] * 4, 1, ""),
        ("4d6dh1", (2, 6, 1, 4), [6] * 4, 7, ""),
        ("4d6dl2", (2, 6, 1, 4), [6] * 4, 10, ""),
        ("2d20kh", (3, 17), [20] * 2, 17, ""),
        ("d6!", (6, 6, 2), [6] * 3, 14, ""),
        ("d6/2", (5,), [6], 3, ""),
        ("d20 − 1 to hit the d6-shaped thing", (7,), [20], 6, "to hit the d6-shaped thing"),
        ("-d4 + 2d8 damage, in 2 parts", (3, 8, 1), [4, 8, 8], 6, "damage, in 2 parts"),
        ("1d20+-5", (12,), [20], 7, ""),
        ("4d6k3", (2, 6, 1, 4), [6] * 4, 12, ""),
        ("4d6d1", (2, 6, 1, 4), [6] * 4, 12, ""),
        ("(2d6+6)*5", (3, 4), [6, 6], 65, ""),
        ("（２ｄ６＋６）×５　ダメージ", (3, 4), [6, 6], 65, "ダメージ"),
        ("10 - 2*(d4 - 1)", (3,), [4], 6, ""),
        ("2d6[fire] + 1d4[cold]", (1, 2, 3), [6, 6, 4], 6, ""),
        ("２Ｄ６【炎】ー１", (1, 2), [6, 6], 2, ""),
        ("4d10>=8", (8, 7, 10, 1), [10] * 4, 2, ""),
        ("4d10 ≤ 7 to hide", (8, 7, 10, 1), [10] * 4, 2, "to hide"),
        ("2d6 # damage", (1, 2), [6, 6], 3, "damage"),
        ("d20#my +1 sword", (9,), [20], 9, "my +1 sword"),
        ("d20–1. Sneak", (9,), [20], 8, "Sneak"),
    ],
)
def test_what_each_notation_throws_and_comes_to(typed, faces, sides, total, label):
    result, said, asked = rolled(f"/r {typed}", *faces)
    assert (asked, result.total, said) == (sides, total, label)


def test_a_roll_asked_for_several_times_has_each_result_and_no_total():
    for typed in ("/r 2x4d6kh3", "／ｒ　２×４ｄ６ｋｈ３"):
        result, _, _ = rolled(typed, 2, 6, 1, 4, 3, 3, 3, 3)
        assert is_command(typed)
        assert (result.expression, result.results, result.total) == ("2x 4d6kh3", (12, 9), None)
        assert [terms[0].faces for terms, _ in result.throws] == [(2, 6, 1, 4), (3, 3, 3, 3)]


def test_a_coin_has_a_side_and_no_total():
    assert [
        (roll.coin, roll.total, label) for roll, label, _ in (rolled("/roll Coin who goes", n) for n in (1, 2))
    ] == [
        ("heads", None, "who goes"),
        ("tails", None, "who goes"),
    ]


@pytest.mark.parametrize(
    "typed",
    [
        *("2d6 (+3)", "2d6 (x2)", "4d6 k 3", "4d6 keep 3", "2d6 times 2", "2d6 and d4", "2d6 x d6", "4d6 drop lowest"),
        *("d20 adv", "d20 with advantage"),
        *("", "damage", "3", "2d", "2 d6", "2d6+", "2d6*", "2d6*d6", "2d6 x2", "2d6 3", "d20 d20", "4d6 kh3"),
        *("2d6 fire + 1d6 cold", "d20 attack +5", "d20 attack -1", "2d6 fire and 1d6 cold", "2d6 damage x2"),
        *("d20 stealth with advantage", "d20 attack ＋５", "d20+5>=15", "2d6>=7", "8d10>7", "8d10>=8+1", "(2d6+1)/2"),
        *("d20+1к4", "d20 [+5]", "2d6[fire + 1d6]", "d20 (adv)", "d20[adv]", "4d6 stats kh3", "8d10 hits >=8"),
        *("4d6 stats drop lowest", "2d6 fire / 2", "d20 attack advantage"),
        *("21x1d6", "20x6d6", "(" * 900 + "d6" + ")" * 900, "d6*9999*9999", "2d6*1.5", "2d6[fire"),
        *(
            "3d6/2",
            "d6/3",
            "d6!!",
            "4d6!kh3",
            "d1",
            "0d6",
            "2d6kh3",
            "2d6dl2",
            "dF!",
            "coin+1",
            "1.5d6",
            "(2d6",
            "٢d6",
        ),
        *("101d6", "60d6+60d6", "d1001", "d6+10000", "d6" + "+1" * 20, "9" * 5000 + "d6"),
    ],
    ids=lambda typed: ascii(typed)[:14],
)
def test_anything_else_is_refused(typed):
    with pytest.raises(Refusal):
        roll(f"/r {typed}")


def test_only_the_command_rolls_and_explosions_end():
    assert [is_command(typed) for typed in ("/r d6", "/R2d6", "/rd6", "/roll d6", "/rant", "r d6", "/rdy")] == [
        True
    ] * 4 + [False] * 3
    assert len(roll("/r d6!", lambda sides: sides)[0].terms[0].faces) == 1 + MOST_EXPLOSIONS


@settings(max_examples=400)
@given(
    st.lists(
        st.sampled_from([*"d26F%!+-− /x()*k", "[a]", ">=", "kh", "dl", "/2", "100", "coin", "2d6", "d8", " label"]),
        max_size=8,
    )
)
def test_any_typing_is_refused_or_rolls_the_same_as_its_own_expression(pieces):
    def seeded():
        chance = Random(1)
        return lambda sides: chance.randint(1, sides)

    result = None
    with suppress(Refusal):
        result, _ = roll("/r " + "".join(pieces), seeded())
    if result:
        assert roll(f"/r {result.expression}", seeded()) == (result, "")
        assert all(len(term.faces) <= MOST_DICE + MOST_EXPLOSIONS for term in result.terms)


@pytest.mark.parametrize("label", ["shoot the AK-47", "climb 2-3 floors"])
def test_a_hyphen_within_a_word_is_no_minus(label):
    assert roll(f"/r d20 {label}")[1] == label
