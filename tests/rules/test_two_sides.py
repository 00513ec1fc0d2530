import unicodedata
from collections import Counter
from itertools import product

import icepool
import pytest

from rules.dice import every_throw, loaded
from rules.feats import Feat
from rules.refusal import Refusal
from rules.systems import Section
from rules.two_sides.action import CoinRoll
from rules.two_sides.hexagrams import Hexagram, Line, toss
from rules.two_sides.sheet import Cast

# The King Wen sequence by number, bottom line first: written out apart from the table of trigrams that the code uses.
KING_WEN = """
111111 000000 100010 010001 111010 010111 010000 000010 111011 110111 111000 000111 101111 111101 001000 000100
100110 011001 110000 000011 100101 101001 000001 100000 100111 111001 100001 011110 010010 101101 001110 011100
001111 111100 000101 101000 101011 110101 001010 010100 110001 100011 111110 011111 000110 011000 010110 011010
101110 011101 100100 001001 001011 110100 101100 001101 011011 110110 010011 110010 110011 001100 101010 010101
""".split()  # noqa: SIM905


def hexagram(written):
    return Hexagram(tuple(line == "1" for line in written))


def cast(sums):
    return Cast("Lien", tuple(Line(int(total)) for total in sums))


def test_all_64_hexagrams_have_their_number_and_their_unicode_name():
    assert sorted(KING_WEN) == ["".join(lines) for lines in product("01", repeat=6)]
    for number, written in enumerate(KING_WEN, 1):
        assert hexagram(written).number == number
        assert f"HEXAGRAM FOR {hexagram(written).name.upper()}" == unicodedata.name(chr(0x4DBF + number))


def test_each_even_hexagram_is_the_one_before_it_upside_down_or_else_inverted():
    by_number = {hexagram(lines).number: lines for lines in map("".join, product("01", repeat=6))}
    for odd in range(1, 64, 2):
        first = by_number[odd]
        assert by_number[odd + 1] == (first.translate({48: 49, 49: 48}) if first == first[::-1] else first[::-1])


def test_the_trigrams_are_read_from_the_bottom():
    names = {"111": "Heaven", "100": "Thunder", "010": "Water", "001": "Mountain"}
    names |= {"000": "Earth", "011": "Wind", "101": "Fire", "110": "Lake"}
    for lower, upper in product(names, repeat=2):
        assert (hexagram(lower + upper).lower, hexagram(lower + upper).upper) == (names[lower], names[upper])


def test_three_coins_give_the_four_lines_as_often_as_the_table_says():
    lines = Counter(Line(sum(toss(loaded(*faces)))) for faces in every_throw(3))
    assert {line.sum: (line.name, line.solid, line.changing, count // 27) for line, count in lines.items()} == {
        6: ("old yin", False, True, 1),
        7: ("young yang", True, False, 3),
        8: ("young yin", False, False, 3),
        9: ("old yang", True, True, 1),
    }


@pytest.mark.parametrize(
    ("sums", "present", "becoming"),
    [
        ("777888", "11, Peace", "11, Peace"),
        ("988878", "3, Difficulty at the Beginning", "8, Holding Together"),
        ("666666", "2, The Receptive Earth", "1, The Creative Heaven"),
    ],
)
def test_the_worked_examples(sums, present, becoming):
    assert (cast(sums).hexagram.title, cast(sums).becoming.title) == (present, becoming)
    turned = Cast("Lien", tuple(Line(int(total), turned=total in "69") for total in sums))
    assert turned.hexagram == turned.becoming == cast(sums).becoming


def test_each_line_leans_to_one_side_of_its_pair():
    def leanings(sums):
        return [rating.name for rating in cast(sums).ratings() if rating.value]

    assert leanings("777777") == ["Defy", "Command", "Reason", "Show", "Rush", "Force"]
    assert leanings("888888") == ["Accept", "Persuade", "Sense", "Hide", "Wait", "Endure"]
    assert leanings("78") == ["Wait", "Force"] and cast("78").hexagram is None


@pytest.mark.parametrize("yang", [True, False])
@pytest.mark.parametrize(("lean", "counts"), [(1, [1, 3, 4]), (0, [4, 3, 1])])
def test_the_odds_of_an_action(yang, lean, counts):
    independent = (3 @ icepool.Die([0, 1]) + lean).clip(1, 3)
    assert list(CoinRoll(lean, yang=yang).odds.counts.values()) == counts == list(independent.quantities())


def test_yang_counts_heads_and_yin_tails():
    assert [CoinRoll(0, yang=yang).outcome((3, 3, 3)) for yang in (True, False)] == ["success", "failure"]
    assert CoinRoll(1, yang=False).outcome((3, 2, 3)) == "cost"


def test_only_a_changing_line_turns_and_it_turns_before_the_toss():
    def worth(side):
        return cast("988878").worth(Feat(Section.HEXAGRAM, side, turn=True)).value

    assert (worth("Endure"), worth("force")) == (1, 0)
    with pytest.raises(Refusal, match="Rush and Wait is not changing"):
        worth("Rush")
