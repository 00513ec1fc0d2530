"""Secret passages and merges, as text alone."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from journal.text.cues import read_cue
from journal.text.merging import merged, with_secrets_kept
from journal.text.passages import blocks_of, joined, within_sight
from rules.refusal import Refusal


def open_text(text):
    return joined(within_sight(blocks_of(text), ()))


@pytest.mark.parametrize(
    ("text", "seen"),
    [
        ("a\n\n:::secret\nX\n:::\n\nb", "a\n\nb"),
        ("a\n:::secret\nX\n:::\nb", "a\nb"),
        (":::secret\nX\n:::\n\nb", "b"),
        ("a\n:::secret\nX", "a"),
        ("a\n  ::: SECRET  \nX\n  :::  \nb", "a\nb"),
        ("a\n> :::secret\n> X\n> :::\nb", "a\nb"),
        ("a\n- :::secret\nX\n:::\nb", "a\nb"),
        ("a\nand :::secret X\nX\n:::\nb", "a\nb"),
        ("a\n:::secret X :::\nb", "a\nb"),
        ("a\n::secret\nX\n:::\nb", "a\nb"),
        ("a\n:::secert\nX\n:::\nb", "a\nb"),
        ("a\n：：：secret\nX\n:::\nb", "a\nb"),
        ("a\n:::\u200bsecret\nX\n:::\nb", "a\nb"),
        ("a\n:::secret\n:::secret\nX\n:::\nX\n:::\nb", "a\nb"),
        ("a\n:::secret\n:::note\nX\n:::\nX\n:::\nb", "a\nb"),
        ("a\n:::secret\n```\n:::\nX\n```\nX\n:::\nb", "a\nb"),
        ("a\n:::secret\nX\n:::\nX\n:::\nb", "a\nb"),
        ("a\n:::secret\nX\n::: and X\nX", "a"),
        ("```\n:::secret\nX\n:::\n```", "```\n```"),
        ("The secret: none, at 10:30.", "The secret: none, at 10:30."),
    ],
)
def test_what_is_in_doubt_is_secret_and_leaves_no_gap(text, seen):
    assert open_text(text) == seen


@pytest.mark.parametrize(
    ("mine", "theirs", "together", "clashes"),
    [
        ("A\nb\nc", "a\nb\nC", "A\nb\nC", False),
        ("A\nb\nc", "a\nB\nc", "A\nB\nc", False),
        ("a\nb\nc\nmine", "a\nb\nc\ntheirs", "a\nb\nc\ntheirs\nmine", False),
        ("a\nB\nc\nd", "a\nB\nc", "a\nB\nc\nd", False),
        ("a\nmine\nc", "a\ntheirs\nc", "a\ntheirs\nmine\nc", True),
        ("a\nmine\nc", "a\nc", "a\nmine\nc", True),
        ("a\nb!\nc", "a\n:::secret\nb\n:::\nc", "a\n:::secret\nb\n:::\nb!\nc", True),
    ],
)
def test_two_edits_of_one_text_both_stand(mine, theirs, together, clashes):
    result = merged("a\nb\nc", mine, theirs)
    assert (result.text, result.clashes) == (together, clashes)


LINES = st.lists(st.sampled_from(["a", "b", "c", "", "```"]), max_size=6)
STORED = st.lists(st.sampled_from(["a", "b", "", "```", ":::secret", ":::", "X", ":::secret Y :::"]), max_size=12)


@settings(max_examples=500)
@given(STORED, LINES)
def test_an_edit_of_the_open_text_keeps_every_secret_and_reads_back_as_typed(stored, lines):
    blocks, typed = blocks_of("\n".join(stored).strip()), "\n".join(lines).strip()
    keys = [block.key for block in blocks if block.is_secret]
    whole = with_secrets_kept(blocks, typed, keys)
    assert [block.key for block in blocks_of(whole) if block.is_secret] == keys
    assert open_text(whole).split() == typed.split()


def test_a_cue_is_read_as_people_type_it_and_a_slip_is_named():
    cue = read_cue("{{Foe: Guard | count: 3 | rolls −1 | hidden}}")
    assert (cue.kind, cue.name, cue.numbers, cue.words) == ("foes", "Guard", {"count": 3, "rolls": -1}, {"hidden": ""})
    with pytest.raises(Refusal, match="whole number"):
        read_cue("{{roll Law | difficulty hard}}")
    with pytest.raises(Refusal, match="It takes: difficulty"):
        read_cue("{{roll Law | dificulty 2}}")
