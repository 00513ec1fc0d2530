"""Files as people save them. None of this needs a database."""

import csv
import io
import json
import re
from contextlib import suppress
from pathlib import Path

import jsonschema
import openpyxl
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from libraries.contents import Contents
from libraries.faults import Faults
from libraries.merging import merged
from libraries.starter import first_contents
from rules.words import fold
from transfer.files import LARGEST_FILE, read_library_file, write_library_file

ROOT = Path(__file__).parents[2]
LIBRARY, SKILLS = (
    (ROOT / "tests/samples" / name).read_text(encoding="utf-8") for name in ("library.yaml", "skills.csv")
)
ROWS = [*csv.reader(io.StringIO(SKILLS)), ["Café Talk", "Naïve – “so” it’s said", "skill", ""]]
SCHEMA = jsonschema.Draft202012Validator(json.loads((ROOT / "static/library.schema.json").read_text(encoding="utf-8")))


def read(raw, filename=""):
    file = read_library_file(raw if isinstance(raw, bytes) else raw.encode(), filename)
    return merged(Contents(), file.written, partial=file.partial).written()


def faults(raw, filename=""):
    with pytest.raises(Faults) as refused:
        read(raw, filename)
    return list(map(str, refused.value.faults))


def table(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def workbook(*sheets):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(saved)
    return saved.getvalue()


def test_the_sample_library_is_read_as_it_is_written():
    written, sample = read(LIBRARY), json.loads(json.dumps(yaml.safe_load(LIBRARY)))
    assert written | {"name": sample["name"]} == sample


def test_the_sample_list_has_its_minor_skill_and_its_languages():
    written = read(SKILLS)
    assert [skill["name"] for skill in written["skills"]][:2] == ["Architecture", "Breaking & Entering"]
    assert written["skills"][4] == {
        "name": "Pearl Diving",
        "description": "Go deep on one breath",
        "minor_of": "Swimming",
    }
    assert [(language["name"], language.get("kind")) for language in written["languages"]] == [
        ("Old Lagoon", None),
        ("Lamp Signals", "code"),
    ]


LISTS = {
    **{
        f"separated by {delimiter!r}": lambda delimiter=delimiter: table(ROWS, delimiter=delimiter)
        for delimiter in ";\t|"
    },
    **{
        encoding: lambda encoding=encoding: table(ROWS).encode(encoding)
        for encoding in ("utf-8-sig", "cp1252", "utf-16")
    },
    "old Mac lines": lambda: table(ROWS, lineterminator="\r"),
    "all quoted": lambda: table(ROWS, quoting=csv.QUOTE_ALL),
    "shouted headers": lambda: table([["NAME", "Description", "Kind", "Minor_Of"], *ROWS[1:]]),
    "reordered": lambda: table([row[::-1] for row in ROWS]),
    "a title": lambda: "sep=;\n" + table([["Skills, for the coast"], [], *ROWS], delimiter=";"),
    "empty rows": lambda: table([cells for row in ROWS for cells in (row, ["", "", "", ""])]),
    "stray spaces": lambda: table([[f" {cell} " for cell in row] for row in ROWS]),
    "extra columns": lambda: table([[str(n) if n else "No.", *row, "Page"] for n, row in enumerate(ROWS)]),
    "a workbook": lambda: workbook([["Notes"]], [["Our skills"], [], *([None, *row] for row in ROWS)]),
}


@pytest.mark.parametrize("variant", LISTS)
def test_a_list_of_skills_reads_the_same_however_it_was_saved(variant):
    assert read(LISTS[variant]()) == read(table(ROWS))
    assert read(table(ROWS))["skills"][-1] == {"name": "Café Talk", "description": "Naïve – “so” it’s said"}


LIBRARIES = {
    **{encoding: lambda encoding=encoding: LIBRARY.encode(encoding) for encoding in ("utf-8-sig", "cp1252", "utf-16")},
    "Windows lines": lambda: LIBRARY.replace("\n", "  \r\n\r\n"),
    "shouted keys": lambda: re.sub(r"\b([a-z_]+):", lambda key: f"{key[1].upper().replace('_', ' ')}:", LIBRARY),
    "references in any case": lambda: LIBRARY.replace("skill: Ride Horse", "skill: ride  HORSE").replace("true", "Yes"),
    "JSON with tabs": lambda: json.dumps(yaml.safe_load(LIBRARY), indent="\t", sort_keys=True),
    "in a fence": lambda: f"```yaml\n{LIBRARY}```\n",
}


@pytest.mark.parametrize("variant", LIBRARIES)
def test_a_library_reads_the_same_however_it_was_saved(variant):
    assert read(LIBRARIES[variant]()) == read(LIBRARY)


@pytest.mark.parametrize(
    "saved",
    [
        "skills: [No, On, 1984, null, 1.50]",
        "skills:\n" + "".join(f"- name: {name}\n" for name in ("No", "On", "1984", "null", "1.50")),
        '{"skills": [{"name": "No"}, "On", {"name": 1984}, "null", 1.50]}',
        "- No\n- On\n\n1984\n* null\n1.50\n",
        workbook([["Name"], ["No"], ["On"], [1984], ["null"], ["1.50"]]),
    ],
    ids=["yaml", "yaml names", "json", "lines", "xlsx"],
)
def test_a_skill_called_no_on_or_1984_stays_text(saved):
    assert [skill["name"] for skill in read(saved)["skills"]] == ["No", "On", "1984", "null", "1.50"]


def test_pasted_lines_can_have_descriptions():
    skills = read("1. Knots: Tie, and untie\nSelf-Defence - Stay alive\nRowing\tPull hard")["skills"]
    assert [tuple(skill.values()) for skill in skills] == [
        ("Knots", "Tie, and untie"),
        ("Self-Defence", "Stay alive"),
        ("Rowing", "Pull hard"),
    ]


@pytest.mark.parametrize(
    ("saved", "fault"),
    [
        ("skills:\n- Law\n- Art\n- name: LAW", "Line 4: “LAW” is here twice: it is also a skill on line 2"),
        ("skills:\n- name: Law\n  free: no\n  Free: yes", "Line 4: The key “Free” is here twice"),
        ('{"skills": [\n{"name": "A", "name": "B"}]}', "Line 2: The key “name” is here twice"),
        (
            "skills:\n- Swimming\n- name: Diving\n  minor_of: Swiming",
            "Line 4: Diving: The library has no skill called “Swiming”. Did you mean Swimming?",
        ),
        (
            "skills:\n- name: Law\n  descripton: x",
            "Line 3: “descripton” is not a key that can go here. Did you mean description?",
        ),
        (
            "skills:\n- Z\n- {name: A, limited_to: B}\n- {name: B, requires: {1: {skill: A}}}",
            "Line 3: These requirements go round in a circle",
        ),
        ("skills:\n- name: Law\n  starting: perhaps", "Line 3: “starting” is true or false"),
        ("thrice_library: 2\nspells: []", "Line 1: This Thrice reads version 1"),
        ("skills:\n- name: Law\n description: x", "Line 3: This is not YAML"),
        ("name,description\nLaw,Know it, and argue", "Line 2: This row has more cells than the header"),
        ('name,description\nLaw,"Know it\nArt,Paint', "Line 2: A quotation mark opens here"),
        ("name,kind\nLaw,skill\nLatin,langauge", "Line 3: “langauge” is no kind. Did you mean language?"),
        ("name,skill\nLaw,Art", "Line 1: There are two columns for “name”"),
        ("Law,Know it\nArt,Paint", "Line 1: The list has several columns, and no header"),
        ('name,description\nLaw,"Know it\nArt,Paint\nRiding,"Horses', "Line 2: A quotation mark opens here"),
        ('{"skills": [{"name": "A", "\\ud800": 1}]}', "Line 1: “?” is not a key"),
        ("Swimming\nCombat:\nSwords", "Line 2: “Combat:” looks like a heading"),
        (workbook([["name"], ["Law"]], [["name"], ["Art"]]), "The sheets Sheet1 and Sheet2 could each be the list"),
        (b"PK\3\4 and no more", "This is not a workbook"),
        (b"\xd0\xcf\x11\xe0\0\0", "This is not a text file"),
        # The limits.
        (b"x" * (LARGEST_FILE + 1), "A file can be at most 5 MB"),
        ("skills: " + "[" * 100_000, "Line 1: This is nested more than 30 deep"),
        ('{"skills": ' + "[" * 100_000, "This is nested more than 30 deep"),
        (
            "skills: [&a0 [x, x]" + "".join(f", &a{n + 1} [*a{n}, *a{n}]" for n in range(25)) + "]",
            "Line 1: This holds more than",
        ),
        ("\n".join(f"S{n}" for n in range(10_001)), "A library holds at most 10,000 entries"),
    ],
    ids=lambda case: ascii(case)[:24],
)
def test_what_is_ambiguous_or_too_much_is_refused_with_its_line_and_cause(saved, fault):
    assert faults(saved)[0].startswith(fault)


def test_several_faults_are_told_at_once_in_the_order_of_their_lines():
    assert [fault[:6] for fault in faults("name,minor of\nA,X\nB,\nC,Y")] == ["Line 2", "Line 4"]


def test_the_schema_takes_the_sample_the_starter_and_the_manuals_example_and_no_stray_key():
    (example,) = re.findall(r"(?s)```yaml\n(.*?)```", (ROOT / "docs/files.md").read_text(encoding="utf-8"))
    assert len(read(example)) == 10
    for written in (yaml.safe_load(LIBRARY), yaml.safe_load(example), read(example), first_contents().written()):
        SCHEMA.validate(json.loads(json.dumps(written)))
    assert not SCHEMA.is_valid({"thrice_library": 1, "skills": [{"name": "Law", "rank": 1}]})


LETTERS = st.characters(exclude_categories=("Cc", "Cs", "Cn")) | st.sampled_from("\"',;:#&*-[]{} \u2028é")
WORDS = (
    (st.text(LETTERS, min_size=1, max_size=12) | st.sampled_from(["No", "null", "1e3", "~", "0o7", "2026-01-02"]))
    .map(str.strip)
    .filter(fold)
)


@st.composite
def libraries(draw):
    names = draw(
        st.lists(WORDS, min_size=6, max_size=9, unique_by=fold).filter(lambda entry: "basic" not in map(fold, entry))
    )
    trait, language, move, *ranked = names
    skills = []
    for place, name in enumerate(ranked):
        needs = st.sampled_from(
            [
                {"trait": trait, "at_least": -1},
                {"insanity": "major", "note": name},
                *({"skill": earlier} for earlier in ranked[:place]),
            ]
        )
        trees = st.recursive(
            needs, lambda parts: st.fixed_dictionaries({"any": st.lists(parts, min_size=1, max_size=2)}), max_leaves=3
        )
        optional = {
            "description": WORDS,
            "starting": st.booleans(),
            "retired": st.booleans(),
            "requires": st.dictionaries(st.integers(1, 4), trees, max_size=2),
        }
        skills.append({"name": name, **draw(st.fixed_dictionaries({}, optional=optional))})
    skills[0]["grants"] = {draw(st.integers(1, 4)): [move]}
    word = draw(WORDS)
    return {
        "common_tongue": language,
        "traits": [trait],
        "skills": skills,
        "languages": [{"name": language, "kind": draw(st.sampled_from(["language", "code"]))}],
        "moves": [
            {
                "name": move,
                "when": word,
                "then": word,
                "cost": draw(st.integers(0, 2)),
                "options": [word],
                "until": word,
            }
        ],
        "subjects": [
            {"name": word, "skills": ranked[:2], "full": f"{word}\n\n{word}", "secrets": [word], "depths": {0: word}}
        ],
        "archives": [{"name": word, "topics": {word: 0}}],
        "edges": [{"name": word, "kind": "tool", "supernatural": True}],
        "roles": [{"name": word, "kind": "night", "ability": word, "team": "Sirens"}],
    }


@given(libraries(), st.sampled_from(["yaml", "json"]))
def test_export_and_then_import_gives_the_same_library(library, form):
    written = merged(Contents(), library).written()
    assert read(write_library_file(written, form), f"library.{form}") == written
    SCHEMA.validate(written)


@given(
    st.lists(st.tuples(WORDS, WORDS), min_size=1, max_size=4, unique_by=lambda entry: fold(entry[0])),
    st.sampled_from(",;\tx"),
)
def test_any_list_of_skills_comes_back_from_a_spreadsheet(skills, form):
    skills = [(f"A{name}", f"A{words}") for name, words in skills]  # So that none is a formula.
    rows = [("name", "description"), *skills]
    saved = workbook(rows) if form == "x" else table(rows, delimiter=form)
    assert [tuple(skill.values()) for skill in read(saved)["skills"]] == skills


@settings(max_examples=300)
@given(st.sampled_from([LIBRARY, SKILLS, json.dumps(yaml.safe_load(LIBRARY))]), st.data())
def test_a_damaged_file_is_read_or_refused_clearly(sample, data):
    pieces = re.split(r"(\W)", sample)
    junk = st.sampled_from(
        [
            "",
            "[]",
            "{}",
            "[[1]]",
            "{a: b}",
            "1",
            "-1",
            "true",
            "null",
            '"',
            "\n",
            ":",
            "*a",
            "\\ud800",
            "name",
            "History",
        ]
    )
    for _ in range(data.draw(st.integers(1, 3))):
        pieces[data.draw(st.integers(0, len(pieces) - 1))] = data.draw(junk)
    written = None
    with suppress(Faults):
        written = read("".join(pieces))
    assert written is None or read(write_library_file(written, "yaml"), "it.yaml") == written


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Skills:\n- Knots\n- Law", ["Knots", "Law"]),
        ("Skills\nKnots\nLaw", ["Knots", "Law"]),
        ("Skills\nName\nKnots", ["Knots"]),
        ("Skills,Desc\nKnots,Tie", ["Knots"]),
        ('name,description\nKnots,"Tie\nthings"\nSwords,A 6" blade', ["Knots", "Swords"]),
    ],
)
def test_a_title_is_no_skill_and_a_list_of_names_replaces_nothing(text, names):
    file = read_library_file(text.encode())
    assert (
        file.partial
        and [skill if isinstance(skill, str) else skill["name"] for skill in file.written["skills"]] == names
    )
