import pytest

from libraries.faults import Faults
from transfer.files import read_library_file

HAGGLING = {"skills": [{"name": "Haggling", "description": "Get the better price"}]}


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("Skill, Ability, Description\nHaggling, Charisma, Get the better price", "not read: “Ability”"),
        ("Ability, Description\nHaggling, Get the better price", ""),
        ("Name,Type,Description\nHaggling,Social,Get the better price", "The column “Type” does not say"),
        ("Skills:\n- Haggling: Get the better price", ""),
        ("## Skills\n\n* **Haggling**: Get the better price\n", ""),
        ("| Skill | Description |\n|---|:--|\n| **Haggling** | Get the better price |", ""),
        ("Skill | Description\n--- | ---\nHaggling | Get the better price", ""),
    ],
)
def test_a_list_is_read_as_people_write_it(text, note):
    file = read_library_file(text.encode())
    assert (file.written, file.partial) == (HAGGLING, True)
    assert [note in told for told in file.notes] == ([True] if note else [])


def test_headings_say_what_kind_each_line_is():
    written = read_library_file(b"Skills:\n- Law: Torts: all of them\nLanguages:\n- Cant\nTraits:\n- Grit").written
    assert {section: [entry["name"] for entry in entries] for section, entries in written.items()} == {
        "skills": ["Law"],
        "languages": ["Cant"],
        "traits": ["Grit"],
    }


def test_a_misspelt_kind_is_still_refused_on_its_row():
    with pytest.raises(Faults, match="Did you mean language"):
        read_library_file(b"Name,Type\nCant,langauge\nLaw,skill")


def test_in_a_bare_list_languages_is_a_skill():
    written = read_library_file(b"Acrobatics\nLanguages\nSwimming").written
    assert [skill["name"] for skill in written["skills"]] == ["Acrobatics", "Languages", "Swimming"]
