import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.refusal import Refusal
from rules.three_d6 import notation
from rules.three_d6.explain import described
from tests.rules.sheets import library_of

notes = st.fixed_dictionaries({}, optional={"note": st.just("A note.")})
needs = st.one_of(
    st.fixed_dictionaries({"insanity": st.sampled_from(["minor", "major", "ruling"])}),
    st.fixed_dictionaries({"trait": st.just("T"), "at_least": st.integers(-3, 4)}),
    st.fixed_dictionaries({"skill": st.just("S"), "at_least": st.integers(1, 4)}),
)


def grouped(parts):
    return parts | st.dictionaries(
        st.sampled_from(["all", "any"]), st.lists(parts, min_size=1, max_size=3), min_size=1, max_size=1
    )


requirements = st.builds(lambda tree, note: tree | note, grouped(grouped(needs)), notes)
words = st.sampled_from(
    ["all", "any", "insanity", "trait", "skill", "at_least", "note", "name", "change", "minor", "1", "\0"]
)
junk = st.recursive(
    st.none() | st.booleans() | st.integers(-5, 5) | words, lambda j: st.lists(j) | st.dictionaries(words, j)
)


def same(kind, reference):
    return reference


@given(requirements)
def test_a_requirement_is_written_as_it_was_read(written):
    assert notation.write_requirement(notation.read_requirement(written, same), str) == written


@given(junk, st.sampled_from([notation.read_requirement, notation.read_imposition]))
def test_anything_else_is_read_or_refused_with_its_rank(written, read):
    try:
        assert list(notation.read_ranks({"2": written}, read, same, "requires")) == [2]
    except Refusal as refusal:
        assert refusal.message.startswith("Rank 2: ")


def test_groups_nest_only_so_deep():
    tree = {"insanity": "minor"}
    for _ in range(notation.DEEPEST):
        tree = {"all": [tree]}
    notation.read_requirement(tree, same)
    with pytest.raises(Refusal, match="nested"):
        notation.read_requirement({"any": [tree]}, same)


def test_nested_groups_are_bracketed_in_words():
    tree = {"all": [{"skill": "Law", "at_least": 2}, {"any": [{"insanity": "major"}, {"trait": "Willpower"}]}]}
    library = library_of({"name": "Law"}, {"name": "Odd", "requires": {1: tree}})
    assert described(library.skill("Odd").requires[1], library) == "Law 2 and (a Major insanity or Willpower +1)"
